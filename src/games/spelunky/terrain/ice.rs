//! Ice, on which the player slides. Now and then a Caveman is frozen in it.

use crate::games::spelunky::order::Rank;
use crate::games::spelunky::prelude::*;

pub const TILE: TileSpec = TileSpec {
    label: "Ice",
    letters: "i",
    numbers: &[Factor.is(0.98).up_to(1.0).called(&["ice-slipperiness", "Ice's slipperiness"])],
    ranks: [Rank::Ice; 2],
    draw: |brush, cell| brush.tile(ART, cell),
    color: b'i',
    ..TileSpec::PLAIN
};

pub const ICE: Terrain = Terrain::of(Tile::Ice);
const CAVEMAN_ODDS: u32 = 80;

pub fn freeze_caveman(game: &mut Tick, cell: Cell) {
    if game.chance.one_in(CAVEMAN_ODDS) {
        let mut caveman = game.make(Kind::Caveman, cell.at(0, 0));
        caveman.stun(game.numbers);
        (caveman.is_invincible, caveman.is_implied) = (true, true);
        game.add(caveman);
    }
}

/// For ice that a later line of the set-up replaces. It tells whether there was one.
pub fn forget_caveman(game: &mut Tick, cell: Cell) -> bool {
    let is_frozen = |caveman: &Object| caveman.is_implied && caveman.cell() == cell;
    let frozen =
        game.tiles.is(cell, ICE).then(|| game.first(Kind::Caveman.into(), cell.area(), &is_frozen));
    frozen.flatten().map(|slot| game.objects[slot].is_gone = true).is_some()
}

pub const ART: Sheet = sheet!(
    "
wwwwwwwwwwwwwwwi
wiiiiiiiiiiiiiiI
wiiiiwwiiwiiiiiI
wiiiwwiiwiiiiiiI
wiiwwiiwiiiiiiiI
wiwwiiwiiiiiiiiI
wiwiiwiiiiiiiiiI
wiiiwiiiiiiiiiiI
wiiwiiiiiiiiiiiI
wiiiiiiiiiiiiwiI
wiiiiiiiiiiiwiiI
wiiiiiiiiiiwiiiI
wiiiiiiiiiwiiIiI
wiiiiiiiiiiiIIiI
wiiiiiiiiiiiiiiI
iIIIIIIIIIIIIIIA
"
);
