//! The Key. Only the foreground of its colour counts.

use crate::games::megazeux::prelude::*;

pub const KEY: Definition = Definition {
    glyph: Glyph::Fixed(12),
    traits: &[Pushable],
    touch: Some(touch),
    ..Definition::new("key", "Key", Shelf::Items)
};

fn touch(game: &mut Tick, _: Place, key: Layer) -> Touched {
    let fits = game.player.keys.add(key.color);
    game.play(if fits { Sound::Key } else { Sound::TooManyKeys });
    game.say(if fits { "You grab the key." } else { "You can't carry any more keys!" });
    Touched::Collect.only_if(fits)
}
