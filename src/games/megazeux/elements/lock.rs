//! The Lock goes for a Key of its colour.

use crate::games::megazeux::prelude::*;

pub const LOCK: Definition = Definition {
    glyph: Glyph::Fixed(10),
    touch: Some(touch),
    ..Definition::new("lock", "Lock", Shelf::Passages)
};

fn touch(game: &mut Tick, here: Place, lock: Layer) -> Touched {
    let opens = game.player.keys.spend(lock.color);
    if !opens {
        game.refuse(here, Cause::NoKey { id: Id::LOCK });
    }
    game.play(if opens { Sound::LockOpened } else { Sound::LockRefused });
    game.say(if opens { "You open the lock." } else { "You need an appropriate key!" });
    Touched::Collect.only_if(opens)
}
