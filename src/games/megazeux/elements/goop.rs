//! Goop: a floor that only what flies, and the Shark, can cross.

use crate::games::megazeux::prelude::*;

pub const GOOP: Definition = Definition {
    color: 24,
    glyph: Glyph::Fixed(176),
    traits: &[Floor],
    touch: Some(touch),
    ..Definition::new("goop", "Goop", Shelf::Terrain)
};

fn touch(game: &mut Tick, _: Place, _: Layer) -> Touched {
    game.play(Sound::Goop);
    game.say("There is goop in your way!");
    Touched::Stay
}
