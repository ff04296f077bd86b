//! The Life, to pick up.

use crate::games::megazeux::prelude::*;

pub const LIFE: Definition = Definition {
    color: 11,
    glyph: Glyph::Frames(look::LIFE, FRAME.bits),
    colors: Some((look::LIFE_COLORS, FRAME.bits)),
    traits: &[Pushable],
    parts: &[FRAME],
    turn: Turn::HalfSpeed(|game, here, life| game.show_next_frame(here, life, 3)),
    touch: Some(touch),
    ..Definition::new("life", "Life", Shelf::Items)
};

fn touch(game: &mut Tick, _: Place, _: Layer) -> Touched {
    game.play(Sound::Life);
    player::add_lives(game, 1);
    game.say("You find a free life!");
    Touched::Collect
}
