//! The Lit Bomb: its fuse, and how the player lays one.

use super::{bomb, explosion};
use crate::games::megazeux::player::BombType;
use crate::games::megazeux::prelude::*;

pub const LIT_BOMB: Definition = Definition {
    aliases: &["litbomb"],
    color: 8,
    param: 128,
    glyph: Glyph::Frames(look::LIT_BOMB, FUSE.bits),
    traits: &[Pushable],
    parts: &[FUSE, STRENGTH],
    turn: Turn::HalfSpeed(burn),
    blasted: Fate::Detonated,
    ..Definition::new("lit-bomb", "Lit Bomb", Shelf::Hazards)
};

/// It counts up.
const FUSE: Part = Part::number("fuse", "Fuse burnt", 0..=3);
pub const STRENGTH: Part = Part::switch("strength", "Strength", 7).named(BombType::NAMES);

const FUSE_LENGTH: u8 = 6;
const LAID_COLOR: u8 = 8;

fn burn(game: &mut Tick, here: Place, Layer { param, .. }: Layer) {
    let burnt = FUSE.of(param) % 8;
    if burnt >= FUSE_LENGTH {
        explosion::set_off(game, here, bomb::blast_size(STRENGTH.is_set(param)), Trigger::Fuse);
    } else {
        let cause = Cause::FuseBurned { burnt: burnt + 1, length: FUSE_LENGTH };
        game.advance(here, FUSE.raised(param), cause);
    }
}

pub fn laid(is_high: bool) -> Layer {
    Layer::new(Id::LIT_BOMB, LAID_COLOR, STRENGTH.with(0, is_high.into()))
}

/// The Bomb lies under the player, where its fuse does not burn.
pub fn lay(game: &mut Tick) {
    let (here, kind) = (game.player.place, game.player.bomb_type);
    let under = game.board.under(here);
    if under.id == Id::LIT_BOMB {
        return;
    }
    let (none_left, sound) = match kind {
        BombType::Low => ("You are out of low strength bombs!", Sound::LowBombLit),
        BombType::High => ("You are out of high strength bombs!", Sound::HighBombLit),
    };
    if !game.board.settings.can_bomb {
        game.say("Can't bomb here!");
    } else if *game.player.bombs(kind) == 0 {
        game.say(none_left);
        game.play(Sound::NoBombs);
    } else if under.id.is(Entrance) {
        game.refuse(here, Cause::NoBombOn { floor: under.id });
    } else {
        let bomb = laid(kind == BombType::High);
        game.changed(here, Cause::BombLaid);
        game.board.spare = under;
        game.board.set_under(here, bomb);
        game.play(sound);
        *game.player.bombs(kind) -= 1;
    }
}
