//! The Key, known by its foreground. The player carries one of each colour.

use crate::games::zzt::actions::USUAL;
use crate::games::zzt::prelude::*;

/// The black key's name is read from whatever lies before the table of the seven real ones.
pub const NAMES: [&[u8]; color::DARK_COUNT as usize] = [
    b".-\x05....\\\x04Blue\0\0\0\0\x05Green\0\0\0\x04Cyan\0\0\0\0\x03Red\0\0\0\0\0\x06P",
    b"Blue",
    b"Green",
    b"Cyan",
    b"Red",
    b"Purple",
    b"Yellow",
    b"White",
];

pub fn touch(game: &mut Tick, pos: Pos) {
    let number = game.board.tile(pos).color % color::DARK_COUNT;
    let name = NAMES[usize::from(number)];
    if game.inventory.has_key(number) {
        game.refuse(pos, Fact::KeyHeldAlready);
        game.flash(USUAL, &[b"You already have a ", name, b" key!"]);
        game.play(Sound::KeyRefused);
    } else {
        game.inventory.set_key(number, true);
        game.clear_unseen(pos, Cause::Taken);
        game.flash(USUAL, &[b"You now have the ", name, b" key."]);
        game.play(Sound::Key);
    }
}
