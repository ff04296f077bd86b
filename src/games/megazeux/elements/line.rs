//! The Line, a wall that is drawn joined to its like.

use crate::games::megazeux::prelude::*;

pub const LINE: Definition = Definition {
    aliases: &["line-wall"],
    glyph: Glyph::By(glyph),
    ..Definition::new("line", "Line", Shelf::Walls)
};

fn glyph(world: &MegaZeux, here: Place, _: u8) -> u8 {
    world.look.get(look::THICK_JOINS, look::joins(&world.board, here, |side| side == Id::LINE))
}
