//! The Bomb, lying about until the player picks it up or lights it.

use super::lit_bomb;
use crate::games::megazeux::player::BombType;
use crate::games::megazeux::prelude::*;

pub const BOMB: Definition = Definition {
    color: 8,
    glyph: Glyph::Fixed(11),
    traits: &[Pushable],
    parts: &[STRENGTH],
    touch: Some(touch),
    blasted: Fate::Detonated,
    ..Definition::new("bomb", "Bomb", Shelf::Items)
};

pub const STRENGTH: Part = Part::byte("strength", "Strength").named(BombType::NAMES);

pub fn blast_size(is_high: bool) -> u8 {
    if is_high { 4 } else { 2 }
}

fn touch(game: &mut Tick, here: Place, bomb: Layer) -> Touched {
    if game.board.settings.collect_bombs {
        let is_high = STRENGTH.is_set(bomb.param);
        game.play(if is_high { Sound::HighBombFound } else { Sound::LowBombFound });
        gain(game.player.bombs(if is_high { BombType::High } else { BombType::Low }), 1);
        return Touched::Collect;
    }
    game.play(Sound::LowBombLit);
    game.turn_into(here, Id::LIT_BOMB, lit_bomb::STRENGTH.with(0, bomb.param % 2), Cause::BombLit);
    Touched::Stay
}
