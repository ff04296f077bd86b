//! The Invisible Wall shows once it is touched.

use crate::games::megazeux::prelude::*;

pub const INVISIBLE_WALL: Definition = Definition {
    aliases: &["invis-wall", "inviswall"],
    glyph: Glyph::Fixed(32),
    touch: Some(touch),
    ..Definition::new("invisible-wall", "Invisible Wall", Shelf::Walls)
};

fn touch(game: &mut Tick, here: Place, wall: Layer) -> Touched {
    game.turn_into(here, Id::NORMAL, wall.param, Cause::WallShown);
    game.say("Oof! You ran into an invisible wall.");
    game.play(Sound::InvisibleWall);
    Touched::Stay
}
