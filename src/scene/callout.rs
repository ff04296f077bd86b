//! What an author points at, or has a reader watch. None of it acts on the world.

use super::Tick;
use crate::catalogue::Name;
use crate::geometry::{Point, Rect};

#[derive(Clone, Debug, PartialEq)]
pub struct Callout {
    pub ticks: Ticks,
    pub figure: Figure,
}

/// When a callout shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticks {
    /// Without one, the callout belongs to the board that it stands under.
    pub first: Option<Tick>,
    /// It still shows at this tick.
    pub last: Option<Tick>,
}

/// Places are in cells.
#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    Label(Point, String),
    /// From its tail to its head.
    Arrow(Point, Point),
    Outline(Rect),
    Watch(Box<Watch>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Watch {
    pub quantity: Quantity,
    pub is_plotted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quantity {
    Count(Name),
    Counter(Name),
    /// Of each thing of an element, or only of the one in a cell.
    Field {
        element: Name,
        field: Name,
        cell: Option<Point>,
    },
}

impl Callout {
    /// Whether it tells of a moment of its author's run, as a caption does.
    pub fn narrates(&self) -> bool {
        self.ticks.first.is_some() && !self.is_watch()
    }

    pub fn is_watch(&self) -> bool {
        matches!(self.figure, Figure::Watch(_))
    }
}

impl Ticks {
    pub fn contain(self, tick: Tick) -> bool {
        (self.first.unwrap_or(0)..=self.last.unwrap_or(Tick::MAX)).contains(&tick)
    }
}

impl Figure {
    /// The cells where it starts and ends, if it has a place.
    pub fn ends(&self) -> Option<[Rect; 2]> {
        match self {
            Self::Label(cell, _) => Some([Rect::at(*cell); 2]),
            Self::Arrow(tail, head) => Some([Rect::at(*tail), Rect::at(*head)]),
            Self::Outline(area) => Some([*area; 2]),
            Self::Watch(watch) => match watch.quantity {
                Quantity::Field { cell, .. } => cell.map(|cell| [Rect::at(cell); 2]),
                _ => None,
            },
        }
    }
}
