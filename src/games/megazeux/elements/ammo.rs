//! Ammo, to pick up.

use crate::games::megazeux::prelude::*;

pub const AMMO: Definition = Definition {
    color: 3,
    param: 5,
    glyph: Glyph::By(|world, _, amount| world.look.get(look::AMMO, u8::from(amount >= LARGE))),
    traits: &[Pushable],
    parts: &[AMOUNT],
    touch: Some(touch),
    ..Definition::new("ammo", "Ammo", Shelf::Items)
};

const LARGE: u8 = 10;

fn touch(game: &mut Tick, _: Place, ammo: Layer) -> Touched {
    game.play(Sound::Ammo);
    gain(&mut game.player.ammo, ammo.param);
    Touched::Collect
}
