//! Vines: ladders with no floor at the top.

use crate::games::spelunky::prelude::*;

/// The variants.
const FIRST: u8 = 0;
const LAST: u8 = 1;
const MIDDLE: u8 = 2;

pub const TILE: TileSpec = TileSpec {
    label: "Vine",
    letters: "v",
    boxes: &[super::WHOLE_CELL, [3, 0, 11, 15], [1, 0, 13, 15]],
    draw: |brush, cell| {
        brush.tile(ART.frame((brush.tiles.square(cell).variant == LAST).into()), cell)
    },
    color: b'G',
    ..TileSpec::PLAIN
};

pub const TOP: TileSpec = TileSpec {
    label: "Vine Top",
    letters: "t",
    boxes: &[super::WHOLE_CELL],
    draw: |brush, cell| brush.tile(ART.frame(2), cell),
    ..TILE
};

pub fn settle(tiles: &mut Tiles, cell: Cell) {
    if tiles.tile(cell) == Tile::Vine {
        let has_ladder = |down| tiles.is(cell.beside(0, down), Terrain::LADDER);
        tiles.square_mut(cell).variant = match (has_ladder(-1), has_ladder(1)) {
            (false, _) => FIRST,
            (true, false) => LAST,
            (true, true) => MIDDLE,
        };
    }
}

/// A length, its end, and a top.
const ART: Sheet = sheet!(
    "
.......gG....... .......gG....... GgggGggggGgggGgG
.......gG..gg... .......gG..gg... gggGgggGgggGgggG
......gG..gggG.. ......gG..gggG.. .GGgggGGggGGgGG.
......gGGggGG... ......gGGggGG... ..G.GGggGG..G...
......gG........ ......gG........ .....GgGG.......
.......gG....... .......gG....... .......gG.......
.......gG....... .......gG....... .......gG.......
........gG...... ........gG...... ........gG......
..gg....gG...... ..gg....gG...... ..gg....gG......
.Gggg...gG...... .Gggg...gG...... .Gggg...gG......
..GGggGgG....... ..GGggGgG....... ..GGggGgG.......
.......gG....... .......gG....... .......gG.......
......gG........ ......gG........ ......gG........
......gG........ ......g..g...... ......gG........
.......gG....... .......gg....... .......gG.......
.......gG....... ................ .......gG.......
"
);
