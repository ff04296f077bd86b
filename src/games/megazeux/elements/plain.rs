//! The elements that have no rule of their own: their traits say all.

use crate::games::megazeux::prelude::*;

pub const SPACE: Definition = Definition {
    aliases: &["empty", "blank"],
    glyph: Glyph::Fixed(32),
    traits: &[Floor],
    ..Definition::new("space", "Space", Shelf::Terrain)
};

pub const NORMAL: Definition = Definition {
    aliases: &["normal-wall", "wall"],
    glyph: Glyph::Fixed(178),
    ..Definition::new("normal", "Normal", Shelf::Walls)
};

pub const SOLID: Definition = Definition {
    aliases: &["solid-wall"],
    glyph: Glyph::Fixed(219),
    ..Definition::new("solid", "Solid", Shelf::Walls)
};

pub const TREE: Definition = Definition {
    color: 10,
    glyph: Glyph::Fixed(6),
    ..Definition::new("tree", "Tree", Shelf::Terrain)
};

pub const CUSTOM_BLOCK: Definition = Definition {
    aliases: &["customblock"],
    param: 177,
    glyph: Glyph::Param,
    parts: &[GLYPH],
    ..Definition::new("custom-block", "Custom Block", Shelf::Walls)
};

pub const BREAKAWAY: Definition = Definition {
    aliases: &["breakable"],
    glyph: Glyph::Fixed(177),
    shot: Fate::Destroyed,
    blasted: Fate::Destroyed,
    ..Definition::new("breakaway", "Breakaway", Shelf::Walls)
};

pub const CUSTOM_BREAK: Definition = Definition {
    aliases: &["custombreak"],
    param: 177,
    glyph: Glyph::Param,
    parts: &[GLYPH],
    shot: Fate::Destroyed,
    blasted: Fate::Destroyed,
    ..Definition::new("custom-break", "Custom Break", Shelf::Walls)
};

pub const BOULDER: Definition = Definition {
    glyph: Glyph::Fixed(233),
    traits: &[Pushable],
    blasted: Fate::Destroyed,
    ..Definition::new("boulder", "Boulder", Shelf::Blocks)
};

pub const CRATE: Definition = Definition {
    color: 6,
    glyph: Glyph::Fixed(254),
    traits: &[Pushable],
    blasted: Fate::Destroyed,
    ..Definition::new("crate", "Crate", Shelf::Blocks)
};

pub const CUSTOM_PUSH: Definition = Definition {
    aliases: &["custompush"],
    param: 177,
    glyph: Glyph::Param,
    traits: &[Pushable],
    parts: &[GLYPH],
    blasted: Fate::Destroyed,
    ..Definition::new("custom-push", "Custom Push", Shelf::Blocks)
};

pub const BOX: Definition = Definition {
    glyph: Glyph::Fixed(254),
    traits: &[Pushable],
    ..Definition::new("box", "Box", Shelf::Blocks)
};

pub const CUSTOM_BOX: Definition = Definition {
    aliases: &["custombox"],
    param: 177,
    glyph: Glyph::Param,
    traits: &[Pushable],
    parts: &[GLYPH],
    ..Definition::new("custom-box", "Custom Box", Shelf::Blocks)
};

pub const SLIDER_NORTH_SOUTH: Definition = Definition {
    aliases: &["sliderns"],
    glyph: Glyph::Fixed(18),
    traits: &[SlidesNorthSouth],
    ..Definition::new("slider-ns", "Slider NS", Shelf::Blocks)
};

pub const SLIDER_EAST_WEST: Definition = Definition {
    aliases: &["sliderew"],
    glyph: Glyph::Fixed(29),
    traits: &[SlidesEastWest],
    ..Definition::new("slider-ew", "Slider EW", Shelf::Blocks)
};

pub const FAKE: Definition = Definition {
    aliases: &["fake-wall"],
    glyph: Glyph::Fixed(178),
    traits: &[Floor, Fake],
    ..Definition::new("fake", "Fake", Shelf::Terrain)
};

pub const CARPET: Definition = Definition {
    glyph: Glyph::Fixed(177),
    traits: &[Floor, Fake],
    ..Definition::new("carpet", "Carpet", Shelf::Terrain)
};

pub const FLOOR: Definition = Definition {
    glyph: Glyph::Fixed(176),
    traits: &[Floor, Fake],
    ..Definition::new("floor", "Floor", Shelf::Terrain)
};

pub const TILES: Definition = Definition {
    glyph: Glyph::Fixed(254),
    traits: &[Floor, Fake],
    ..Definition::new("tiles", "Tiles", Shelf::Terrain)
};

pub const CUSTOM_FLOOR: Definition = Definition {
    aliases: &["customfloor"],
    param: 177,
    glyph: Glyph::Param,
    traits: &[Floor, Fake],
    parts: &[GLYPH],
    ..Definition::new("custom-floor", "Custom Floor", Shelf::Terrain)
};

pub const SPIKE: Definition = Definition {
    color: 8,
    glyph: Glyph::Frames(look::THICK_ARROWS, WAY.bits),
    damage: 10,
    traits: &[Harmful],
    parts: &[WAY],
    ..Definition::new("spike", "Spike", Shelf::Hazards)
};

pub const CUSTOM_HURT: Definition = Definition {
    aliases: &["customhurt"],
    param: 177,
    glyph: Glyph::Param,
    damage: 10,
    traits: &[Harmful],
    parts: &[GLYPH],
    ..Definition::new("custom-hurt", "Custom Hurt", Shelf::Hazards)
};

pub const TEXT: Definition = Definition {
    param: 177,
    glyph: Glyph::Param,
    parts: &[GLYPH],
    ..Definition::new("text", "Text", Shelf::Walls)
};
