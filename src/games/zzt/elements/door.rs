//! The Door, known by its background, takes the Key of that colour.

use super::key;
use crate::games::zzt::actions::USUAL;
use crate::games::zzt::prelude::*;

pub fn touch(game: &mut Tick, pos: Pos) {
    let number = color::background(game.board.tile(pos).color);
    let name = key::NAMES[usize::from(number)];
    if game.inventory.has_key(number) {
        game.clear(pos, Cause::DoorUnlocked);
        game.inventory.set_key(number, false);
        game.flash(USUAL, &[b"The ", name, b" door is now open."]);
        game.play(Sound::DoorOpened);
    } else {
        game.refuse(pos, Fact::DoorLocked);
        game.flash(USUAL, &[b"The ", name, b" door is locked!"]);
        game.play(Sound::DoorLocked);
    }
}
