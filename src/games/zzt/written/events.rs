//! Where the game calls on written rules: in each tick, at each turn, and at each event.

use crate::games::zzt::prelude::*;
use crate::games::zzt::{Zzt, elements};
use crate::rules::{self, Event, Spot};
use crate::scene::Keys;
use crate::screen::Character;

impl Tick<'_> {
    pub fn begin_rules(&mut self, keys: Keys) {
        rules::begin_tick(self, keys);
        self.layer_mut().resting.clear();
    }

    /// For a board that comes into play within a tick.
    pub fn enter_rules(&mut self) {
        if self.rules().is_some() {
            rules::enter_board(self);
            self.layer_mut().resting.clear();
        }
    }

    /// A stat's turn: any rules of its element, and then the element's own.
    pub fn take_ruled_turn(&mut self, slot: Slot) {
        let pos = self[slot].pos;
        let Some(cell) = self.board.cell(pos) else { return elements::take_turn(self, slot) };
        if slot != PLAYER && self.layer().resting.contains(cell) {
            return;
        }
        let is_changed = self.rules().is_some_and(|rules| rules.has_turn(self.id(pos).0));
        if !is_changed || self.stat_in(cell) != Some(slot) {
            elements::take_turn(self, slot);
        } else if let Some(slot) = rules::take_turn(self, cell).and_then(|cell| self.stat_in(cell))
        {
            elements::take_turn(self, slot);
        }
        if slot == PLAYER {
            self.stand();
        }
    }

    fn stand(&mut self) {
        let cell = self.board.cell(self.board.player_pos());
        if let Some(cell) = cell.filter(|&cell| self.stat_in(cell) == Some(PLAYER)) {
            rules::raise(self, Event::Stand, Spot::beneath(cell), None);
        }
    }

    /// Runs any rules for an event. If the game's own answer should follow, tells where the thing
    /// is. A written element's is its model's: to be pushed, shot or crushed.
    #[inline(always)]
    pub fn raise(&mut self, event: Event, pos: Pos, sender: Option<Pos>) -> Option<Pos> {
        let Some(cell) = self.board.cell(pos) else { return Some(pos) };
        let sender = sender.and_then(|sender| self.board.cell(sender));
        let spot = rules::raise(self, event, Spot::top(cell), sender);
        spot.and_then(Spot::top_cell).map(|cell| self.pos(cell))
    }

    /// Tells what is ahead of a bullet or a star that it is shot. If the game's own answer should
    /// follow, gives the shot's slot, which may have slid. If not, the shot is spent.
    #[inline(always)]
    pub fn strike_ahead(&mut self, shot: Slot) -> Option<Slot> {
        if self.rules().is_none() {
            return Some(shot);
        }
        let (Stat { pos, step, .. }, id) = (self[shot], self.id(self[shot].pos));
        let is_answered = self.raise(Event::Shot, pos + step, Some(pos)) != Some(pos + step);
        let shot = self.other_stat_at(pos).filter(|_| self.id(pos) == id)?;
        if is_answered {
            self.remove(shot, Cause::ShotAnswered { at: pos + step });
            self.lower_cursor();
        }
        (!is_answered).then_some(shot)
    }
}

impl Zzt {
    /// Looks are worked out as they are drawn, since they may depend on any cell. Darkness, the
    /// message and the paused player lie over them.
    pub(in crate::games::zzt) fn written_look(&self, pos: Pos) -> Option<Character> {
        let look = rules::look(self, Spot::top(self.board.cell(pos)?))?;
        let is_covered = self.is_hidden(pos)
            || self.message_cells().is_some_and(|cells| cells.contains(pos.cell()))
            || (self.paused && pos == self.board.player_pos() && self.board.id(pos) != Id::PLAYER);
        (!is_covered).then(|| look.character())
    }
}
