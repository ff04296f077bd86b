//! Health, to pick up.

use crate::games::megazeux::prelude::*;

pub const HEALTH: Definition = Definition {
    color: 12,
    param: 10,
    glyph: Glyph::Fixed(3),
    traits: &[Pushable],
    parts: &[AMOUNT],
    touch: Some(touch),
    ..Definition::new("health", "Health", Shelf::Items)
};

fn touch(game: &mut Tick, _: Place, health: Layer) -> Touched {
    game.play(Sound::Health);
    player::heal(game, health.param);
    Touched::Collect
}
