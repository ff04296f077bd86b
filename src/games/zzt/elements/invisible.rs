//! The Invisible Wall becomes a Normal Wall when the player bumps into it.

use crate::games::zzt::actions::BRIEF;
use crate::games::zzt::prelude::*;

pub fn touch(game: &mut Tick, pos: Pos) {
    game.replace(pos, Tile { id: Id::NORMAL, ..game.board.tile(pos) }, Cause::Touched);
    game.play(Sound::Invisible);
    game.flash(BRIEF, &[b"You are blocked by an invisible wall."]);
}
