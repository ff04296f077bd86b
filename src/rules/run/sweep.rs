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

#[inline]
fn interpret<G: Grid>(grid: &mut G, program: &Program, cell: Cell) {
    if !grid.has_own_turn(cell) {
        Runner::new(grid, program, Spot::top(cell), It::Player).take_turn();
    }
}

/// Gives turns to a stretch of one row by the automaton's table, and tells where that ends.
#[inline(never)]
fn run_span<G: Grid>(grid: &mut G, program: &Program, automaton: &Automaton, first: Cell) -> Cell {
    let mut fates = [Fate::IDLE; Automaton::SPAN];
    let fates = automaton.decide(grid.cells(), first, &mut fates);
    let explains = grid.log().is_on();
    let mut at = 0;
    // An explanation may ask why a cell did nothing.
    while let Some(skipped) =
        if explains { Fate::next(&fates[at..]) } else { Fate::next_eventful(&fates[at..]) }
    {
        let (cell, fate) = (first + at + skipped, fates[at + skipped]);
        at += skipped + 1;
        if grid.cells().annex().is_marked(cell) || grid.has_own_turn(cell) {
            continue;
        }
        if fate == Fate::UNKNOWN {
            interpret(grid, program, cell);
        } else if explains && is_asked_about(grid, cell, fate) {
            // The table takes nothing from the budget, so the run is the same when explained.
            let budget = std::mem::replace(&mut grid.rules_mut().budget, i64::MAX);
            interpret(grid, program, cell);
            grid.rules_mut().budget = budget;
        } else if let Some(element) = fate.element() {
            let room = grid.log().hush();
            transform(grid, program, Spot::top(cell), (element, Making::Changed), &[]);
            grid.log().resume(room);
        }
    }
    first + fates.len()
}

fn is_asked_about<G: Grid>(grid: &mut G, cell: Cell, fate: Fate) -> bool {
    let subject = Subject::Cell(grid.cells().annex().point(cell));
    grid.log()
        .wants(subject, if fate == Fate::IDLE { EventKind::Routine } else { EventKind::Change })
}
