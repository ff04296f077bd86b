//! Strings: their store, their names and splices, and reading and writing them.

mod as_counters;
pub mod commands;
mod pattern;

pub use as_counters::{read_as_counter, write_as_counter};

use super::names::Names;
use super::prelude::*;

#[derive(Clone, Default)]
pub struct Strings {
    names: Arc<Names>,
    /// By the name's place.
    stored: Vec<Stored>,
    /// Of all strings together.
    room: usize,
    /// Holds a source while it is written, since it may be part of its own destination.
    spare: Vec<u8>,
}

#[derive(Clone, Default)]
struct Stored {
    bytes: Vec<u8>,
    /// What `dec` has cut off since it was last written, the last byte first.
    cut: Vec<u8>,
    /// The most that it has held or been offered. Before 2.84 a write to its length shows this.
    room: usize,
}

/// A string name, taken apart.
#[derive(Clone, Copy)]
pub struct Splice<'a> {
    pub name: &'a [u8],
    offset: Option<i32>,
    pub size: Option<usize>,
}

#[inline]
pub fn is_name(name: &[u8]) -> bool {
    name.first() == Some(&b'$')
        && name.iter().find(|byte| matches!(byte, b'+' | b'#' | b'.')) != Some(&b'.')
}

impl<'a> Splice<'a> {
    /// A whole string, whatever its name ends in.
    pub fn whole(name: &'a [u8]) -> Self {
        Self { name, offset: None, size: None }
    }

    /// Nothing, for an invalid name.
    pub fn of(name: &'a [u8]) -> Option<Self> {
        let end = name.iter().position(|byte| matches!(byte, b'+' | b'#')).unwrap_or(name.len());
        let (mut splice, mut rest) = (Self::whole(&name[..end]), &name[end..]);
        while let [sign, digits @ ..] = rest {
            let number;
            (number, rest) = text::number_in(digits, 10);
            match sign {
                b'+' if splice.offset.is_none() => splice.offset = Some(number as i32),
                b'#' if splice.size.is_none() => splice.size = Some(number as u32 as usize),
                _ => return None,
            }
        }
        Some(splice)
    }

    pub fn is_whole(self) -> bool {
        self.offset.is_none() && self.size.is_none()
    }

    fn start_in(self, string: Option<&[u8]>, version: Version) -> Option<usize> {
        index_in(string, self.offset.unwrap_or(0), version)
    }
}

/// From 2.91 a negative one counts from the end.
fn index_in(string: Option<&[u8]>, index: i32, version: Version) -> Option<usize> {
    match usize::try_from(index) {
        Ok(index) => Some(index),
        Err(_) if version < V291 => None,
        Err(_) => string?.len().checked_sub(index.unsigned_abs() as usize),
    }
}

impl Strings {
    /// By its plain name.
    #[inline]
    pub fn get(&self, name: &[u8]) -> Option<&[u8]> {
        self.names.find(name).map(|place| &self.stored[place].bytes[..])
    }

    /// With their names in lower case.
    pub fn all(&self) -> impl Iterator<Item = (&[u8], &[u8])> {
        self.stored.iter().enumerate().map(|(place, it)| (self.names.get(place), &it.bytes[..]))
    }

    pub fn footprint(&self) -> usize {
        self.room + self.names.footprint() + size_of_val(&*self.stored) + self.spare.len()
    }

    fn create(&mut self, name: &[u8]) -> usize {
        self.stored.push(Stored::default());
        Arc::make_mut(&mut self.names).add(name)
    }
}

/// Nothing, if the string is missing or the name is invalid.
pub fn read<'a>(world: &'a MegaZeux, name: &[u8]) -> Option<&'a [u8]> {
    let splice = Splice::of(name)?;
    let string = world.robotic.strings.get(splice.name)?;
    let rest = string.get(splice.start_in(Some(string), world.settings.version)?..);
    Some(text::cut(rest.unwrap_or_default(), splice.size.unwrap_or(usize::MAX)))
}

/// As `set` does.
pub fn write(game: &mut Tick, splice: Splice, source: &[u8]) {
    let written = text::cut(source, splice.size.unwrap_or(usize::MAX).min(limits::STRING_BYTES));
    game.spend_on(written.len());
    if splice.offset.is_none() {
        return edit(game, splice.name, source.len(), |bytes| {
            bytes.clear();
            bytes.extend_from_slice(written);
        });
    }
    let old = game.robotic.strings.get(splice.name);
    let Some(start) = splice.start_in(old, game.settings.version) else { return };
    let (end, least) = (start + written.len(), old.map_or(source.len(), <[u8]>::len));
    edit(game, splice.name, source.len(), |bytes| {
        bytes.resize(least.max(end).min(limits::STRING_BYTES), b' ');
        if let Some(place) = bytes.get_mut(start..end) {
            place.copy_from_slice(written);
        }
    });
}

/// Creates the string if need be, and gives it at least this room.
fn edit(game: &mut Tick, name: &[u8], room: usize, change: impl FnOnce(&mut Vec<u8>)) {
    let strings = &mut game.robotic.strings;
    let found = strings.names.find(name);
    let place = found.unwrap_or_else(|| strings.create(name));
    let stored = &mut strings.stored[place];
    let (old_length, old_room) = (stored.bytes.len(), stored.room);
    stored.cut.clear();
    change(&mut stored.bytes);
    let length = stored.bytes.len();
    stored.room = old_room.max(room).max(length);
    strings.room += stored.room - old_room;
    if found.is_none() || stored.room > old_room {
        game.check_memory(false);
    }
    game.spend_on(length.saturating_sub(old_length));
}
