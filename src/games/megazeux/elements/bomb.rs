//! Bombs: lying about, laid by the player, and lit.

use super::explosion;
use crate::games::megazeux::player::BombType;
use crate::games::megazeux::prelude::*;

/// Of a Bomb that is not lit.
pub const STRENGTH: Part = Part::byte("strength", "Strength").named(BombType::NAMES);
/// It counts up.
pub const FUSE: Part = Part::number("fuse", "Fuse burnt", 0..=3);
pub const LIT_STRENGTH: Part = Part::switch("strength", "Strength", 7).named(BombType::NAMES);

const FUSE_LENGTH: u8 = 6;
const LAID_COLOR: u8 = 8;

pub fn burn(game: &mut Tick, here: Place, param: u8) {
    let burnt = FUSE.of(param) % 8;
    if burnt >= FUSE_LENGTH {
        let size = blast_size(LIT_STRENGTH.is_set(param));
        explosion::set_off(game, here, size, why!("This Lit Bomb's fuse ran out"));
    } else {
        let why = why!("This Lit Bomb's fuse burned to {} of {FUSE_LENGTH}.", burnt + 1);
        game.advance(here, FUSE.raised(param), why);
    }
}

pub fn blast_size(is_high: bool) -> u8 {
    if is_high { 4 } else { 2 }
}

/// Gives whether the player picks it up.
pub fn touch(game: &mut Tick, here: Place, param: u8) -> bool {
    if game.settings.collect_bombs {
        let is_high = STRENGTH.is_set(param);
        game.play(if is_high { Sound::HighBombFound } else { Sound::LowBombFound });
        player::gain(game.player.bombs(if is_high { BombType::High } else { BombType::Low }), 1);
    } else {
        game.play(Sound::LowBombLit);
        let why = why!("The player touched this Bomb, and Collect bombs is off, so it lit.");
        game.turn_into(here, Id::LitBomb, LIT_STRENGTH.with(0, param % 2), why);
    }
    game.settings.collect_bombs
}

/// The Bomb lies under the player, where its fuse does not burn.
pub fn lay(game: &mut Tick) {
    let (here, kind) = (game.player.place, game.player.bomb_type);
    let under = game.board.under(here);
    if under.id == Id::LitBomb {
        return;
    }
    let (none_left, sound) = match kind {
        BombType::Low => ("You are out of low strength bombs!", Sound::LowBombLit),
        BombType::High => ("You are out of high strength bombs!", Sound::HighBombLit),
    };
    if !game.settings.can_bomb {
        game.say("Can't bomb here!");
    } else if *game.player.bombs(kind) == 0 {
        game.say(none_left);
        game.play(Sound::NoBombs);
    } else if under.id.is(Entrance) {
        game.refuse(here, why!("The player cannot lay a bomb on {}.", under.id));
    } else {
        let bomb = Layer::new(Id::LitBomb, LAID_COLOR, LIT_STRENGTH.with(0, kind as u8));
        game.changed(here, why!("The player laid a Lit Bomb, which waits until they step off it."));
        game.board.spare = under;
        game.board.set_under(here, bomb);
        game.play(sound);
        *game.player.bombs(kind) -= 1;
    }
}
