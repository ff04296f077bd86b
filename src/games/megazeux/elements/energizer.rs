//! The Energizer makes the player invincible for a while.

use crate::games::megazeux::prelude::*;

pub const ENERGIZER: Definition = Definition {
    color: 15,
    glyph: Glyph::Fixed(7),
    colors: Some((look::ENERGIZER_COLORS, FRAME.bits)),
    traits: &[Pushable],
    parts: &[FRAME],
    turn: Turn::FullSpeed(|game, here, energizer| game.show_next_frame(here, energizer, 7)),
    touch: Some(touch),
    ..Definition::new("energizer", "Energizer", Shelf::Items)
};

pub const INVINCIBLE_TICKS: i32 = 113;

fn touch(game: &mut Tick, _: Place, _: Layer) -> Touched {
    game.play(Sound::Energizer);
    game.say("Energize!");
    energize(game);
    Touched::Collect
}

pub fn energize(game: &mut Tick) {
    hook!(energize(game) else game.player.invincible = INVINCIBLE_TICKS)
}
