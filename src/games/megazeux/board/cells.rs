//! A board's cells, their two layers, and the marks that keep a thing from acting twice in a scan.

use super::{Board, Written};
use crate::games::megazeux::definition::Trait::{self, Active, Floor};
use crate::games::megazeux::direction::Direction;
use crate::games::megazeux::id::Id;
use crate::geometry::{Point, Size};
use crate::rules::{Level, Spot};

const TOP: usize = Level::Top as usize;

/// A cell, by its position in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place(pub usize);

/// A thing, as a rule reads it from a cell and puts it on another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Layer {
    pub id: Id,
    pub color: u8,
    pub param: u8,
    pub written: Written,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Cell {
    pub top: Layer,
    pub under: Layer,
}

/// What a cell itself holds of a layer.
#[derive(Clone, Copy, PartialEq)]
pub struct Stored {
    pub id: Id,
    pub color: u8,
    pub param: u8,
}

impl Place {
    pub const FIRST: Self = Self(0);

    pub const fn following(self) -> Self {
        Self(self.0 + 1)
    }
}

impl Layer {
    pub const BLANK: Self = Self::new(Id::SPACE, 7, 0);
    /// As the engine makes one. Its colour on screen comes from the look table.
    pub const PLAYER: Self = Self::new(Id::PLAYER, 0, 0);

    pub const fn new(id: Id, color: u8, param: u8) -> Self {
        Self { id, color, param, written: Written::NONE }
    }

    /// As the editor places it.
    pub fn fresh(id: Id) -> Self {
        let (color, param) = id.placed();
        Self::new(id, color, param)
    }

    pub const fn with_id(self, id: Id) -> Self {
        Self { id, ..self }
    }

    pub const fn with_param(self, param: u8) -> Self {
        Self { param, ..self }
    }

    pub const fn numbers(self) -> [u8; 3] {
        [self.id.0, self.color, self.param]
    }
}

impl Stored {
    pub const fn of(Layer { id, color, param, .. }: Layer) -> Self {
        Self { id, color, param }
    }
}

impl Board {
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

    /// Whether it holds what the cell before it does, written fields aside.
    pub fn repeats_last(&self, Place(cell): Place) -> bool {
        cell > 0 && self.cells[cell] == self.cells[cell - 1]
    }

    /// Every cell's top, in reading order.
    pub fn ids(&self) -> impl Iterator<Item = Id> {
        self.cells.iter().map(|cell| cell[TOP].id)
    }

    /// The first cell in reading order with such a top.
    pub fn find(&self, wanted: impl Fn(Id) -> bool) -> Option<Place> {
        self.ids().position(wanted).map(Place)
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
        Cell { top: self.top(place), under: self.under(place) }
    }

    #[inline]
    pub fn top(&self, place: Place) -> Layer {
        self.layer(Spot::top(place.0))
    }

    #[inline]
    pub fn under(&self, place: Place) -> Layer {
        self.layer(Spot::beneath(place.0))
    }

    #[inline]
    pub fn id(&self, place: Place) -> Id {
        self.cells[place.0][TOP].id
    }

    #[inline]
    pub fn color(&self, place: Place) -> u8 {
        self.cells[place.0][TOP].color
    }

    #[inline]
    pub fn id_at(&self, spot: Spot) -> Id {
        self.stored(spot).id
    }

    #[inline]
    pub fn stored(&self, spot: Spot) -> Stored {
        self.cells[spot.cell][spot.level as usize]
    }

    /// For a new colour or param. The scan would not hear of a new ID.
    #[inline]
    pub fn stored_mut(&mut self, spot: Spot) -> &mut Stored {
        &mut self.cells[spot.cell][spot.level as usize]
    }

    /// As [`Id::is`], but a scene's own element is a floor, or slides, as its model does.
    #[inline(always)]
    pub fn is(&self, id: Id, wanted: Trait) -> bool {
        self.traits.has(id, wanted)
    }

    /// Marks the cell and gives it a new top. Only a floor stays beneath, and not beneath a floor.
    pub fn put(&mut self, place: Place, thing: Layer) {
        let old = self.cell(place);
        let stands = match thing.id {
            Id::PLAYER => self.is(old.top.id, Floor) || old.top.id == Id::SENSOR,
            id => self.is(old.top.id, Floor) && !self.is(id, Floor),
        };
        if stands && thing.id == Id::PLAYER {
            self.spare = old.under;
        }
        self.set_under(place, if stands { old.top } else { Layer::BLANK });
        self.set_top(place, thing);
        self.marked.insert(place.0);
        self.spun.remove(place.0);
    }

    /// Removes the top, and uncovers what lay beneath it.
    pub fn take(&mut self, place: Place) {
        let deeper = match self.id(place) {
            Id::PLAYER => std::mem::replace(&mut self.spare, Layer::BLANK),
            _ => Layer::BLANK,
        };
        self.set_top(place, self.under(place));
        self.set_under(place, deeper);
    }

    /// Leaves the under layer and the mark alone.
    pub fn set_top(&mut self, place: Place, thing: Layer) {
        let old = self.id(place);
        self.store(Spot::top(place.0), thing);
        #[cfg(feature = "robotic")]
        if thing.id.is_robot() {
            self.cast.note_arrival(place, thing.param);
        }
        match (self.is(old, Active), self.is(thing.id, Active)) {
            (false, true) => self.active.insert(place.0),
            (true, false) => self.active.remove(place.0),
            _ => {}
        }
    }

    pub fn set_under(&mut self, place: Place, thing: Layer) {
        self.store(Spot::beneath(place.0), thing);
    }

    #[inline]
    pub fn set_param(&mut self, place: Place, param: u8) {
        self.cells[place.0][TOP].param = param;
    }

    pub fn is_spun(&self, place: Place) -> bool {
        self.spun.contains(place.0)
    }

    pub fn set_spun(&mut self, place: Place) {
        self.spun.insert(place.0);
    }

    #[inline]
    fn layer(&self, spot: Spot) -> Layer {
        let Stored { id, color, param } = self.stored(spot);
        Layer { id, color, param, written: self.written_at(spot) }
    }

    #[inline(always)]
    fn store(&mut self, spot: Spot, thing: Layer) {
        *self.stored_mut(spot) = Stored::of(thing);
        if self.extension.get().is_some() {
            self.note_arrival(spot, thing);
        }
    }

    fn width(&self) -> usize {
        self.size.width as usize
    }
}
