//! What a game gives the written rules: its words, its cells, and ways to change them.

use std::sync::Arc;

use super::{Annex, Rules};
use crate::ruleset::Log;

/// An element, by its id in the scene's catalogue. The scene's own follow the game's.
pub type Id = u8;

/// A cell, by its position in reading order.
pub type Cell = usize;

/// A game's own number for one of its fields, settings or counters.
pub type Handle = u16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Top,
    Beneath,
}

/// Where a thing is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub cell: Cell,
    pub level: Level,
}

/// In the order of the values of `facing`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    North,
    South,
    East,
    West,
}

/// How a thing takes the place of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Making {
    /// As the game makes one in play.
    Fresh,
    /// In place, with those of the game's fields that both have, but not the colour.
    Changed,
}

/// Part of the one byte in which a game packs a thing's fields.
#[derive(Clone, Copy, Debug)]
pub struct Bits {
    pub lowest: u8,
    pub max: u8,
}

/// What the reader of rules asks of a game. No tick asks it.
pub struct Dialect {
    /// The model of an element that names none.
    pub wall: &'static str,
    /// Of a built-in element.
    pub is_walkable: fn(Id) -> bool,
    /// One of the catalogue's fields, if rules can use it on this element, which may be written.
    pub field: fn(Id, &str) -> Option<Handle>,
    /// Where a field lies, in a game that packs them. It opens the way to a [`super::Shortcut`].
    pub bits: fn(Handle) -> Option<Bits>,
    /// One of the game's counters or settings, if it reads as a number.
    pub number: fn(&str) -> Option<Handle>,
    /// The scene decides what the game leaves open: RGB colours, sprites and the speed.
    pub is_blank: bool,
}

/// What rules read. It is enough to draw with.
pub trait Cells {
    /// The game's generator.
    type Dice: Copy;

    /// Only the rules and edits change cells, and the annex hears of each change.
    const IS_INERT: bool = false;

    fn rules(&self) -> &Rules;

    /// That of the board in play.
    fn annex(&self) -> &Annex;

    /// Where nothing lies beneath, that is the game's empty element.
    fn element(&self, spot: Spot) -> Id;

    /// Nothing, if this thing lacks the field after all.
    fn field(&self, spot: Spot, field: Handle) -> Option<i32>;

    /// Of a built-in element.
    fn facing(&self, _spot: Spot) -> Side {
        Side::North
    }

    fn number(&self, number: Handle) -> i32;

    fn player(&self) -> Option<Cell>;

    fn wraps(&self) -> bool {
        false
    }

    fn dice(&self) -> Self::Dice;

    /// One draw, from 0 to one less than `sides`, which is at least 1.
    fn roll(dice: &mut Self::Dice, sides: u32) -> u32;

    /// The elements on top of the cells from `first` on.
    fn copy_tops(&self, first: Cell, tops: &mut [Id]) {
        for (cell, top) in (first..).zip(tops) {
            *top = self.element(Spot::top(cell));
        }
    }
}

/// What rules change, during a tick.
///
/// The rules report all that they do, and the log is off while they call a method that changes
/// something. A method that returns `false` has refused, and has changed nothing. Each keeps the
/// [`Annex`] in step, as the game's own moves do, and a thing that it makes, moves or uncovers
/// does not act in this tick.
pub trait Grid {
    type Cells: Cells;

    fn cells(&self) -> &Self::Cells;

    fn rules_mut(&mut self) -> &mut Rules;

    fn annex_mut(&mut self) -> &mut Annex;

    fn set_dice(&mut self, dice: <Self::Cells as Cells>::Dice);

    fn log(&mut self) -> &mut Log;

    /// The new thing's written fields are 0. The rules then set those that are kept or stated.
    fn make(&mut self, spot: Spot, element: Id, making: Making) -> bool;

    /// Follows `make`, once the new thing has its fields.
    fn settle(&mut self, _cell: Cell) {}

    /// Takes a thing away. What lay beneath it stays.
    fn vanish(&mut self, spot: Spot) -> bool;

    /// Exchanges the tops of two different cells.
    fn swap(&mut self, one: Cell, other: Cell) -> bool;

    /// Moves a top onto a different cell's walkable top, which then lies beneath.
    fn step(&mut self, from: Cell, to: Cell) -> bool;

    /// The value is within the field's range.
    fn set_field(&mut self, spot: Spot, field: Handle, value: i32);

    /// Of a built-in element.
    fn face(&mut self, _spot: Spot, _side: Side) {}

    /// Of a counter. The value may be any.
    fn set_number(&mut self, counter: Handle, value: i32);

    /// Hurts the player or whatever else is on top, by at least 0.
    fn hurt(&mut self, cell: Cell, amount: i32) -> bool;

    /// In code page 437.
    fn say(&mut self, text: &Arc<[u8]>);

    /// One of the catalogue's sounds, if it lists any.
    fn sound(&mut self, number: u16);

    /// The game's own answer to a word that a rule sent, with the log as it was.
    fn answer(&mut self, _cell: Cell, _word: &str) {}

    /// Whether the game gives this thing its turn, so that [`super::sweep`] must not.
    fn has_own_turn(&self, _cell: Cell) -> bool {
        false
    }
}

impl Spot {
    pub const fn top(cell: Cell) -> Self {
        Self { cell, level: Level::Top }
    }

    pub const fn beneath(cell: Cell) -> Self {
        Self { cell, level: Level::Beneath }
    }

    pub const fn top_cell(self) -> Option<Cell> {
        match self.level {
            Level::Top => Some(self.cell),
            Level::Beneath => None,
        }
    }
}

impl Side {
    pub const ALL: [Self; 4] = [Self::North, Self::South, Self::East, Self::West];
    pub const NAMES: &[&str] = &["north", "south", "east", "west"];

    pub const fn offset(self) -> (i32, i32) {
        [(0, -1), (0, 1), (1, 0), (-1, 0)][self as usize]
    }
}
