//! The Robot and the Pushable Robot. No Robotic is run, so they only stand there.

use crate::games::megazeux::prelude::*;

pub const ROBOT: Definition = Definition {
    param: 1,
    glyph: Glyph::By(glyph),
    parts: &[NUMBER],
    touch: Some(|_, _, _| Touched::Stay),
    ..Definition::new("robot", "Robot", Shelf::Objects)
};

pub const PUSHABLE_ROBOT: Definition = Definition {
    aliases: &["pushablerobot", "robot-pushable"],
    param: 1,
    glyph: Glyph::By(glyph),
    traits: &[Pushable],
    parts: &[NUMBER],
    ..Definition::new("pushable-robot", "Pushable Robot", Shelf::Objects)
};

fn glyph(world: &MegaZeux, _: Place, number: u8) -> u8 {
    world.board.scenery.robot_glyphs[usize::from(number)]
}
