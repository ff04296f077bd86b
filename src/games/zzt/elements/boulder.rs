//! The Boulder is pushed any way, with the whole row beyond it.

use crate::games::zzt::prelude::*;

pub fn touch(game: &mut Tick, pos: Pos) {
    let step = game.keyboard.direction;
    game.push(pos, step, Cause::PlayerPushed { step });
    game.play(Sound::Push);
}
