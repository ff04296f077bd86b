//! Names that start with `$`, where a counter is read or written.

use super::{Splice, edit, index_in, is_name, read, write};
use crate::games::megazeux::robotic::prelude::*;

/// What follows the dot.
enum Suffix {
    Length,
    Bytes { index: i32, count: usize },
}

fn suffix(text: &[u8], version: Version) -> Option<Suffix> {
    let (index, rest) = text::number_in(text, 10);
    let count = match rest {
        _ if text::same(text, b"length") => return Some(Suffix::Length),
        _ if rest.len() == text.len() => return None,
        [] => 1,
        [b'#', digits @ ..] => match text::number_in(digits, 10) {
            (_, [_, ..]) => return None,
            _ if version < V291 => 1,
            (count, _) => (count as i32).clamp(1, 4) as usize,
        },
        _ => return None,
    };
    Some(Suffix::Bytes { index: index as i32, count })
}

pub fn read_as_counter(game: &Tick, name: &[u8]) -> i32 {
    if is_name(name) {
        let string = read(game, name).unwrap_or_default();
        game.spend_on(string.len());
        return text::number_in(string, 10).0.clamp(i32::MIN.into(), i32::MAX.into()) as i32;
    }
    let (plain, version) = (text::before(name, b'.'), game.settings.version);
    let string = game.robotic.strings.get(plain).unwrap_or_default();
    match suffix(&name[plain.len() + 1..], version) {
        Some(Suffix::Length) => string.len() as i32,
        Some(Suffix::Bytes { index, count }) => {
            let rest = index_in(Some(string), index, version).and_then(|it| string.get(it..));
            let bytes = text::cut(rest.unwrap_or_default(), count);
            bytes.iter().rfold(0, |number, &byte| number << 8 | i32::from(byte))
        }
        None => 0,
    }
}

pub fn write_as_counter(game: &mut Tick, name: &[u8], value: i32) {
    let Some(dot) = name.iter().rposition(|&byte| byte == b'.').filter(|_| !is_name(name)) else {
        let mut digits = Text::new();
        text::push_decimal(&mut digits, value);
        return Splice::of(name).into_iter().for_each(|splice| write(game, splice, &digits));
    };
    let (plain, version) = (&name[..dot], game.settings.version);
    let strings = &game.robotic.strings;
    let stored = strings.names.find(plain).map(|place| &strings.stored[place]);
    let room = stored.map_or(0, |stored| stored.room);
    // The first power of two above a length that outgrows the room.
    let grown = |length: usize| {
        (length > room).then(|| (length + 1).next_power_of_two().min(limits::STRING_BYTES))
    };
    match suffix(&name[dot + 1..], version) {
        Some(Suffix::Length) if stored.is_none() || value as usize > limits::STRING_BYTES => {}
        Some(Suffix::Length) if version < V284 => {
            let end = (value as usize).min(limits::STRING_BYTES - 1);
            let length = grown(end + 1).unwrap_or(end + 1);
            overwrite(game, plain, length, 0, end, &[0]);
        }
        Some(Suffix::Length) => overwrite(game, plain, value as usize, 0, 0, &[]),
        Some(Suffix::Bytes { index, count }) => {
            let old = stored.map(|stored| &stored.bytes[..]);
            if let Some(start) = index_in(old, index, version)
                && start + count <= limits::STRING_BYTES
            {
                let length = old.map_or(0, <[u8]>::len).max(start + count);
                let room = grown(length).unwrap_or(0);
                overwrite(game, plain, length, room, start, &value.to_le_bytes()[..count]);
            }
        }
        None => {}
    }
}

/// Cuts or pads the string to a length that holds the new bytes.
fn overwrite(game: &mut Tick, name: &[u8], length: usize, room: usize, at: usize, new: &[u8]) {
    edit(game, name, room, |bytes| {
        bytes.resize(length, b' ');
        bytes[at..][..new.len()].copy_from_slice(new);
    });
}
