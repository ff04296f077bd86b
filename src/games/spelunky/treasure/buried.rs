//! What blocks hide.

use crate::games::spelunky::physics::tiles::CELL;
use crate::games::spelunky::prelude::*;

const BARE_PERCENT: i32 = 29;
const ITEM_ODDS: u32 = 1200;
/// By a block's style: one time in how many it hides each of these.
const GEM_ODDS: [[u32; 3]; 4] = [[100, 120, 140], [80, 100, 120], [40, 60, 80], [60, 80, 100]];
const GEMS: [Kind; 3] = [Kind::BigSapphire, Kind::BigEmerald, Kind::BigRuby];

/// Each with its shift from the block's middle.
#[rustfmt::skip]
const FINDS: [(Kind, i8, i8); 19] = [
    (Kind::Jetpack, 0, -2), (Kind::Cape, 0, 0), (Kind::Shotgun, 0, 0), (Kind::Mattock, 0, 0),
    (Kind::Teleporter, 0, 3), (Kind::Gloves, 0, -1), (Kind::Spectacles, 0, 0),
    (Kind::WebCannon, -2, 0), (Kind::Pistol, 0, 0), (Kind::Mitt, 0, -1), (Kind::Paste, 0, 0),
    (Kind::SpringShoes, 0, 0), (Kind::SpikeShoes, 0, 0), (Kind::Machete, 0, 0),
    (Kind::BombBox, 0, -2), (Kind::Bow, 0, 0), (Kind::Compass, 0, 0), (Kind::Parachute, 0, 0),
    (Kind::RopePile, 0, 0),
];

pub fn bury(game: &mut Tick) {
    for cell in Cell::within(game.tiles.inside()) {
        if game.tiles.tile(cell) == Tile::Block
            && let Some((kind, across, down)) = roll(game, cell)
        {
            let mut find =
                game.make(kind, cell.at(CELL / 2 + i32::from(across), CELL / 2 + i32::from(down)));
            find.is_implied = true;
            game.add(find);
        }
    }
}

fn roll(game: &mut Tick, block: Cell) -> Option<(Kind, i8, i8)> {
    if game.chance.die(100) < BARE_PERCENT {
        return None;
    }
    let mut odds = GEM_ODDS[game.tiles.style(block) as usize].iter();
    if let Some(place) = odds.position(|&odds| game.chance.one_in(odds)) {
        return Some((GEMS[place], 0, 0));
    }
    game.chance.one_in(ITEM_ODDS).then(|| FINDS[game.chance.die(FINDS.len() as u32) as usize])
}
