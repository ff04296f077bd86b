//! What a board does for robots that run programs.

use super::cells::Stored;
use super::{Board, Layer, Place};
use crate::games::megazeux::definition::Trait::{Active, Floor};
use crate::games::megazeux::id::Id;
use crate::geometry::{Point, Size};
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

    /// As `take` and then `put`, for a robot that enters a floor. It refuses all but the usual case.
    #[inline]
    pub fn move_robot(&mut self, from: Place, to: Place) -> bool {
        let [robot, uncovered] = self.cells[from.0];
        if !robot.id.is_robot() || self.is(uncovered.id, Active) || self.extension.get().is_some() {
            return false;
        }
        self.cells[from.0] = [uncovered, Stored::of(Layer::BLANK)];
        let [floor, _] = self.cells[to.0];
        self.cells[to.0] = [robot, floor];
        self.active.insert(to.0);
        self.active.remove(from.0);
        self.marked.insert(to.0);
        self.spun.remove(to.0);
        self.cast.note_arrival(to, robot.param);
        true
    }

    /// By direction, for a cell that is on no edge: whether the top on that side is not a floor.
    #[inline]
    pub fn walls_about(&self, Point { x, y }: Point) -> Option<[bool; 4]> {
        let Size { width, height } = self.size;
        let is_inner = 0 < x && x < width - 1 && 0 < y && y < height - 1;
        let (Place(cell), width) = (is_inner.then(|| self.place(Point { x, y }))?, width as usize);
        let is_wall = |cell| !self.is(self.id(Place(cell)), Floor);
        Some([is_wall(cell - width), is_wall(cell + width), is_wall(cell + 1), is_wall(cell - 1)])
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
