//! Painting. At tick 0 it changes the set-up; later it adds timed edits.

use super::board_text::BoardText;
use crate::engine::Timeline;
use crate::engine::board_size;
use crate::geometry::{Point, Size};
use crate::scene::{Edit, SceneError, Statement, Thing};

impl Timeline {
    /// Puts a thing in those of the cells that are on the board.
    pub fn paint(&mut self, cells: &[Point], thing: &Thing) -> Result<(), SceneError> {
        let board = self.simulation.world().size().bounds();
        let mut cells = cells.iter().copied().filter(|&cell| board.contains(cell));
        if !self.is_at_set_up() {
            return cells.try_for_each(|cell| self.edit(Edit::Put(cell, thing.clone())));
        }
        self.change_set_up(|board| cells.for_each(|cell| board.paint(cell, thing)))
    }

    /// Makes an edit that stays one line: part of the set-up at tick 0, and timed after it.
    pub fn edit_area(&mut self, edit: Edit) -> Result<(), SceneError> {
        if !self.is_at_set_up() {
            return self.edit(edit);
        }
        self.change_set_up(|board| board.add(Statement::Edit(edit)))
    }

    /// Goes back to tick 0 with the first board in play cut or widened to this size.
    pub fn resize(&mut self, size: Size) -> Result<(), SceneError> {
        let catalogue = &self.simulation.catalogue().clone();
        board_size(catalogue, &[Statement::Size(size).into()])?;
        let index = Self::of(self.scene().clone())?.simulation.world().board_index();
        self.rebuild(|scene| BoardText { catalogue, scene, index }.resize(size))
    }

    fn is_at_set_up(&self) -> bool {
        self.now() == 0
            && !self.scene().statements().any(|line| matches!(line, Statement::At(0, _)))
    }

    /// Keys and later edits stay: an author who retouches the board keeps the play-through.
    fn change_set_up(&mut self, change: impl FnOnce(&mut BoardText)) -> Result<(), SceneError> {
        let (catalogue, index) =
            (&self.simulation.catalogue().clone(), self.simulation.world().board_index());
        self.rebuild(|scene| change(&mut BoardText { catalogue, scene, index }))
    }
}
