//! The Torch is picked up, lit with T on a dark board, and burns down in the player's turns.

use crate::games::zzt::actions::Hint;
use crate::games::zzt::inventory::{add, count_down};
use crate::games::zzt::prelude::*;

const TICKS: i16 = 200;

pub fn touch(game: &mut Tick, pos: Pos) {
    add(&mut game.inventory.torches, 1);
    game.clear(pos, Cause::Taken);
    game.play(Sound::Torch);
    game.hint(Hint::Torch);
}

pub fn light(game: &mut Tick, bearer: Pos) {
    if game.inventory.torch_ticks > 0 {
        game.refuse(bearer, Fact::TorchBurningAlready);
    } else if game.inventory.torches <= 0 {
        game.hint(Hint::NoTorches);
    } else if !game.board.info.is_dark {
        game.hint(Hint::NotDark);
    } else {
        game.inventory.torches -= 1;
        game.inventory.torch_ticks = TICKS;
        game.changed(bearer, Fact::TorchLit { ticks: TICKS });
        game.redraw_surroundings(bearer);
    }
}

pub fn burn(game: &mut Tick, bearer: Pos) {
    if count_down(&mut game.inventory.torch_ticks) {
        game.changed(bearer, Fact::TorchOut);
        game.redraw_surroundings(bearer);
        game.play(Sound::TorchOut);
    }
}
