//! Water stops whatever walks. Shots fly over it, and Sharks swim in it.

use crate::games::zzt::actions::BRIEF;
use crate::games::zzt::prelude::*;

pub fn touch(game: &mut Tick) {
    game.play(Sound::Water);
    game.flash(BRIEF, &[b"Your way is blocked by water."]);
}
