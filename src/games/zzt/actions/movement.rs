//! Moving, pushing, and heading for the player.

use crate::games::zzt::elements::{slider, transporter};
use crate::games::zzt::prelude::*;
use crate::games::zzt::space::{SURROUNDINGS, Way};
use crate::ruleset::EventKind;

/// Rows of transporters can make one push into millions.
const WORK_OF_PUSHING: usize = 200;

impl Tick<'_> {
    /// One step toward the player, or away from an energized one. It always rolls.
    #[inline]
    pub fn seek(&mut self, from: Pos) -> Way {
        let player = self.board.player_pos();
        let prefers_row = self.random.roll(2) == 0 || player.y == from.y;
        let way = if prefers_row && player.x != from.x {
            if player.x < from.x { Way::West } else { Way::East }
        } else if player.y != from.y {
            if player.y < from.y { Way::North } else { Way::South }
        } else {
            Way::Idle
        };
        if self.inventory.is_energized() {
            std::hint::cold_path();
            return way.opposite();
        }
        way
    }

    /// Checks nothing: whatever is at the destination becomes the stat's floor.
    #[inline(always)]
    pub fn move_stat(&mut self, slot: Slot, to: Pos, cause: Cause) {
        if self.log.is_on() {
            self.report_move(self[slot].pos, to, cause);
        }
        self.relocate(slot, to);
    }

    #[inline(never)]
    fn relocate(&mut self, slot: Slot, to: Pos) {
        let from = self[slot].pos;
        let (mover, ground) = (self.board.tile(from), self.board.tile(to));
        let arrived = match (mover.id, ground.id) {
            (Id::PLAYER, _) => mover,
            (_, Id::EMPTY) => mover.over(Tile::EMPTY),
            _ => mover.over(ground),
        };
        let left = std::mem::replace(&mut self[slot].under, ground);
        self[slot].pos = to;
        self.board.move_tiles((from, left), (to, arrived));
        self.redraw_as(to, arrived);
        self.redraw_as(from, left);
        if slot == PLAYER && self.board.info.is_dark && self.inventory.torch_ticks > 0 {
            self.move_torchlight(from, to);
        }
    }

    #[inline(always)]
    fn report_move(&mut self, from: Pos, to: Pos, cause: Cause) {
        self.report(
            to,
            EventKind::Move(from.cell()),
            Fact::Moved { cause, id: self.id(from), from, to },
        );
    }

    #[inline(never)]
    fn move_torchlight(&mut self, from: Pos, to: Pos) {
        if from.is_beside(to) {
            let changes = |&pos: &Pos| from.lights(pos) != to.lights(pos);
            self.redraw_all(&mut to.around(SURROUNDINGS).filter(changes));
        } else {
            self.redraw_surroundings(from);
            self.redraw_surroundings(to);
        }
    }

    /// Moves a cell, with its stat if it has one.
    pub fn shift(&mut self, from: Pos, to: Pos, cause: Cause) {
        if let Some(slot) = self.board.stats.at(from) {
            return self.move_stat(slot, to, cause);
        }
        // QUIRK(boulder_wipes_out_a_fake): with no stat there is nowhere to keep the floor.
        // Evidence: elements/boulder-over-fake.
        self.copy_cell(from, to, cause);
        self.board.empty(from);
        self.redraw(from);
    }

    /// The first half of moving what has no stat.
    pub fn copy_cell(&mut self, from: Pos, to: Pos, cause: Cause) {
        if self.id(from) != Id::EMPTY {
            self.report_move(from, to, cause);
        }
        let thing = self.board.hold(from);
        self.board.restore(to, thing);
        self.redraw(to);
    }

    /// Pushes a cell and the row beyond it, crushing what is destructible and cannot give way.
    pub fn push(&mut self, pos: Pos, step: Step, cause: Cause) {
        let id = self.id(pos);
        let gives_way = self.nature(id).is_pushable || slider::slides(self.nature(id).model, step);
        // With no direction, the original pushes the same cell until its stack runs out.
        if !gives_way || step.is_idle() || !self.spend(WORK_OF_PUSHING) {
            return;
        }
        let beyond = pos + step;
        match self.id(beyond) {
            Id::TRANSPORTER => transporter::carry(self, beyond, step),
            Id::EMPTY => {}
            _ => self.push(beyond, step, cause),
        }
        let obstacle = self.id(beyond);
        if self.nature(obstacle).is_destructible && obstacle != Id::PLAYER {
            self.damage_cell(beyond, Cause::Crushed { by: id, step });
        }
        let obstacle = self.id(beyond);
        if self.nature(obstacle).is_walkable {
            self.shift(pos, beyond, cause);
        } else if self.id(pos) == id && id != Id::EMPTY {
            self.refuse(pos, Fact::HeldInPlace { cause, obstacle, id });
        }
    }

    /// Pushes a cell unless it is walkable already.
    pub fn make_way(&mut self, pos: Pos, step: Step, cause: Cause) {
        if !self.at(pos).is_walkable {
            self.push(pos, step, cause);
        }
    }
}
