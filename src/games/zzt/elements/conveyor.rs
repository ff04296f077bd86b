//! The two Conveyors, which turn their eight neighbours round them.

use super::star::SPOKES;
use crate::games::zzt::prelude::*;
use crate::rules::Own;

/// A clockwise conveyor's order. Each thing is carried to the place before its own.
const RING: [Step; 8] = [
    Step::new(-1, 1),
    Step::SOUTH,
    Step::new(1, 1),
    Step::EAST,
    Step::new(1, -1),
    Step::NORTH,
    Step::new(-1, -1),
    Step::WEST,
];

pub fn glyph(id: Id, counter: i16) -> u8 {
    let (counter, phases) = (counter as usize, SPOKES.len());
    SPOKES
        [if id == Id::CLOCKWISE { counter / 3 % phases } else { phases - 1 - counter / 2 % phases }]
}

pub fn tick(game: &mut Tick, conveyor: Slot) {
    let centre = game[conveyor].pos;
    game.redraw(centre);
    let id = game.id(centre);
    let mut places = RING.map(|step| centre + step);
    if id == Id::COUNTER {
        places.reverse();
    }
    let cause = Cause::Conveyed { conveyor: id, at: centre };

    // Every decision is made on the cells as they were at the start.
    let things = places.map(|pos| game.board.hold(pos));
    let is_pushable = places.map(|pos| game.at(pos).is_pushable);
    let frees_next =
        |is_free, index: usize| things[index].0.id == Id::EMPTY || (is_free && is_pushable[index]);
    let mut is_free = (0..RING.len()).fold(true, frees_next);
    for (index, (&pos, &(tile, _))) in places.iter().zip(&things).enumerate() {
        let (before, after) = ((index + RING.len() - 1) % RING.len(), (index + 1) % RING.len());
        if is_free && is_pushable[index] {
            convey(game, things[index], pos, places[before], cause);
            if !is_pushable[after] {
                game.board.empty(pos);
                game.redraw(pos);
            }
        } else if is_pushable[index] && tile.id != Id::EMPTY {
            game.refuse(pos, Fact::ConveyorJammed { cause, id: tile.id });
        }
        is_free = frees_next(is_free, index);
    }
}

/// Leaves the place as it is: what comes next is carried over it.
fn convey(game: &mut Tick, thing: (Tile, Own), from: Pos, to: Pos, cause: Cause) {
    let present = game.board.hold(from);
    game.board.restore(from, thing);
    // For a creature that lacks its stat, the original moves the dummy and damages the ring.
    match game.board.stats.at(from).filter(|_| thing.0.id.has_stat()) {
        Some(slot) => {
            game.board.empty(to);
            game.move_stat(slot, to, cause);
        }
        None => game.copy_cell(from, to, cause),
    }
    game.board.restore(from, present);
}
