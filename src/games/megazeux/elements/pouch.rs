//! The Pouch of gems and coins.

use crate::games::megazeux::prelude::*;

pub const POUCH: Definition = Definition {
    param: 17,
    glyph: Glyph::Fixed(159),
    traits: &[Pushable],
    parts: &[GEMS, COINS],
    touch: Some(touch),
    blasted: Fate::Destroyed,
    ..Definition::new("pouch", "Pouch", Shelf::Items)
};

const GEMS: Part = Part::number("gems", "Gems, in fives", 0..=3);
const COINS: Part = Part::number("coins", "Coins, in fives", 4..=7);

fn touch(game: &mut Tick, _: Place, pouch: Layer) -> Touched {
    let (gems, coins) = (5 * GEMS.of(pouch.param), 5 * COINS.of(pouch.param));
    game.play(Sound::Pouch);
    gain(&mut game.player.gems, gems);
    gain(&mut game.player.coins, coins);
    gain(&mut game.player.score, gems + coins);
    game.say_with("The pouch contains # gems and # coins.", [gems, coins]);
    Touched::Collect
}
