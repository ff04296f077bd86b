//! The Coin.

use crate::games::megazeux::prelude::*;

pub const COIN: Definition = Definition {
    color: 14,
    glyph: Glyph::Fixed(7),
    traits: &[Pushable],
    touch: Some(touch),
    ..Definition::new("coin", "Coin", Shelf::Items)
};

fn touch(game: &mut Tick, _: Place, _: Layer) -> Touched {
    game.play(Sound::Coin);
    gain(&mut game.player.coins, 1);
    gain(&mut game.player.score, 1);
    Touched::Collect
}
