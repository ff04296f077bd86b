//! Water and lava. They never flow: they only drain, a cell at a time. Some lava spouts.

use crate::games::spelunky::chance::Chance;
use crate::games::spelunky::prelude::*;
use crate::games::spelunky::tiles::Tile;

const SPOUT_ODDS: u32 = 4;
const SPOUT_RANGE: f64 = 240.0;
const MAGMA_ODDS: u32 = 8;

#[derive(Clone, Copy)]
struct Spout {
    cell: Cell,
    period: i32,
    wait: i32,
}

#[derive(Clone, Default)]
pub struct Liquids {
    /// From the breaking of any block until a sweep removes nothing.
    pub is_draining: bool,
    /// In reading order.
    spouts: Vec<Spout>,
}

impl Liquids {
    fn find_spout(&self, cell: Cell) -> Result<usize, usize> {
        let place = |cell: Cell| (cell.row, cell.column);
        self.spouts.binary_search_by_key(&place(cell), |spout| place(spout.cell))
    }

    /// 0 if the cell is no spout.
    pub fn spout_period(&self, cell: Cell) -> i32 {
        self.find_spout(cell).map_or(0, |place| self.spouts[place].period)
    }

    pub fn set_spout(&mut self, cell: Cell, period: i32) {
        let spout = Spout { cell, period, wait: period };
        match (self.find_spout(cell), period > 0) {
            (Ok(place), true) => self.spouts[place] = spout,
            (Ok(place), false) => _ = self.spouts.remove(place),
            (Err(place), true) => self.spouts.insert(place, spout),
            (Err(_), false) => {}
        }
    }

    pub fn choose_spouts(&mut self, tiles: &Tiles, chance: &mut Chance) {
        for cell in Cell::within(tiles.inside()).filter(|&cell| tiles.tile(cell) == Tile::Lava) {
            let is_open = !tiles.tile(cell.beside(0, -1)).is(Terrain::WATERTIGHT);
            if is_open && self.spout_period(cell) == 0 && chance.one_in(SPOUT_ODDS) {
                self.set_spout(cell, 100 + chance.die(201));
            }
        }
    }

    pub fn footprint(&self) -> usize {
        size_of_val(&self.spouts[..])
    }
}

pub fn drain(game: &mut Tick) {
    if game.liquids.is_draining {
        let lost_water = sweep(game, Terrain::WATER, "Water");
        game.liquids.is_draining = sweep(game, Terrain::LAVA, "Lava") || lost_water;
    }
}

/// Tells whether it removed anything.
fn sweep(game: &mut Tick, liquid: Terrain, name: &str) -> bool {
    let mut has_removed = false;
    // QUIRK(a_pool_drains_at_once_from_the_left): a removed cell is gone for the rest of the
    // sweep, so a row that is open on the left goes in one step, and one open on the right goes
    // a cell a step. Evidence: the recording objects/drain-order.
    for cell in Cell::within(game.tiles.inside()) {
        if game.tiles.part(cell, liquid).is_none() {
            continue;
        }
        let sides = [(-1, 0, "to its left"), (1, 0, "to its right"), (0, 1, "below it")];
        let is_open = |&(across, down, _): &(i32, i32, &str)| {
            !game.tiles.tile(cell.beside(across, down)).is(Terrain::WATERTIGHT)
        };
        if let Some((.., side)) = sides.into_iter().find(is_open) {
            tell!(game, cell, Change:
                "This {name} drains away: a block has broken, and there is neither block nor \
                 liquid {side}.");
            let is_water = game.tiles.tile(cell) == Tile::Water;
            game.scatter(if is_water { Debris::Droplets } else { Debris::Flames }, cell.middle());
            game.tiles.clear(cell);
            game.liquids.set_spout(cell, 0);
            has_removed = true;
        }
    }
    has_removed
}

pub fn spout(game: &mut Tick) {
    if !game.settings.lava_spouts || !game.player.is_present {
        return;
    }
    for place in 0..game.liquids.spouts.len() {
        let Spout { cell, period, wait } = &mut game.liquids.spouts[place];
        let (cell, (x, y)) = (*cell, cell.at(0, 0));
        if game.player.distance_to(x, y) >= SPOUT_RANGE || !game.tiles.awake.reaches(cell.area()) {
            continue;
        }
        *wait -= 1;
        if *wait < 0 {
            *wait = *period;
            throw_up(game, cell);
        }
    }
}

fn throw_up(game: &mut Tick, cell: Cell) {
    let roll = game.chance.die(MAGMA_ODDS);
    let what = if roll == 0 { "a Magma drop" } else { "a harmless flame" };
    tell!(game, cell, Routine:
        "This Lava spouts {what}: it rolled {roll} of {MAGMA_ODDS}, and 0 gives Magma.");
    game.scatter(Debris::Flames, cell.at(8, -4));
    if roll == 0 {
        let mut drop = game.make(Kind::Magma, cell.at(8, -4));
        drop.vy = Real(-game.roll(1, 4));
        let drop = game.objects.add(drop);
        tell!(game, drop, Change:
            "A lava spout throws up this Magma drop (a roll of 1 in {MAGMA_ODDS}).");
    }
}
