//! Running rules: what a game calls at the start of a tick, at a turn and at an event.

mod actions;
mod frame;
#[cfg(feature = "lab")]
mod leads;
mod looks;
mod reader;
mod runner;
mod search;
mod sweep;

use std::sync::Arc;

#[cfg(feature = "lab")]
pub use leads::leads;
pub use looks::{Look, Picture, look};
pub use sweep::sweep;

use super::plans::Plans;
use super::program::{Event, Word};
use super::{Cell, Cells, Grid, Resume, Spot};
use crate::limits::rules as limits;
use crate::scene::Keys;
use frame::It;
use runner::Runner;

/// Comes before all else in each tick.
pub fn begin_tick<G: Grid>(grid: &mut G, keys: Keys) {
    let rules = grid.rules_mut();
    rules.tick += 1;
    rules.pressed = keys.without(rules.held);
    rules.held = keys;
    rules.budget = crate::limits::ration::allowance(limits::BUDGET as u32).into();
    rules.sounds = 0;
    if rules.plans.is_none() {
        rules.plans = Some(Arc::new(Plans::new::<G::Cells>(&rules.program, &rules.options)));
    }
    enter_board(grid);
}

/// For the rules, the tick begins here on the board in play.
pub fn enter_board<G: Grid>(grid: &mut G) {
    if grid.cells().rules().program.looks_back {
        let mut past = std::mem::take(&mut grid.annex_mut().past);
        past.catch_up(grid.cells());
        grid.annex_mut().past = past;
    }
    grid.annex_mut().clear_marks();
}

/// Gives a cell's top its turn. If the game's own turn should follow, tells where the thing is.
pub fn take_turn<G: Grid>(grid: &mut G, cell: Cell) -> Option<Cell> {
    let (rules, spot) = (grid.cells().rules(), Spot::top(cell));
    let element = grid.cells().element(spot);
    if !rules.has_turn(element) {
        return (!rules.is_written(element)).then_some(cell);
    }
    let program = rules.program.clone();
    Runner::new(grid, &program, spot, It::Player).take_turn()?.top_cell()
}

/// Runs what a [`super::Shortcut`] has left of a turn.
pub fn finish_turn<G: Grid>(grid: &mut G, cell: Cell, resume: Resume) {
    let program = grid.cells().rules().program.clone();
    Runner::new(grid, &program, Spot::top(cell), It::Player).resume(resume);
}

/// Runs a thing's rules for an event, whose sender is the player unless another is given. If the
/// game's own answer should follow, tells where the thing is. A written element's is its model's.
pub fn raise<G: Grid>(
    grid: &mut G,
    event: Event,
    spot: Spot,
    sender: Option<Cell>,
) -> Option<Spot> {
    let program = grid.cells().rules().program.clone();
    let sender = sender.map_or(It::Player, |cell| It::At(Spot::top(cell)));
    Runner::new(grid, &program, spot, sender).answer(event as Word)
}
