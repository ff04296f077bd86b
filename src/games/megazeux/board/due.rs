//! Finding the cells whose turn has come.

use super::{Board, Place};
use crate::games::megazeux::id::Id;
use crate::ruleset::CellSet;

const WORD: usize = CellSet::WORD;

/// A cell whose turn has come: its top is active and unmarked. Going from one to the next visits
/// them in reading order, and pays for no others.
#[derive(Clone, Copy)]
pub struct Due {
    /// Of 64 cells.
    word: usize,
    /// A bit for each cell of the word that is due. The lowest is this one.
    cells: u64,
}

impl Due {
    /// With no cell left, the first of the next word.
    pub fn place(self) -> Place {
        Place(self.word * WORD + self.cells.trailing_zeros() as usize)
    }
}

impl Board {
    /// The first cell that is due from this one on, as the board is now.
    #[inline(always)]
    pub fn due_from(&self, Place(from): Place) -> Option<Due> {
        let due_in = |word| self.active.word(word) & !self.marked.word(word);
        let mut word = from / WORD;
        let mut cells = if from < self.cells.len() { due_in(word) } else { 0 };
        cells &= u64::MAX << (from % WORD);
        while cells == 0 {
            word = self.active.next_word(word + 1)?;
            cells = due_in(word);
        }
        Some(Due { word, cells })
    }

    /// Gives turns that change only a param to the things of one ID that are due next, in one word.
    /// A turn is shown the param and the ID beneath, and ends the run by having a result.
    /// Returns that cell with its result, or else the cell from which the scan goes on.
    #[inline]
    pub fn run_of<T>(
        &mut self,
        id: Id,
        mut due: Due,
        mut turn: impl FnMut(&mut u8, Id) -> Option<T>,
    ) -> (Place, Option<T>) {
        let nearby = &mut self.cells[due.word * WORD..];
        while due.cells != 0
            && let Some([top, under]) = nearby.get_mut(due.cells.trailing_zeros() as usize)
            && top.id == id
        {
            if let Some(result) = turn(&mut top.param, under.id) {
                return (due.place(), Some(result));
            }
            due.cells &= due.cells - 1;
        }
        (due.place(), None)
    }
}
