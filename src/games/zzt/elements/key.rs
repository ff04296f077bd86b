//! Keys, known by their foreground, and Doors, known by their background.

use crate::games::zzt::actions::USUAL;
use crate::games::zzt::prelude::*;

/// The black key's name is read from whatever lies before the table of the seven real ones.
const NAMES: [&[u8]; color::DARK_COUNT as usize] = [
    b".-\x05....\\\x04Blue\0\0\0\0\x05Green\0\0\0\x04Cyan\0\0\0\0\x03Red\0\0\0\0\0\x06P",
    b"Blue",
    b"Green",
    b"Cyan",
    b"Red",
    b"Purple",
    b"Yellow",
    b"White",
];

pub fn take(game: &mut Tick, pos: Pos) {
    let number = game.board.tile(pos).color % color::DARK_COUNT;
    let name = NAMES[usize::from(number)];
    if game.inventory.has_key(number) {
        game.refuse(pos, why!("The player can carry only one Key of a colour."));
        game.flash(USUAL, &[b"You already have a ", name, b" key!"]);
        game.play(Sound::KeyRefused);
    } else {
        game.inventory.set_key(number, true);
        game.clear_unseen(pos, why!("The player took it"));
        game.flash(USUAL, &[b"You now have the ", name, b" key."]);
        game.play(Sound::Key);
    }
}

pub fn open_door(game: &mut Tick, pos: Pos) {
    let number = color::background(game.board.tile(pos).color);
    let name = NAMES[usize::from(number)];
    if game.inventory.has_key(number) {
        game.clear(pos, why!("The player spent the Key of its colour"));
        game.inventory.set_key(number, false);
        game.flash(USUAL, &[b"The ", name, b" door is now open."]);
        game.play(Sound::DoorOpened);
    } else {
        game.refuse(pos, why!("The player has no Key of this Door's colour."));
        game.flash(USUAL, &[b"The ", name, b" door is locked!"]);
        game.play(Sound::DoorLocked);
    }
}
