//! The Sensor: a block that the player, alone, can step onto.

use crate::games::megazeux::prelude::*;

pub const SENSOR: Definition = Definition {
    param: 1,
    glyph: Glyph::By(|world, _, number| world.board.scenery.sensor_glyphs[usize::from(number)]),
    traits: &[Pushable],
    parts: &[NUMBER],
    touch: Some(|_, _, _| Touched::Enter),
    ..Definition::new("sensor", "Sensor", Shelf::Objects)
};
