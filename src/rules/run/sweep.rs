//! Gives each cell that has written rules its turn, for a game with no scan of its own.

use super::frame::It;
use super::runner::Runner;
use crate::rules::plans::{Automaton, Fate};
use crate::rules::program::Program;
use crate::rules::things::transform;
use crate::rules::{Cell, Cells, Grid, Making, Spot};
use crate::ruleset::{EventKind, Subject};

/// In reading order, at the cost of the cells that can act.
pub fn sweep<G: Grid>(grid: &mut G) {
    let rules = grid.cells().rules();
    let (program, plans) = (rules.program.clone(), rules.plans.clone());
    let automaton = plans.as_ref().and_then(|plans| plans.automaton.as_ref());
    let automaton = automaton.filter(|automaton| automaton.fits(grid.cells().annex().size));
    let mut from = 0;
    while let Some(cell) = grid.cells().annex().due_from(from)
        && grid.cells().rules().budget >= 0
    {
        let element = grid.cells().element(Spot::top(cell));
        from = match automaton.filter(|automaton| automaton.knows(element)) {
            Some(automaton) => run_span(grid, &program, automaton, cell),
            None => {
                interpret(grid, &program, cell);
                cell + 1
            }
        };
    }
}

#[inline(never)]
fn interpret<G: Grid>(grid: &mut G, program: &Program, cell: Cell) {
    if !grid.has_own_turn(cell) {
        Runner::new(grid, program, Spot::top(cell), It::Player).take_turn();
    }
}

/// Gives turns to a stretch of one row by the automaton's table, and tells where that ends.
#[inline(never)]
fn run_span<G: Grid>(grid: &mut G, program: &Program, automaton: &Automaton, first: Cell) -> Cell {
    const LANES: usize = size_of::<u64>();
    let mut fates = [Fate::IDLE; Automaton::SPAN];
    let length = automaton.decide(grid.cells(), first, &mut fates);
    if grid.log().is_on() {
        for (cell, &fate) in (first..).zip(&fates[..length]) {
            meet_explained(grid, program, automaton, cell, fate);
        }
        return first + length;
    }
    let words = fates[..length.next_multiple_of(LANES)].as_chunks::<LANES>().0;
    for (index, word) in words.iter().enumerate() {
        let mut lanes = Fate::lanes(word);
        while lanes != 0 {
            let lane = lanes.trailing_zeros() as usize / 8 % LANES;
            lanes &= !(0xff << (lane * 8));
            meet(grid, program, automaton, first + index * LANES + lane, word[lane]);
        }
    }
    first + length
}

#[inline]
fn meet<G: Grid>(grid: &mut G, program: &Program, automaton: &Automaton, cell: Cell, fate: Fate) {
    if fate == Fate::IDLE || grid.cells().annex().is_marked(cell) || grid.has_own_turn(cell) {
        return;
    }
    let spot = Spot::top(cell);
    match fate.element() {
        None => interpret(grid, program, cell),
        Some(element) if automaton.carries_fields(grid.cells().element(spot)) => {
            transform(grid, program, spot, (element, Making::Changed), &[]);
        }
        Some(element) => {
            grid.make(spot, element, Making::Changed);
            grid.settle(cell);
        }
    }
}

/// A cell that the log asks about has its rules interpreted, so that they can say why.
#[cold]
fn meet_explained<G: Grid>(
    grid: &mut G,
    program: &Program,
    automaton: &Automaton,
    cell: Cell,
    fate: Fate,
) {
    if fate == Fate::UNKNOWN {
        return meet(grid, program, automaton, cell, fate);
    }
    let subject = Subject::Cell(grid.cells().annex().point(cell));
    let kind = if fate == Fate::IDLE { EventKind::Routine } else { EventKind::Change };
    if grid.log().wants(subject, kind) {
        // The table takes nothing from the budget, and the run must be the same when explained.
        let budget = std::mem::replace(&mut grid.rules_mut().budget, i64::MAX);
        meet(grid, program, automaton, cell, Fate::UNKNOWN);
        grid.rules_mut().budget = budget;
    } else {
        let room = grid.log().hush();
        meet(grid, program, automaton, cell, fate);
        grid.log().resume(room);
    }
}
