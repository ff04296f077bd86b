//! What the solids share: how each is removed, and what the things among them are.

use crate::games::spelunky::physics::tiles::CELL;
use crate::games::spelunky::prelude::*;
use crate::games::spelunky::traps::{arrow_trap, boulder, spikes};

pub const SOLID: Spec = Spec {
    counts_as: Some(Tile::Block),
    inset: 8,
    place_in_cell: (0, 0),
    shapes: &[Shape::new(Pose::Only, &[super::WHOLE_CELL])],
    layer: Layer::Scenery,
    draw: |brush, solid| brush.stamp(solid.spec().art, solid.x.round(), solid.y.round()),
    debris: Debris::Rubble,
    ..Spec::INERT
};

/// As a mattock or a Laser does. It tells whether the solid gave way.
pub fn dig(game: &mut Tick, solid: &Part, by: Kind) -> bool {
    !solid.is_a(Kind::Boulder.into()) && remove(game, solid, by)
}

/// Tells whether it could, which is always but for the ring.
pub fn remove(game: &mut Tick, solid: &Part, by: Kind) -> bool {
    if let Some((id, _)) = solid.thing {
        if let Some(slot) = game.objects.find(id) {
            game.log.tell(&game.objects[slot], Mechanism::Broken { by });
            game.with(slot, destroy);
        }
    } else if game.tiles.is_ring(solid.cell()) {
        return false;
    } else {
        // An explosion tells of a block itself, with its frame.
        if by != Kind::Explosion || solid.tile != Tile::Block {
            game.log.tell_of_tile(solid.cell(), solid.tile, Mechanism::Broken { by });
        }
        remove_cell(game, solid.cell());
    }
    true
}

pub fn remove_cell(game: &mut Tick, cell: Cell) {
    let tile = game.tiles.tile(cell);
    if tile == Tile::ArrowTrap {
        arrow_trap::drop_arrow(game, cell);
    }
    game.tiles.clear(cell, tile);
    game.tiles.is_draining |= !matches!(tile, Tile::Ice | Tile::ArrowTrap);
    game.scatter(if tile == Tile::Ice { Debris::Droplets } else { Debris::Rubble }, cell.middle());
    if tile == Tile::Block || tile.is(Terrain::TRUNK) {
        spikes::remove_at(game, cell.at(CELL / 2, -1));
    }
}

pub fn destroy(game: &mut Tick, solid: &mut Object) {
    game.shatter(solid);
    if matches!(solid.kind, Kind::FallingPlatform | Kind::ThinIce) {
        game.tiles.is_draining = true;
        spikes::remove_at(game, solid.at(CELL / 2, -1));
    } else if solid.kind == Kind::Boulder {
        boulder::break_up(game, solid);
    }
}

/// Whether a cell that needs a solid under it has lost that, while it is near the view.
pub fn is_undermined(game: &Tick, cell: Cell, before: i32, past: i32) -> bool {
    let (x, y) = cell.at(0, CELL);
    game.view.is_around(cell.at(0, 0), before, past) && !game.tiles.block_at(x, y)
}
