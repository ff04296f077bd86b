//! The Transport. `movement::transport` finds the way through it.

use crate::games::megazeux::prelude::*;

pub const DIRECTION: Part =
    Part::direction(0..=2).named(&["north", "south", "east", "west", "any"]);
pub const FRAME: Part = Part::number("frame", "Frame", 3..=4);

pub const ANY: u8 = 4;

pub fn leads(thing: Layer, direction: Direction) -> bool {
    thing.id == Id::Transport && [direction as u8, ANY].contains(&DIRECTION.of(thing.param))
}

pub fn act(game: &mut Tick, here: Place, param: u8) {
    let param = FRAME.cycled(param);
    game.advance(here, param, why!("This Transport went to frame {}.", FRAME.of(param)));
}

/// Gives whether the player came out somewhere.
pub fn touch(game: &mut Tick, here: Place, direction: Direction) -> bool {
    let from = game.player.place;
    if movement::transport(game, here, direction, Layer::PLAYER, from).is_none() {
        game.refuse(here, why!("This Transport has no exit for a player going {direction}."));
        return false;
    }
    let spare = game.board.spare;
    game.board.take(from);
    game.board.spare = spare;
    game.player.last_step = Some(direction);
    player::locate(game);
    true
}
