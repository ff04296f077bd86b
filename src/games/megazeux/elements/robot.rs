//! The Robot and the Pushable Robot. Their turns and their labels are `robotic`'s.

use crate::games::megazeux::prelude::*;
#[cfg(feature = "robotic")]
use crate::games::megazeux::robotic::scene::{NAME, SCRIPT};

pub const ROBOT: Definition = Definition {
    param: 1,
    glyph: Glyph::By(glyph),
    parts: PARTS,
    touch: Some(|_, _, _| Touched::Stay),
    ..Definition::new("robot", "Robot", Shelf::Objects)
};

pub const PUSHABLE_ROBOT: Definition = Definition {
    aliases: &["pushablerobot", "robot-pushable"],
    param: 1,
    glyph: Glyph::By(glyph),
    traits: &[Pushable],
    parts: PARTS,
    ..Definition::new("pushable-robot", "Pushable Robot", Shelf::Objects)
};

const PARTS: &[Part] = &[
    NUMBER,
    #[cfg(feature = "robotic")]
    Part::of_robotic(SCRIPT),
    #[cfg(feature = "robotic")]
    Part::of_robotic(NAME),
    #[cfg(feature = "robotic")]
    Part::of_robotic(GLYPH.field),
];

fn glyph(world: &MegaZeux, _: Place, number: u8) -> u8 {
    let own = hook!(glyph_of(world, Id::ROBOT, number) else None);
    own.unwrap_or(world.board.scenery.robot_glyphs[usize::from(number)])
}
