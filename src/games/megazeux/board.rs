//! The cells, their two layers, and the marks that keep a thing from acting twice in a scan.

use super::cell_set::{CellSet, WORD};
use super::direction::Direction;
use super::id::Id;
use super::id::Trait::{Active, Floor};
use crate::geometry::{Point, Size};

/// A cell, by its position in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place(usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layer {
    pub id: Id,
    pub color: u8,
    pub param: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub top: Layer,
    pub under: Layer,
}

#[derive(Clone)]
pub struct Board {
    size: Size,
    cells: Vec<Cell>,
    /// The third layer beneath the player.
    pub spare: Layer,
    /// The cells whose top is active, so that a scan visits no other.
    active: CellSet,
    /// The cells that something was put on since the scan began.
    marked: CellSet,
    /// The cells that a rotator filled, and that nothing was put on since.
    spun: CellSet,
}

impl Layer {
    pub const BLANK: Self = Self::new(Id::Space, 7, 0);
    /// As the engine makes one. Its colour on screen comes from the look table.
    pub const PLAYER: Self = Self::new(Id::Player, 0, 0);

    pub const fn new(id: Id, color: u8, param: u8) -> Self {
        Self { id, color, param }
    }

    /// As the editor places it.
    pub fn fresh(id: Id) -> Self {
        Self::new(id, id.defaults().color, id.defaults().param)
    }

    pub const fn with_id(self, id: Id) -> Self {
        Self { id, ..self }
    }

    pub const fn with_param(self, param: u8) -> Self {
        Self { param, ..self }
    }

    pub const fn numbers(self) -> [u8; 3] {
        [self.id as u8, self.color, self.param]
    }
}

impl Board {
    pub fn new(size: Size) -> Self {
        let area = size.area() as usize;
        Self {
            size,
            cells: vec![Cell { top: Layer::BLANK, under: Layer::BLANK }; area],
            spare: Layer::BLANK,
            active: CellSet::new(area),
            marked: CellSet::new(area),
            spun: CellSet::new(area),
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn place(&self, point: Point) -> Place {
        Place(point.y as usize * self.width() + point.x as usize)
    }

    pub fn point(&self, Place(index): Place) -> Point {
        Point::new((index % self.width()) as i32, (index / self.width()) as i32)
    }

    /// Every cell, in reading order.
    pub fn places(&self) -> impl Iterator<Item = Place> + use<> {
        (0..self.cells.len()).map(Place)
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The first cell in reading order with such a top.
    pub fn find(&self, wanted: impl Fn(Id) -> bool) -> Option<Place> {
        self.cells.iter().position(|cell| wanted(cell.top.id)).map(Place)
    }

    /// The neighbouring cell, unless it is off the board.
    #[inline]
    pub fn next(&self, Place(index): Place, direction: Direction) -> Option<Place> {
        let width = self.width();
        let next = match direction {
            Direction::North => index.checked_sub(width),
            Direction::South => Some(index + width).filter(|&next| next < self.cells.len()),
            Direction::East => Some(index + 1).filter(|next| next % width != 0),
            Direction::West => (index % width != 0).then(|| index - 1),
        };
        next.map(Place)
    }

    #[inline]
    pub fn cell(&self, place: Place) -> Cell {
        self.cells[place.0]
    }

    #[inline]
    pub fn top(&self, place: Place) -> Layer {
        self.cells[place.0].top
    }

    #[inline]
    pub fn under(&self, place: Place) -> Layer {
        self.cells[place.0].under
    }

    #[inline]
    pub fn id(&self, place: Place) -> Id {
        self.top(place).id
    }

    /// Marks the cell and gives it a new top. Only a floor stays beneath, and not beneath a floor.
    pub fn put(&mut self, place: Place, thing: Layer) {
        let old = self.cell(place);
        let stands = match thing.id {
            Id::Player => old.top.id.is(Floor) || old.top.id == Id::Sensor,
            id => old.top.id.is(Floor) && !id.is(Floor),
        };
        if stands && thing.id == Id::Player {
            self.spare = old.under;
        }
        self.set_under(place, if stands { old.top } else { Layer::BLANK });
        self.set_top(place, thing);
        self.marked.insert(place.0);
        self.spun.remove(place.0);
    }

    /// Removes the top, and uncovers what lay beneath it.
    pub fn take(&mut self, place: Place) {
        let old = self.cell(place);
        let deeper = match old.top.id {
            Id::Player => std::mem::replace(&mut self.spare, Layer::BLANK),
            _ => Layer::BLANK,
        };
        self.set_top(place, old.under);
        self.set_under(place, deeper);
    }

    /// Leaves the under layer and the mark alone.
    pub fn set_top(&mut self, place: Place, thing: Layer) {
        let old = std::mem::replace(&mut self.cells[place.0].top, thing);
        match (old.id.is(Active), thing.id.is(Active)) {
            (false, true) => self.active.insert(place.0),
            (true, false) => self.active.remove(place.0),
            _ => {}
        }
    }

    pub fn set_under(&mut self, place: Place, thing: Layer) {
        self.cells[place.0].under = thing;
    }

    #[inline]
    pub fn set_param(&mut self, place: Place, param: u8) {
        self.cells[place.0].top.param = param;
    }

    pub fn is_spun(&self, place: Place) -> bool {
        self.spun.contains(place.0)
    }

    pub fn set_spun(&mut self, place: Place) {
        self.spun.insert(place.0);
    }

    pub fn clear_marks(&mut self) {
        self.marked.clear();
        self.spun.clear();
    }

    pub fn footprint(&self) -> usize {
        size_of_val(self.cells()) + 3 * self.active.footprint()
    }

    fn width(&self) -> usize {
        self.size.width as usize
    }
}

impl Place {
    pub const FIRST: Self = Self(0);

    pub const fn following(self) -> Self {
        Self(self.0 + 1)
    }
}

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
    #[inline]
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
            && let Some(cell) = nearby.get_mut(due.cells.trailing_zeros() as usize)
            && cell.top.id == id
        {
            if let Some(result) = turn(&mut cell.top.param, cell.under.id) {
                return (due.place(), Some(result));
            }
            due.cells &= due.cells - 1;
        }
        (due.place(), None)
    }
}
