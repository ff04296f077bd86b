//! Counters: the stored ones, and how a name leads to one of those or to a built-in one.

mod cells;
mod clock;
mod items;
mod maths;
mod read;
mod table;
mod write;

pub use cells::pointed;
pub use items::{ITEMS, Item};
pub use table::{BuiltIn, Meaning};

use super::names::Names;
use super::prelude::*;
use super::program::divided;
use super::strings;

/// A tick is padded to this many for each step of speed above 1.
const MILLISECONDS_PER_SPEED: u32 = 16;

#[derive(Clone, Default)]
pub struct Counters {
    names: Arc<Names>,
    /// By the name's place.
    stored: Vec<Stored>,
    /// The places of the scene's `counter` lines, which its written rules hold too.
    pub shared: Vec<usize>,
}

#[derive(Clone, Copy)]
struct Stored {
    value: i32,
    /// A program's names have their places before anything is written to them.
    exists: bool,
    /// In no version does its name mean anything else.
    is_plain: bool,
}

/// The world's numbers that only built-in counters and the scene's settings reach.
#[derive(Clone)]
pub struct Dials {
    /// The limit on a run.
    pub commands: i32,
    pub speed: i32,
    /// `bimesg`
    pub has_engine_messages: bool,
    /// `spacelock`
    pub space_shoots: bool,
    /// The nominal length of all ticks so far, which stands in for the clock.
    pub milliseconds: u64,
    commands_stop: i32,
    multiplier: i32,
    divider: i32,
    circle: i32,
    smzx_mode: i32,
    smzx_message: bool,
}

/// What a command does to a counter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    Set,
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
}

impl Default for Dials {
    fn default() -> Self {
        Self {
            commands: 40,
            speed: 4,
            has_engine_messages: true,
            space_shoots: true,
            milliseconds: 0,
            commands_stop: 2_000_000,
            multiplier: 10_000,
            divider: 10_000,
            circle: 360,
            smzx_mode: 0,
            smzx_message: true,
        }
    }
}

impl Dials {
    /// Speed 1 has no limit in the original, and is here as speed 2.
    pub fn tick_milliseconds(&self) -> u32 {
        MILLISECONDS_PER_SPEED * (self.speed - 1).max(1) as u32
    }
}

impl Change {
    /// A divisor of 0 does nothing.
    #[inline]
    fn apply(self, old: i32, amount: i32) -> Option<i32> {
        Some(match self {
            Self::Set => amount,
            Self::Add => old.wrapping_add(amount),
            Self::Subtract => old.wrapping_sub(amount),
            Self::Multiply => old.wrapping_mul(amount),
            Self::Divide | Self::Modulo if amount == 0 => return None,
            Self::Divide => divided(old, amount).0,
            Self::Modulo => divided(old, amount).1,
        })
    }

    fn creates(self) -> bool {
        matches!(self, Self::Set | Self::Add | Self::Subtract)
    }
}

impl Counters {
    pub fn place_of(&mut self, name: &[u8]) -> usize {
        self.names.find(name).unwrap_or_else(|| {
            let is_plain = !name.starts_with(b"$") && BuiltIn::named(name).is_none();
            self.stored.push(Stored { value: 0, exists: false, is_plain });
            Arc::make_mut(&mut self.names).add(name)
        })
    }

    #[inline]
    pub fn at(&self, place: usize) -> i32 {
        self.stored[place].value
    }

    /// The stored counter of this name, whatever else the name means.
    #[inline]
    pub fn get(&self, name: &[u8]) -> i32 {
        self.names.find(name).map_or(0, |place| self.at(place))
    }

    #[cfg(feature = "lab")]
    pub fn name_at(&self, place: usize) -> &[u8] {
        self.names.get(place)
    }

    pub fn point(&self, x: &str, y: &str) -> Point {
        Point::new(self.get(x.as_bytes()), self.get(y.as_bytes()))
    }

    #[inline]
    pub fn change_at(&mut self, place: usize, change: Change, amount: i32) {
        let stored = &mut self.stored[place];
        stored.value = change.apply(stored.value, amount).unwrap_or(stored.value);
        stored.exists |= change.creates();
    }

    /// Those that exist, with their names in lower case.
    pub fn all(&self) -> impl Iterator<Item = (&[u8], i32)> {
        let existing = self.stored.iter().enumerate().filter(|(_, stored)| stored.exists);
        existing.map(|(place, stored)| (self.names.get(place), stored.value))
    }

    pub fn are_shared(&self) -> bool {
        !self.shared.is_empty()
    }

    pub fn shared_values(&self) -> Vec<(Vec<u8>, i32)> {
        self.shared.iter().map(|&place| (self.names.get(place).to_vec(), self.at(place))).collect()
    }

    pub fn footprint(&self) -> usize {
        self.names.footprint() + size_of_val(&*self.stored)
    }

    #[inline]
    fn plain(&self, name: &[u8]) -> Option<usize> {
        self.names.find(name).filter(|&place| self.stored[place].is_plain)
    }
}

impl MegaZeux {
    /// Written rules may have changed them.
    pub(super) fn take_shared_counters(&mut self) {
        let Counters { stored, shared, .. } = &mut self.robotic.counters;
        let Some(rules) = self.rules.get_mut() else { return };
        for (&place, value) in shared.iter().zip(rules.counters_mut()) {
            stored[place] = Stored { value: *value, exists: true, ..stored[place] };
        }
    }

    pub(super) fn give_shared_counters(&mut self) {
        let (counters, Some(rules)) = (&self.robotic.counters, self.rules.get_mut()) else {
            return;
        };
        for (&place, value) in counters.shared.iter().zip(rules.counters_mut()) {
            *value = counters.at(place);
        }
    }

    #[inline]
    fn is_string_counter(&self, name: &[u8]) -> bool {
        name.first() == Some(&b'$') && self.settings.version >= V262
    }

    pub(super) fn built_in(&self, name: &[u8]) -> Option<BuiltIn> {
        BuiltIn::named(name).filter(|counter| counter.exists_in(self.settings.version))
    }
}

impl Tick<'_> {
    /// As the robot with this number sees it.
    pub(super) fn counter_named(&self, name: &[u8], robot: u8) -> i32 {
        if self.is_string_counter(name) {
            strings::read_as_counter(self, name)
        } else if let Some(place) = self.robotic.counters.plain(name) {
            self.robotic.counters.at(place)
        } else if let Some(counter) = self.built_in(name) {
            counter.read(self, name, robot)
        } else {
            self.robotic.counters.get(name)
        }
    }

    #[inline]
    pub(super) fn change(&mut self, counter: &Operand, change: Change, amount: i32) {
        match counter {
            Operand::Stored(place) => self.robotic.counters.change_at(*place, change, amount),
            Operand::Local(place) => {
                let local = &mut self.me_mut().locals[*place];
                *local = change.apply(*local, amount).unwrap_or(*local);
            }
            _ => self.change_by_name(counter, change, amount),
        }
    }

    #[inline(never)]
    fn change_by_name(&mut self, counter: &Operand, change: Change, amount: i32) {
        if let Operand::BuiltIn(counter, name) = counter {
            return counter.change(self, name, self.run.me, change, amount);
        }
        let mut buffer = Text::new();
        let name = self.borrowed_text(counter, &mut buffer);
        match counter {
            Operand::Numbered(_) => self.change_stored(name, change, amount),
            _ => self.change_named(name, self.run.me, change, amount),
        }
    }

    pub(super) fn change_named(&mut self, name: &[u8], robot: u8, change: Change, amount: i32) {
        if self.is_string_counter(name) {
            let old = if change == Change::Set { 0 } else { strings::read_as_counter(self, name) };
            if let Some(value) = change.apply(old, amount) {
                strings::write_as_counter(self, name, value);
            }
        } else if let Some(place) = self.robotic.counters.plain(name) {
            self.robotic.counters.change_at(place, change, amount);
        } else if let Some(counter) = self.built_in(name) {
            counter.change(self, name, robot, change, amount);
        } else {
            self.change_stored(name, change, amount);
        }
    }

    #[inline]
    fn change_stored(&mut self, name: &[u8], change: Change, amount: i32) {
        let counters = &mut self.robotic.counters;
        if let Some(place) = counters.names.find(name) {
            counters.change_at(place, change, amount);
        } else if change.creates() {
            let place = counters.place_of(name);
            counters.change_at(place, change, amount);
            self.check_memory(false);
        }
    }
}
