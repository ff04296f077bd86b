//! The Lazer: one cell of a Lazer Gun's beam.

use crate::games::megazeux::prelude::*;

pub const LAZER: Definition = Definition {
    aliases: &["laser"],
    glyph: Glyph::By(glyph),
    damage: 10,
    traits: &[Harmful],
    parts: &[ORIENTATION, LIFETIME, FRAME],
    turn: Turn::FullSpeed(fade),
    ..Definition::new("lazer", "Lazer", Shelf::Hazards)
};

const FRAME: Part = Part::number("frame", "Frame", 1..=2);
pub const LIFETIME: Part = Part::number("lifetime", "Turns left", 3..=7);

const FRAMES: u8 = 4;

fn glyph(world: &MegaZeux, _: Place, param: u8) -> u8 {
    world.look.get(look::LAZER, FRAMES * ORIENTATION.of(param) + FRAME.of(param))
}

fn fade(game: &mut Tick, here: Place, Layer { id, param, .. }: Layer) {
    let faded = LIFETIME.lowered(param);
    if !LIFETIME.is_set(faded) {
        game.take(here, Cause::Expired { id });
    } else if !game.clocks.beat {
        game.advance(here, FRAME.cycled(faded), Cause::TurnsLeft { id, turns: LIFETIME.of(faded) });
    }
}
