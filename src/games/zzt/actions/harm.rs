//! Damage, attacks and shots.

use super::BRIEF;
use crate::games::zzt::inventory;
use crate::games::zzt::prelude::*;
use crate::rules::Event;
use crate::ruleset::EventKind;

/// The health that any hurt costs.
pub const HURT: i16 = 10;
const HURT_COLOR: u8 = color::on(color::WHITE, color::GREY);
/// A star's life in turns. A bullet is given it too, and ignores it.
const SHOT_LIFE: u8 = 100;

/// A shot's P1.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    Player,
    Enemy,
}

impl Tick<'_> {
    pub fn damage_stat(&mut self, slot: Slot, cause: Cause) {
        if slot == PLAYER {
            self.hurt(HURT, cause);
        } else {
            self.play(Sound::Destroyed);
            self.remove(slot, cause);
        }
    }

    pub fn damage_cell(&mut self, pos: Pos, cause: Cause) {
        match self.board.stats.at(pos) {
            Some(slot) => self.damage_stat(slot, cause),
            None => self.clear(pos, cause),
        }
    }

    /// An energizer is no protection here: the rules that it does stop check for it themselves.
    pub fn hurt(&mut self, amount: i16, cause: Cause) {
        let before = self.inventory.health;
        if before <= 0 {
            return;
        }
        let health = (before - amount).max(0);
        self.inventory.health = health;
        self.report(
            self.board.player_pos(),
            EventKind::Hurt,
            Fact::Hurt { cause, before, after: health },
        );
        self.flash(BRIEF, &[b"Ouch!"]);
        let pos = self.board.player_pos();
        self.board.set_color(pos, HURT_COLOR);
        if health == 0 {
            return self.play(Sound::GameOver);
        }
        self.inventory.board_seconds = 0;
        if self.board.info.reenters { self.send_back(pos) } else { self.play(Sound::Ouch) }
    }

    /// The entry cell keeps what it holds until the player steps off it.
    fn send_back(&mut self, from: Pos) {
        let entry = self.board.info.entry;
        self.put_player_fields_aside();
        self.clear(from, Cause::SentBack { entry });
        self[PLAYER].pos = entry;
        self.redraw_surroundings(from);
        self.redraw_surroundings(entry);
        self.pause();
        self.play(Sound::Reenter);
    }

    /// Both sides are damaged, except for an energized player.
    pub fn attack(&mut self, attacker: Slot, target: Pos) {
        let (from, victim) = (self[attacker].pos, self.id(target));
        let cause = Cause::Attack { attacker: self.id(from), from, victim, at: target };
        if attacker == PLAYER && self.inventory.is_energized() {
            self.score_for(target);
        } else {
            self.damage_stat(attacker, cause);
        }
        if attacker != PLAYER && isize::from(attacker) <= self.cursor() {
            self.lower_cursor();
        }
        if self.id(target) == Id::PLAYER && self.inventory.is_energized() {
            self.refuse(target, Fact::Shielded { cause });
            // QUIRK(energized_player_scores_the_wrong_stat): the attacker is gone, so the points
            // are those of the stat that took its slot. Evidence: elements/energized-attacked.
            self.score_for(self[attacker].pos);
        } else {
            self.damage_cell(target, cause);
        }
    }

    pub fn score_for(&mut self, pos: Pos) {
        let id = self.id(pos);
        let points = id.traits().points;
        if points > 0 {
            inventory::add(&mut self.inventory.score, points.into());
            self.announce(EventKind::Change, Fact::Scored { id, at: pos, points });
        }
    }

    /// Fires a bullet or a star, and tells whether it flew or hit something at point-blank range.
    pub fn shoot(&mut self, shot: Id, from: Pos, step: Step, owner: Owner, cause: Cause) -> bool {
        let pos = from + step;
        let is_point_blank = !self.at(pos).lets_shots_pass() && pos != from;
        if is_point_blank && self.raise(Event::Shot, pos, Some(from)) != Some(pos) {
            return true;
        }
        let target = self.id(pos);
        let is_foe = self.nature(target).is_destructible
            && (target == Id::PLAYER) == (owner == Owner::Enemy);
        if self.nature(target).lets_shots_pass() {
            self.add_new(pos, Tile::new(shot, color::WHITE), cause);
            // QUIRK(full_list_overwrites_the_last_stat): the fields are filled in whether or
            // not a stat was added. Evidence: elements/stat-limit-shoot.
            let last = self.board.stats.last_mut();
            (last.p1, last.p2, last.step) = (owner as u8, SHOT_LIFE, step);
        } else if self.at(pos).model == Id::BREAKABLE || (is_foe && !self.inventory.is_energized())
        {
            self.routine(from, Fact::FiredPointBlank { cause });
            self.damage_cell(pos, Cause::PointBlank { shooter: self.id(from), from });
        } else {
            self.routine(from, Fact::NoRoomForShot { cause, obstacle: target, shot });
            return false;
        }
        true
    }
}
