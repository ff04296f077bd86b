//! A heap of bones: scenery that falls.

use crate::games::spelunky::object::LIGHT_GRAVITY;
use crate::games::spelunky::prelude::*;

/// It moves by fractions of a pixel, and its speed is never reset.
pub fn turn(game: &mut Tick, bones: &mut Object) {
    if !game.tiles.block_at(bones.x + 8, bones.y + 16) {
        bones.y = bones.y + bones.vy;
        bones.vy += LIGHT_GRAVITY;
    }
    if game.tiles.block_at(bones.x + 8, bones.y + 15) {
        bones.y -= 1;
    }
}
