//! The way through a Transport.

use super::push::{push, slides};
use crate::games::megazeux::elements::transport::leads;
use crate::games::megazeux::prelude::*;

const MAX_DEPTH: u32 = 500;
const MAX_CELLS: u32 = 1 << 25;

/// How far one tick has gone in looking for exits. Transports push rows, and rows end in
/// Transports, so the search can grow exponentially. The original then hangs.
#[derive(Default)]
pub struct Search {
    depth: u32,
    cells: u32,
}

impl Search {
    pub(super) fn spend(&mut self) {
        self.cells = self.cells.saturating_add(self.depth.min(1));
    }

    fn is_endless(&self) -> bool {
        self.depth > MAX_DEPTH || self.cells > MAX_CELLS
    }
}

/// Puts the traveller at the exit. Taking it from where it was is left to the caller.
pub fn transport(
    game: &mut Tick,
    entry: Place,
    direction: Direction,
    traveller: Layer,
    from: Place,
) -> Option<Place> {
    let exit = find_exit(game, entry, direction, traveller.id == Id::Player)?;
    game.play(Sound::Transport);
    game.report_move(from, exit, why!("A Transport sent the {} {direction}.", traveller.id));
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
    game.search.depth += 1;
    let exit = search_line(game, entry, direction, enters_sensors);
    game.search.depth -= 1;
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
        game.search.spend();
        if game.halt.is_some() || game.search.is_endless() {
            game.halt = Some("MegaZeux would hang here, pushing through Transport after Transport");
            return None;
        }
        let place = game.board.next(behind, direction)?;
        if behind == entry || leads(game.board.top(behind), direction.opposite()) {
            let is_usable = match game.board.id(place) {
                Id::Goop => false,
                Id::Sensor if enters_sensors => true,
                id => id.is(Floor) || (slides(id, direction) && push(game, behind, direction)),
            };
            if is_usable {
                return Some(place);
            }
        }
        behind = place;
    }
}
