//! One element, or one family, to a file.

pub mod fire;

use super::board::Place;
use super::id::Id;
use super::tick::Tick;

/// The turn of the thing on top of a cell.
#[inline]
pub fn act(game: &mut Tick, here: Place) {
    let thing = game.board.top(here);
    if thing.id == Id::Fire {
        fire::act(game, here, thing.param);
    }
}
