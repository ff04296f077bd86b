//! The message on the bottom row, which is timed by a stat outside the board.

use crate::games::zzt::Zzt;
use crate::games::zzt::board::Message;
use crate::games::zzt::prelude::*;
use crate::games::zzt::space::{HEIGHT, WIDTH};
use crate::ruleset::EventKind;

/// How long messages are shown, in the original's units.
pub const USUAL: u16 = 200;
pub const BRIEF: u16 = 100;
const UNITS_PER_TICK: u16 = 9;

pub const TIMER_POS: Pos = Pos::new(0, 0);

/// A message that is flashed only once in a game.
#[derive(Clone, Copy)]
pub enum Hint {
    Ammo,
    Gem,
    Torch,
    Energizer,
    Forest,
    Fake,
    NoShooting,
    NoAmmo,
    NoTorches,
    NotDark,
    Dark,
}

impl Hint {
    pub const COUNT: usize = Self::Dark as usize + 1;

    fn text(self) -> &'static [u8] {
        match self {
            Self::Ammo => b"Ammunition - 5 shots per container.",
            Self::Gem => b"Gems give you Health!",
            Self::Torch => b"Torch - used for lighting in the underground.",
            Self::Energizer => b"Energizer - You are invincible",
            Self::Forest => b"A path is cleared through the forest.",
            Self::Fake => b"A fake wall - secret passage!",
            Self::NoShooting => b"Can't shoot in this place!",
            Self::NoAmmo => b"You don't have any ammo!",
            Self::NoTorches => b"You don't have any torches!",
            Self::NotDark => b"Don't need torch - room is not dark!",
            Self::Dark => b"Room is dark - you need to light a torch!",
        }
    }

    fn duration(self) -> u16 {
        if matches!(self, Self::Fake) { 150 } else { USUAL }
    }
}

impl Tick<'_> {
    /// Removing the old timer slides the stats after it, even under a rule in progress.
    pub fn flash(&mut self, duration: u16, parts: &[&[u8]]) {
        let message = Message::joined(parts);
        let cause = Cause::Flashed;
        if let Some(old) = self.board.stats.at(TIMER_POS) {
            self.remove(old, cause);
            self.redraw_border();
        }
        self.add_new(TIMER_POS, Tile::new(Id::MESSAGE_TIMER, color::BLACK), cause);
        // After game over the original stops waiting between ticks, and counts each as one unit.
        let ticks = if self.player.has_died { duration } else { duration / UNITS_PER_TICK };
        self.board.stats.last_mut().p2 = ticks as u8;
        self.board.info.message = message;
        self.announce(EventKind::Message, Fact::Flashed { message });
    }

    pub fn hint(&mut self, hint: Hint) {
        if !std::mem::replace(&mut self.player.hints_shown[hint as usize], true) {
            self.flash(hint.duration(), &[hint.text()]);
        }
    }

    pub fn is_flashing(&self) -> bool {
        self.board.stats.at(TIMER_POS).is_some()
    }
}

impl Zzt {
    /// A board from a file may hold an old message that no timer shows.
    pub(in crate::games::zzt) fn has_message(&self) -> bool {
        self.board.id(TIMER_POS) == Id::MESSAGE_TIMER && self.board.stats.at(TIMER_POS).is_some()
    }
}

/// Where the space before the message goes.
pub fn message_start(message: &Message) -> Pos {
    Pos::new((WIDTH - message.len() as i16) / 2 + 1, HEIGHT)
}
