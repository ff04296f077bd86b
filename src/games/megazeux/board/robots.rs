//! What a board does for robots that run programs.

use super::{Board, Place};
use crate::games::megazeux::id::Id;
use crate::geometry::Point;
use crate::ruleset::CellSet;

const WORD: usize = CellSet::WORD;

impl Board {
    /// Before anything is put on it.
    pub fn give_robots_turns(&mut self) {
        for id in [Id::ROBOT, Id::PUSHABLE_ROBOT] {
            self.traits.extend(id, id, true);
        }
    }

    #[inline]
    pub fn place_within(&self, point: Point) -> Option<Place> {
        let is_within =
            (point.x as u32) < self.size.width as u32 && (point.y as u32) < self.size.height as u32;
        is_within.then(|| self.place(point))
    }

    /// The last cell before this one whose top is active, marked or not.
    pub fn active_before(&self, Place(end): Place) -> Option<Place> {
        let last = end.checked_sub(1)?;
        let mut word = last / WORD;
        let mut cells = self.active.word(word) & u64::MAX >> (WORD - 1 - last % WORD);
        while cells == 0 {
            word = word.checked_sub(1)?;
            cells = self.active.word(word);
        }
        Some(Place(word * WORD + cells.ilog2() as usize))
    }

    /// Nothing more acts in this scan.
    pub fn mark_all(&mut self) {
        self.marked = self.active.clone();
    }
}
