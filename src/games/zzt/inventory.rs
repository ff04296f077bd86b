//! What the player carries from board to board: counters, keys and flags.

use super::color;
use super::short_text::ShortText;

/// A word of ZZT-OOP, such as a flag or a label.
pub type Word = ShortText<20>;

pub const FLAG_PLACES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inventory {
    pub health: i16,
    pub ammo: i16,
    pub gems: i16,
    pub torches: i16,
    pub score: i16,
    pub torch_ticks: i16,
    pub energizer_ticks: i16,
    /// Spent on this board, if it has a time limit.
    pub board_seconds: i16,
    /// What the clock read when the last of those seconds was counted.
    pub board_clock: i16,
    /// Blue to white.
    pub keys: [bool; color::NAMED_COUNT as usize],
    /// An empty word is a free place.
    pub flags: [Word; FLAG_PLACES],
}

impl Default for Inventory {
    fn default() -> Self {
        Self {
            health: 100,
            ammo: 0,
            gems: 0,
            torches: 0,
            score: 0,
            torch_ticks: 0,
            energizer_ticks: 0,
            board_seconds: 0,
            board_clock: 0,
            keys: Default::default(),
            flags: Default::default(),
        }
    }
}

/// Counters wrap at 16 bits.
pub(super) fn add(counter: &mut i16, amount: i16) {
    *counter = counter.wrapping_add(amount);
}

/// Tells whether this was the last tick.
pub(super) fn count_down(ticks: &mut i16) -> bool {
    let is_running = *ticks > 0;
    *ticks -= i16::from(is_running);
    is_running && *ticks == 0
}

impl Inventory {
    #[inline]
    pub(super) fn is_energized(&self) -> bool {
        self.energizer_ticks > 0
    }

    /// Keys are numbered as the dark colours are.
    pub(super) fn has_key(&self, number: u8) -> bool {
        match number.checked_sub(1) {
            Some(index) => self.keys[usize::from(index)],
            None => self.gems.to_be_bytes()[0] != 0,
        }
    }

    pub(super) fn set_key(&mut self, number: u8, is_held: bool) {
        match number.checked_sub(1) {
            Some(index) => self.keys[usize::from(index)] = is_held,
            // QUIRK(black_key_is_256_gems): key 0 lies just before the array of keys, in the
            // high byte of the gem count. Evidence: elements/black-key, black-door-gems.
            None => self.gems = i16::from_be_bytes([is_held.into(), self.gems as u8]),
        }
    }

    pub(super) fn has_flag(&self, flag: &Word) -> bool {
        self.flags.contains(flag)
    }

    /// With no place free, the last flag is lost.
    pub(super) fn set_flag(&mut self, flag: Word) {
        if !self.has_flag(&flag) {
            let free = self.flags.iter().position(|place| place.is_empty());
            self.flags[free.unwrap_or(FLAG_PLACES - 1)] = flag;
        }
    }

    pub(super) fn clear_flag(&mut self, flag: &Word) {
        if let Some(place) = self.flags.iter_mut().rfind(|place| *place == flag) {
            *place = Word::EMPTY;
        }
    }
}
