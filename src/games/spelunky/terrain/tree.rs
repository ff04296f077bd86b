//! Trees. Each part goes as soon as it has lost its support.

use super::solids;
use crate::games::spelunky::order::Rank;
use crate::games::spelunky::physics::tiles::Square;
use crate::games::spelunky::prelude::*;

const MARGIN: i32 = 16;

/// The variant of a trunk that had none above it as the level loaded.
const TOPMOST: u8 = 1;
/// The variants of leaves.
const LEFT_HAND: u8 = 0;
const RIGHT_HAND: u8 = 1;
const MIDDLE: u8 = 2;
/// The variant of an empty cell whose branch went as the level loaded.
pub const SHED_BRANCH: u8 = 2;

pub const TRUNK: TileSpec = TileSpec {
    label: "Tree Trunk",
    aliases: &["tree", "trunk"],
    letters: "|",
    ranks: [Rank::Trunks; 2],
    draw: draw_trunk,
    color: b'N',
    ..TileSpec::PLAIN
};

/// To the rules it is a trunk.
pub const TOP: TileSpec = TileSpec { label: "Tree Top", aliases: &[], letters: "x", ..TRUNK };

pub const LEAVES: TileSpec = TileSpec {
    label: "Leaves",
    letters: ")",
    draw: |brush, cell| {
        let variant = brush.tiles.square(cell).variant;
        let sheet = ART.frame(2 + usize::from(variant == MIDDLE));
        brush.turned_tile(sheet.facing(Facing::left_if(variant == LEFT_HAND)), cell);
    },
    color: b'g',
    ..TileSpec::PLAIN
};

pub const BRANCH: TileSpec = TileSpec {
    label: "Branch",
    letters: "q",
    boxes: &[[0, 0, 15, 10]],
    draw: |brush, cell| {
        let facing = Facing::left_if(brush.tiles.is(cell.beside(1, 0), Terrain::TRUNK));
        brush.turned_tile(ART.frame(4).facing(facing), cell);
    },
    color: b'n',
    ..TileSpec::PLAIN
};

pub fn settle(tiles: &mut Tiles, cell: Cell) {
    let (tile, above) = (tiles.tile(cell), tiles.tile(cell.beside(0, -1)));
    if tile.is(Terrain::TRUNK) {
        tiles.square_mut(cell).variant = if above.is(Terrain::TRUNK) { 0 } else { TOPMOST };
    } else if tile == Tile::Leaves {
        let is_right_hand = tiles.is(cell.beside(-1, 0), Terrain::CROWN);
        tiles.square_mut(cell).variant = if is_right_hand { RIGHT_HAND } else { LEFT_HAND };
    } else if tile == Tile::Branch && above == Tile::Leaves {
        let left = if tiles.square(cell).is_flooded { Tile::Water } else { Tile::Empty };
        tiles.set(cell, Square::of(left, SHED_BRANCH));
    }
}

/// Nothing else takes a turn between those of the trunks, the leaves and the branches.
pub fn turns(game: &mut Tick) {
    for variant in [0, TOPMOST] {
        game.each_cell(Terrain::TRUNK, &|game, cell| {
            let Square { tile, variant: own, .. } = *game.tiles.square(cell);
            if own == variant && solids::is_undermined(game, cell, MARGIN, MARGIN) {
                game.log.tell_of_tile(cell, tile, Mechanism::Undermined);
                solids::remove_cell(game, cell);
            }
        });
    }
    game.each_cell(Terrain::of(Tile::Leaves), &|game, cell| {
        let [left, right] = beside(game.tiles, cell, Terrain::CROWN);
        let variant = &mut game.tiles.square_mut(cell).variant;
        if left && right {
            *variant = MIDDLE;
        }
        if !(left || *variant == LEFT_HAND) || !(right || *variant == RIGHT_HAND) {
            fall(game, cell);
        }
    });
    game.each_cell(Terrain::of(Tile::Branch), &|game, cell| {
        if beside(game.tiles, cell, Terrain::TRUNK) == [false; 2] {
            fall(game, cell);
        }
    });
}

fn beside(tiles: &Tiles, cell: Cell, terrain: Terrain) -> [bool; 2] {
    [-1, 1].map(|across| tiles.is(cell.beside(across, 0), terrain))
}

fn fall(game: &mut Tick, cell: Cell) {
    if game.view.is_around(cell.at(0, 0), MARGIN, MARGIN) {
        let tile = game.tiles.tile(cell);
        game.log.tell_of_tile(cell, tile, Mechanism::Unsupported);
        game.tiles.clear(cell, tile);
        game.scatter(Debris::Foliage, cell.middle());
    }
}

fn draw_trunk(brush: &mut Brush, cell: Cell) {
    brush.tile(ART, cell);
    let is_topmost = brush.tiles.square(cell).variant == TOPMOST;
    if is_topmost && !(brush.is_icon() && brush.tiles.tile(cell) == Tile::Trunk) {
        brush.tile(ART.frame(1), cell);
    }
}

/// A trunk, what crowns it, the outer leaves, the middle ones, and a branch.
const ART: Sheet = sheet!(
    "
dNnnNnnnNnnNnNNd .gggggggggggggg. ggggggggg....... gggggggggggggggg nnnnnnnnnnn..gg.
dNnnNnnnNnnNnNNd gggggggggggggggg gggggggggggg.... gggggggggggggggg nhnnnhnnnnnnggGg
dNnnNnnnNnnNnNNd ggGgggGggGgggGgg ggGgggGggggggg.. ggGgggGggGgggGgg NNNNNNNNNnnnNGG.
dNnnNnnNdNnNnNNd gGGGgGGGGGGgGGGg gGGGgGGGggGgggg. gGGGgGGGGGGgGGGg NNNdddd..NnN....
dNnNnnnNdNnnNNNd GGGGGGGGGGGGGGGG GGGGGGGGgGGGgggg GGGGGGGGGGGGGGGG Ndd.......Ngg...
dNnNnnnNdNnnNNNd GG.GGG.GG.GGG.GG GGGGGGGGGGGGGgGg GGGGGGGGGGGGGGGG d.........gggG..
dNnNnnnnNnnnNNNd G...G......G...G G.GGG.GGGGGGGGGG G.GGG.GGGG.GGG.G ...........GG...
dNnNnnNnnnNnNNNd ................ ...G...GGG.GGGGG ...G...GG...G... ................
dNnNnnNnnnNnNNNd ................ ........G...GG.G ................ ................
dNnNnnNnnnNnNNNd ................ .............G.. ................ ................
dNNdNnNnnnNnnNNd ................ ................ ................ ................
dNNdNnNnnnNnnNNd ................ ................ ................ ................
dNnNnnNnnNnnnNNd ................ ................ ................ ................
dNnNnnNnnNnnnNNd ................ ................ ................ ................
dNnnNnnnnNnNnNNd ................ ................ ................ ................
dNnnNnnnnNnNnNNd ................ ................ ................ ................
"
);
