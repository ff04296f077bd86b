//! The Monitor stands in for the player on the title screen, where P means Play.

use crate::games::zzt::player::Command;
use crate::games::zzt::prelude::*;

pub fn tick(game: &mut Tick, _: Slot) {
    if game.keyboard.command == Some(Command::Pause) {
        game.halt("a Monitor saw the P key, which makes ZZT leave the game");
    }
}
