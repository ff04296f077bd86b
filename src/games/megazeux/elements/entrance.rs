//! Stairs and the Cave. In a scene of several boards, `robotic::boards` takes the player through.

use crate::games::megazeux::prelude::*;

pub const STAIRS: Definition = Definition {
    glyph: Glyph::Fixed(162),
    traits: &[Floor, Entrance],
    parts: &[DESTINATION],
    ..Definition::new("stairs", "Stairs", Shelf::Passages)
};

pub const CAVE: Definition = Definition {
    glyph: Glyph::Fixed(161),
    traits: &[Floor, Entrance],
    parts: &[DESTINATION],
    ..Definition::new("cave", "Cave", Shelf::Passages)
};

pub const DESTINATION: Part = Part::byte("destination", "Leads to board");
