//! The way through a Transport.

use super::push::{push, slides};
use crate::games::megazeux::elements::transport::leads;
use crate::games::megazeux::prelude::*;

/// Transports push rows, and rows end in Transports, so the search for an exit can nest, and grow
/// exponentially. The original then hangs.
const DEEPEST_SEARCH: u32 = 500;

/// Puts the traveller at the exit. Taking it from where it was is left to the caller.
pub fn transport(
    game: &mut Tick,
    entry: Place,
    direction: Direction,
    traveller: Layer,
    from: Place,
) -> Option<Place> {
    let exit = find_exit(game, entry, direction, traveller.id == Id::PLAYER)?;
    game.play(Sound::Transport);
    game.report_move(from, exit, Cause::Transported { id: traveller.id, direction });
    game.board.put(exit, traveller);
    Some(exit)
}

/// The nearest usable exit, which it clears by pushing if it must.
pub(super) fn find_exit(
    game: &mut Tick,
    entry: Place,
    direction: Direction,
    enters_sensors: bool,
) -> Option<Place> {
    if !leads(game.board.top(entry), direction) {
        return None;
    }
    game.transports += 1;
    let exit = search_line(game, entry, direction, enters_sensors);
    game.transports -= 1;
    exit
}

fn search_line(
    game: &mut Tick,
    entry: Place,
    direction: Direction,
    enters_sensors: bool,
) -> Option<Place> {
    let mut behind = entry;
    loop {
        if game.transports > DEEPEST_SEARCH {
            game.halt(Halt::EndlessTransport);
        }
        if game.halted.is_some() || !game.spend_work() {
            return None;
        }
        let place = game.board.next(behind, direction)?;
        if behind == entry || leads(game.board.top(behind), direction.opposite()) {
            let is_usable = match game.board.id(place) {
                Id::SENSOR if enters_sensors => true,
                id if game.board.is(id, Floor) => game.board.model(id) != Id::GOOP,
                id => slides(game, id, direction) && push(game, behind, direction),
            };
            if is_usable {
                return Some(place);
            }
        }
        behind = place;
    }
}
