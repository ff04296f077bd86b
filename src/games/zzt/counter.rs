//! Whose turn it is: a stat's, when its cycle divides the counter less its slot.

use super::stats::Slot;

/// Every cycle from 1 to 7 divides it.
pub const LAST_COUNT: i16 = 420;
/// As play starts, and after a pause, the original rolls a counter below this.
pub const FIRST_COUNTS: u8 = 100;

const SLOTS: usize = 1 << Slot::BITS;

/// For each number, the set of the cycles below 8 that divide it. It spares nearly every division.
static DIVISORS: [u8; LAST_COUNT as usize + SLOTS] = {
    let mut sets = [0; _];
    let mut index = 0;
    while index < sets.len() * 8 {
        let (number, cycle) = (index / 8, index % 8);
        if cycle > 0 && number % cycle == 0 {
            sets[number] |= 1 << cycle;
        }
        index += 1;
    }
    sets
};

/// The turns of one tick.
#[derive(Clone, Copy)]
pub struct Turns {
    counter: i16,
    divisors: &'static [u8; SLOTS],
}

impl Turns {
    pub fn at(counter: i16) -> Self {
        let divisors = DIVISORS[(LAST_COUNT - counter) as usize..].first_chunk();
        Self { counter, divisors: divisors.unwrap_or(&[0; SLOTS]) }
    }

    /// A cycle of 0 gives no turns, and a negative one acts as its opposite.
    #[inline(always)]
    pub fn is_due(self, slot: Slot, cycle: i16) -> bool {
        if (0..8).contains(&cycle) {
            return u32::from(self.divisors[usize::from(slot)]) & 1 << cycle != 0;
        }
        std::hint::cold_path();
        (i32::from(self.counter) - i32::from(slot)).checked_rem(cycle.into()) == Some(0)
    }
}
