//! What the rules keep beside a board's own cells.

use std::ops::Range;
use std::sync::Arc;

use super::program::{FieldId, Program};
use super::things::field_of;
use super::{Cell, Cells, Id, Spot};
use crate::geometry::{Point, Size};
use crate::limits::rules as limits;
use crate::ruleset::{CellSet, Refusal};

/// The written fields of one thing: those that it `has`, and its facing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Own(pub(super) [u8; limits::FIELDS + 1]);

#[derive(Clone)]
pub struct Annex {
    program: Arc<Program>,
    pub(super) size: Size,
    /// Bytes for each thing.
    stride: usize,
    /// By level.
    own: [Vec<u8>; 2],
    /// The cells whose top has a turn, so that a sweep visits no other.
    active: CellSet,
    /// The cells whose top was made, moved or uncovered since the tick began.
    marked: CellSet,
    /// The cells in which anything else that is recalled has changed since then.
    rewritten: CellSet,
    pub(super) past: Past,
}

/// The board as the tick began, if any block acts together.
#[derive(Clone, Default)]
pub(super) struct Past {
    pub tops: Vec<Id>,
    /// By recalled field, then by cell.
    fields: Vec<i16>,
}

/// In the past, a field that its thing lacked.
const LACKING: i16 = i16::MIN;

impl Own {
    pub const ZERO: Self = Self([0; _]);
}

impl Annex {
    pub(super) fn new(program: Arc<Program>, size: Size) -> Result<Self, Refusal> {
        let (stride, area) = (program.stride(), size.area() as usize);
        let bytes = 2 * (stride + program.recalled.len()) as u64 * size.area();
        if bytes > limits::BOARD_BYTES {
            let limit = limits::BOARD_BYTES >> 20;
            let cause = format!("this board's written fields would pass the limit of {limit} MiB");
            return Err(Refusal(cause));
        }
        let mut annex = Self {
            size,
            stride,
            own: [vec![0; stride * area], vec![0; stride * area]],
            active: CellSet::new(area),
            marked: CellSet::new(area),
            rewritten: CellSet::new(area),
            past: Past::default(),
            program,
        };
        // Every game's empty element is 0.
        if annex.program.has_turn[0] {
            (0..area).for_each(|cell| annex.active.insert(cell));
        }
        Ok(annex)
    }

    #[inline]
    pub fn lift(&self, spot: Spot) -> Own {
        // Built as a number, it stays in registers. A byte stored among others would stall their load.
        let bytes = self.bytes(spot).iter().rev();
        Own(bytes.fold(0, |own, &byte| own << u8::BITS | u128::from(byte)).to_le_bytes())
    }

    #[inline]
    pub fn lay(&mut self, spot: Spot, own: Own) {
        let mut own = u128::from_le_bytes(own.0);
        for byte in &mut self.own[spot.level as usize][spot.cell * self.stride..][..self.stride] {
            (*byte, own) = (own as u8, own >> u8::BITS);
        }
    }

    #[inline]
    pub fn carry(&mut self, from: Spot, to: Spot) {
        self.lay(to, self.lift(from));
    }

    /// Tells that a cell's top was made, moved or uncovered, and what it is now.
    #[inline]
    pub fn note(&mut self, cell: Cell, top: Id) {
        self.marked.insert(cell);
        match (self.program.has_turn[usize::from(top)], self.active.contains(cell)) {
            (true, false) => self.active.insert(cell),
            (false, true) => self.active.remove(cell),
            _ => {}
        }
    }

    /// Whether its top was made, moved or uncovered in this tick.
    #[inline]
    pub fn is_marked(&self, cell: Cell) -> bool {
        self.marked.contains(cell)
    }

    #[inline]
    pub fn cell(&self, point: Point) -> Cell {
        (point.y * self.size.width + point.x) as Cell
    }

    #[inline]
    pub fn point(&self, cell: Cell) -> Point {
        let (cell, width) = (cell as u32, self.size.width as u32);
        Point::new((cell % width) as i32, (cell / width) as i32)
    }

    pub fn footprint(&self) -> usize {
        let past = self.past.tops.len() + size_of_val(&*self.past.fields);
        2 * self.own[0].len() + 3 * self.active.footprint() + past
    }

    #[inline]
    pub(super) fn area(&self) -> usize {
        (self.size.width * self.size.height) as usize
    }

    #[inline]
    pub(super) fn bytes(&self, spot: Spot) -> &[u8] {
        &self.own[spot.level as usize][spot.cell * self.stride..][..self.stride]
    }

    #[inline]
    pub(super) fn set_byte(&mut self, spot: Spot, slot: u8, byte: u8) {
        self.own[spot.level as usize][spot.cell * self.stride + usize::from(slot)] = byte;
    }

    /// Tells that a field has changed, or what lies beneath.
    #[inline]
    pub(super) fn note_rewriting(&mut self, cell: Cell) {
        if !self.past.fields.is_empty() {
            self.rewritten.insert(cell);
        }
    }

    /// The first cell from this one on whose turn is still to come.
    #[inline]
    pub(super) fn due_from(&self, from: Cell) -> Option<Cell> {
        let due_in = |word| self.active.word(word) & !self.marked.word(word);
        let mut word = from / CellSet::WORD;
        let mut cells = if from < self.area() { due_in(word) } else { 0 };
        cells &= u64::MAX << (from % CellSet::WORD);
        while cells == 0 {
            word = self.active.next_word(word + 1)?;
            cells = due_in(word);
        }
        Some(word * CellSet::WORD + cells.trailing_zeros() as usize)
    }

    pub(super) fn clear_marks(&mut self) {
        self.marked.clear();
        self.rewritten.clear();
    }
}

impl Past {
    #[inline]
    pub fn field(&self, program: &Program, cell: Cell, field: FieldId) -> Option<i32> {
        let value = self.fields[program.fields[usize::from(field)].recall * self.tops.len() + cell];
        (value != LACKING).then_some(value.into())
    }

    /// Becomes the present. Where nothing changes unheard, that costs only what has changed.
    pub fn catch_up<C: Cells>(&mut self, cells: &C) {
        let (annex, area) = (cells.annex(), cells.annex().area());
        if self.tops.is_empty() || !C::IS_INERT {
            self.tops.resize(area, 0);
            self.fields.resize(area * annex.program.recalled.len(), LACKING);
            return self.copy(cells, 0..area);
        }
        for changed in [&annex.marked, &annex.rewritten] {
            let mut from = 0;
            while let Some(word) = changed.next_word(from) {
                from = word + 1;
                self.copy(cells, word * CellSet::WORD..area.min(from * CellSet::WORD));
            }
        }
    }

    fn copy<C: Cells>(&mut self, cells: &C, span: Range<Cell>) {
        let (program, area) = (&*cells.annex().program, self.tops.len());
        cells.copy_tops(span.start, &mut self.tops[span.clone()]);
        for (place, &field) in program.recalled.iter().enumerate() {
            for cell in span.clone() {
                let value = field_of(cells, program, Spot::top(cell), field);
                self.fields[place * area + cell] = value.map_or(LACKING, |value| value as i16);
            }
        }
    }
}
