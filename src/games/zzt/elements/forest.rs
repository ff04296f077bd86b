//! Forest stops all but the player, who clears a path.

use crate::games::zzt::actions::Hint;
use crate::games::zzt::prelude::*;

pub fn touch(game: &mut Tick, pos: Pos) {
    game.clear(pos, Cause::PathCleared);
    game.play(Sound::Forest);
    game.hint(Hint::Forest);
}
