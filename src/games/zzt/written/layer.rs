//! What a board keeps for written rules, and how the game's own moves keep that in step.
//!
//! On a board without rules, each of the board's methods here does nothing.

use crate::games::zzt::board::Board;
use crate::games::zzt::prelude::*;
use crate::geometry::Size;
use crate::rules::{Annex, Cell, Own, Spot};
use crate::ruleset::CellSet;

#[derive(Clone)]
pub struct Layer {
    pub annex: Annex,
    /// What lies beneath things that have no stat to keep it in. Only rules and edits put it there.
    pub floors: Vec<Tile>,
    /// The cells of stats that a rule has made or moved in this tick, which lose their turn.
    pub resting: CellSet,
}

impl Layer {
    pub fn new(annex: Annex, size: Size) -> Self {
        let area = size.area() as usize;
        Self { annex, floors: vec![Tile::EMPTY; area], resting: CellSet::new(area) }
    }

    pub fn footprint(&self) -> usize {
        self.annex.footprint() + size_of_val(&self.floors[..]) + self.resting.footprint()
    }

    fn note(&mut self, cell: Cell, top: Id) {
        self.annex.note(cell, top.0);
        if self.resting.contains(cell) {
            self.resting.remove(cell);
        }
    }

    fn cover(&mut self, cell: Cell, fields: Own) {
        self.annex.carry(Spot::top(cell), Spot::beneath(cell));
        self.annex.lay(Spot::top(cell), fields);
        self.floors[cell] = Tile::EMPTY;
    }

    fn uncover(&mut self, cell: Cell) {
        self.annex.carry(Spot::beneath(cell), Spot::top(cell));
        self.annex.lay(Spot::beneath(cell), Own::ZERO);
    }
}

impl Board {
    /// As rules count it. They see only the part that is shown.
    #[inline(always)]
    pub fn cell(&self, pos: Pos) -> Option<Cell> {
        let layer = self.layer.get()?;
        self.shows(pos).then(|| layer.annex.cell(pos.cell()))
    }

    #[inline(always)]
    pub fn layer_at(&mut self, pos: Pos) -> Option<(&mut Layer, Cell)> {
        let cell = self.cell(pos)?;
        Some((self.layer.get_mut()?, cell))
    }

    /// The written fields of what is on top.
    pub fn fields(&self, pos: Pos) -> Own {
        let place = self.layer.get().zip(self.cell(pos));
        place.map_or(Own::ZERO, |(layer, cell)| layer.annex.lift(Spot::top(cell)))
    }

    pub fn set_fields(&mut self, pos: Pos, fields: Own) {
        if let Some((layer, cell)) = self.layer_at(pos) {
            layer.annex.lay(Spot::top(cell), fields);
        }
    }

    /// A new stat has come over what was on top.
    pub fn note_covering(&mut self, pos: Pos) {
        if let Some((layer, cell)) = self.layer_at(pos) {
            layer.cover(cell, Own::ZERO);
        }
    }

    /// A stat has gone, and its floor is on top again.
    pub fn note_uncovering(&mut self, pos: Pos) {
        if let Some((layer, cell)) = self.layer_at(pos) {
            layer.uncover(cell);
        }
    }

    /// A thing has moved over what was there, and uncovered what it stood on.
    #[cold]
    pub fn note_move(&mut self, from: Pos, to: Pos) {
        let (fields, left, arrived) = (self.fields(from), self.id(from), self.id(to));
        if let Some((layer, cell)) = self.layer_at(from) {
            layer.uncover(cell);
            layer.note(cell, left);
        }
        if let Some((layer, cell)) = self.layer_at(to) {
            layer.cover(cell, fields);
            layer.note(cell, arrived);
        }
    }

    /// The top is new. If it is empty, it gives way to any floor.
    #[cold]
    pub fn note_top(&mut self, pos: Pos) {
        let top = self.id(pos);
        let Some((layer, cell)) = self.layer_at(pos) else { return };
        layer.note(cell, top);
        if top == Id::EMPTY && layer.floors[cell].id != Id::EMPTY {
            let floor = std::mem::take(&mut layer.floors[cell]);
            layer.uncover(cell);
            self.set(pos, floor);
        }
    }
}
