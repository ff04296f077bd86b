//! Ground and walls that answer a touch: Forest, Fakes, Water and Invisible walls.

use crate::games::zzt::actions::{BRIEF, Hint};
use crate::games::zzt::prelude::*;

pub fn touch_forest(game: &mut Tick, pos: Pos) {
    game.clear(pos, why!("The player cleared a path"));
    game.play(Sound::Forest);
    game.hint(Hint::Forest);
}

pub fn touch_fake(game: &mut Tick) {
    game.hint(Hint::Fake);
}

pub fn touch_water(game: &mut Tick) {
    game.play(Sound::Water);
    game.flash(BRIEF, &[b"Your way is blocked by water."]);
}

pub fn touch_invisible(game: &mut Tick, pos: Pos) {
    game.replace(
        pos,
        Tile { id: Id::NORMAL, ..game.board.tile(pos) },
        why!("The player touched it"),
    );
    game.play(Sound::Invisible);
    game.flash(BRIEF, &[b"You are blocked by an invisible wall."]);
}
