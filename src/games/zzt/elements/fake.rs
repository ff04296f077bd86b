//! The Fake Wall looks like a Normal Wall, and anything can walk on it.

use crate::games::zzt::actions::Hint;
use crate::games::zzt::prelude::*;

pub fn touch(game: &mut Tick) {
    game.hint(Hint::Fake);
}
