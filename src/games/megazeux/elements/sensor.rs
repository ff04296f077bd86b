//! The Sensor: a block that the player, alone, can step onto.

use crate::games::megazeux::prelude::*;
#[cfg(feature = "robotic")]
use crate::games::megazeux::robotic::scene::{NAME, REPORTS_TO};

pub const SENSOR: Definition = Definition {
    param: 1,
    glyph: Glyph::By(glyph),
    traits: &[Pushable],
    parts: &[
        NUMBER,
        #[cfg(feature = "robotic")]
        Part::of_robotic(NAME),
        #[cfg(feature = "robotic")]
        Part::of_robotic(REPORTS_TO),
        #[cfg(feature = "robotic")]
        Part::of_robotic(GLYPH.field),
    ],
    touch: Some(|_, _, _| Touched::Enter),
    ..Definition::new("sensor", "Sensor", Shelf::Objects)
};

fn glyph(world: &MegaZeux, _: Place, number: u8) -> u8 {
    let own = hook!(glyph_of(world, Id::SENSOR, number) else None);
    own.unwrap_or(world.board.scenery.sensor_glyphs[usize::from(number)])
}
