//! Still Water, and the four currents that carry the player.

use crate::games::megazeux::prelude::*;

pub const STILL_WATER: Definition = Definition {
    aliases: &["water", "stillwater"],
    color: 25,
    glyph: Glyph::Fixed(176),
    traits: &[Floor, Water, Quenching],
    ..Definition::new("still-water", "Still Water", Shelf::Terrain)
};

pub const NORTH_WATER: Definition = Definition {
    aliases: &["n-water", "nwater"],
    color: 25,
    glyph: Glyph::Fixed(24),
    traits: &[Floor, Water, Quenching],
    stand: Some(carry),
    ..Definition::new("north-water", "North Water", Shelf::Terrain)
};

pub const SOUTH_WATER: Definition = Definition {
    aliases: &["s-water", "swater"],
    color: 25,
    glyph: Glyph::Fixed(25),
    traits: &[Floor, Water, Quenching],
    stand: Some(carry),
    ..Definition::new("south-water", "South Water", Shelf::Terrain)
};

pub const EAST_WATER: Definition = Definition {
    aliases: &["e-water", "ewater"],
    color: 25,
    glyph: Glyph::Fixed(26),
    traits: &[Floor, Water, Quenching],
    stand: Some(carry),
    ..Definition::new("east-water", "East Water", Shelf::Terrain)
};

pub const WEST_WATER: Definition = Definition {
    aliases: &["w-water", "wwater"],
    color: 25,
    glyph: Glyph::Fixed(27),
    traits: &[Floor, Water, Quenching],
    stand: Some(carry),
    ..Definition::new("west-water", "West Water", Shelf::Terrain)
};

/// The way that flowing water flows.
pub fn current(floor: Id) -> Option<Direction> {
    floor.0.checked_sub(Id::NORTH_WATER.0).and_then(Direction::from_number)
}

fn carry(game: &mut Tick, water: Id) {
    if let Some(direction) = current(water) {
        player::walk(game, direction, Motive::Carried);
    }
}
