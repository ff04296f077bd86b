//! The lava spout, which now and then throws up a drop of Magma.

use crate::games::spelunky::chance::Chance;
use crate::games::spelunky::prelude::*;

const SPOUT_ODDS: u32 = 4;
const RANGE: f64 = 240.0;
const MAGMA_ODDS: u32 = 8;

#[derive(Clone, Copy)]
struct Spout {
    cell: Cell,
    period: i32,
    wait: i32,
}

/// In reading order.
#[derive(Clone, Default)]
pub struct Spouts(Vec<Spout>);

impl Spouts {
    fn find(&self, cell: Cell) -> Result<usize, usize> {
        let place = |cell: Cell| (cell.row, cell.column);
        self.0.binary_search_by_key(&place(cell), |spout| place(spout.cell))
    }

    /// 0 if the cell is no spout.
    pub fn period(&self, cell: Cell) -> i32 {
        self.find(cell).map_or(0, |place| self.0[place].period)
    }

    pub fn set(&mut self, cell: Cell, period: i32) {
        let spout = Spout { cell, period, wait: period };
        match (self.find(cell), period > 0) {
            (Ok(place), true) => self.0[place] = spout,
            (Ok(place), false) => _ = self.0.remove(place),
            (Err(place), true) => self.0.insert(place, spout),
            (Err(_), false) => {}
        }
    }

    pub fn choose(&mut self, tiles: &Tiles, chance: &mut Chance) {
        for cell in Cell::within(tiles.inside()).filter(|&cell| tiles.tile(cell) == Tile::Lava) {
            let is_open = !tiles.is(cell.beside(0, -1), Terrain::WATERTIGHT);
            if is_open && self.period(cell) == 0 && chance.one_in(SPOUT_ODDS) {
                self.set(cell, 100 + chance.die(201));
            }
        }
    }

    pub fn footprint(&self) -> usize {
        size_of_val(&self.0[..])
    }
}

pub fn turns(game: &mut Tick) {
    if !game.switches.lava_spouts || !game.player.is_present {
        return;
    }
    for place in 0..game.spouts.0.len() {
        let Spout { cell, period, wait } = &mut game.spouts.0[place];
        let (cell, (x, y)) = (*cell, cell.at(0, 0));
        if game.player.distance_to(x, y) >= RANGE || !game.tiles.awake.reaches(cell.area()) {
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
    game.log.tell_of_cell(cell, Routine::Spouted { roll, odds: MAGMA_ODDS });
    game.scatter(Debris::Flames, cell.at(8, -4));
    if roll == 0 {
        let mut drop = game.make(Kind::Magma, cell.at(8, -4));
        drop.vy = Real(-game.roll(1, 4));
        let drop = game.add(drop);
        game.log.tell(&drop, Change::ThrownUp { odds: MAGMA_ODDS });
    }
}
