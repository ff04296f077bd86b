//! The Ricochet sends a Bullet back, and the Ricochet Panel sends it round a corner.

use crate::games::megazeux::direction::Direction::{East, North, South, West};
use crate::games::megazeux::prelude::*;

pub const RICOCHET: Definition = Definition {
    color: 10,
    glyph: Glyph::Fixed(42),
    ..Definition::new("ricochet", "Ricochet", Shelf::Machines)
};

pub const RICOCHET_PANEL: Definition = Definition {
    aliases: &["ricochetpanel"],
    color: 9,
    glyph: Glyph::Frames(look::RICOCHET_PANEL, SLANT.bits),
    parts: &[SLANT],
    ..Definition::new("ricochet-panel", "Ricochet Panel", Shelf::Machines)
};

const SLANT: Part = Part::byte("slant", "Slant").named(&["backslash", "slash"]);

const SLASH: u8 = 1;

/// The way that a Bullet leaves this thing, if it is one of the two.
pub fn turn(thing: Layer, direction: Direction) -> Option<Direction> {
    let ways_out = match thing.id {
        Id::RICOCHET => [South, North, West, East],
        Id::RICOCHET_PANEL if thing.param == SLASH => [East, West, North, South],
        Id::RICOCHET_PANEL => [West, East, South, North],
        _ => return None,
    };
    Some(ways_out[direction as usize])
}
