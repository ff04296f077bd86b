//! `scatter`: a share of the empty cells, picked without the game's generator.

use super::State;
use crate::geometry::{Point, Rect};
use crate::ruleset::Refusal;
use crate::scene::{Scene, Thing, Value};
use crate::text::PERCENT;

impl State {
    /// The seed ranks the cells and the lowest are filled, so a higher share only adds to a lower.
    pub(super) fn scatter(
        &mut self,
        scene: &Scene,
        thing: &Thing,
        percent: &Value,
    ) -> Result<(), Refusal> {
        let catalogue = &*scene.catalogue;
        let thing = self.resolve(catalogue, thing)?;
        let percent = self.resolve_value(catalogue, Some(&PERCENT), percent)?.real();
        let empty = catalogue.element(catalogue.empty).map(|element| element.id);
        let board = self.world.size().bounds();
        let cells: Vec<Point> =
            board.points().filter(|&cell| Some(self.world.element_at(cell)) == empty).collect();

        self.scatters += 1;
        let salt = mix(mix(scene.seed()).wrapping_add(self.scatters));
        let rank = |cell: Point| mix(salt.wrapping_add((cell.y * board.width + cell.x) as u64));
        let wanted = (cells.len() as f64 * percent / 100.0 + 0.5) as usize;
        let Some(highest) = nth_lowest(cells.iter().copied().map(rank).collect(), wanted) else {
            return Ok(());
        };
        for cell in cells.into_iter().filter(|&cell| rank(cell) <= highest) {
            self.world.put(Rect::at(cell), &thing)?;
        }
        Ok(())
    }
}

/// Counted from 1. The ranks are spread evenly, so each bit that is settled leaves half of them.
fn nth_lowest(mut ranks: Vec<u64>, mut place: usize) -> Option<u64> {
    for bit in (0..u64::BITS).rev() {
        let is_low = |rank: &u64| rank >> bit & 1 == 0;
        let lows = ranks.iter().filter(|rank| is_low(rank)).count();
        let is_among_lows = place <= lows;
        ranks.retain(|rank| is_low(rank) == is_among_lows);
        place -= if is_among_lows { 0 } else { lows };
    }
    ranks.pop().filter(|_| place > 0)
}

/// SplitMix64's step. It is one to one, so no two cells tie. Links depend on it.
fn mix(number: u64) -> u64 {
    let number = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let number = (number ^ number >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let number = (number ^ number >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    number ^ number >> 31
}
