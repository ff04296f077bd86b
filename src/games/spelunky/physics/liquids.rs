//! Water and lava. They never flow: they only drain, a cell at a time.

use crate::games::spelunky::prelude::*;

const WAYS_OUT: [(Side, i32, i32); 3] =
    [(Side::Left, -1, 0), (Side::Right, 1, 0), (Side::Floor, 0, 1)];

pub fn drain(game: &mut Tick) {
    if game.tiles.is_draining {
        let lost_water = sweep(game, Tile::Water);
        game.tiles.is_draining = sweep(game, Tile::Lava) || lost_water;
    }
}

/// Tells whether it removed anything.
fn sweep(game: &mut Tick, liquid: Tile) -> bool {
    let mut has_removed = false;
    // QUIRK(a_pool_drains_at_once_from_the_left): a removed cell is gone for the rest of the
    // sweep, so a row that is open on the left goes in one step, and one open on the right goes
    // a cell a step. Evidence: the recording objects/drain-order.
    for cell in Cell::within(game.tiles.inside()) {
        if !game.tiles.is(cell, Terrain::of(liquid)) || !game.tiles.awake.reaches(cell.area()) {
            continue;
        }
        let is_open = |&(_, across, down): &(Side, i32, i32)| {
            let (next, (x, y)) = (cell.beside(across, down), cell.beside(across, down).at(0, 0));
            !game.tiles.is(next, Terrain::WATERTIGHT) && !game.tiles.block_at(x, y)
        };
        if let Some((side, ..)) = WAYS_OUT.into_iter().find(is_open) {
            let is_water = liquid == Tile::Water;
            game.log.tell_of_cell(cell, Change::Drained { is_water, side });
            game.scatter(if is_water { Debris::Droplets } else { Debris::Flames }, cell.middle());
            game.tiles.clear(cell, liquid);
            game.spouts.set(cell, 0);
            has_removed = true;
        }
    }
    has_removed
}
