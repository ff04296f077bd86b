//! Why things happen, as values. The rules report them, and only this folder words them.

mod change;
mod deed;
mod details;
mod feat;
mod hurt;
mod mechanism;
mod refusal;
mod routine;

use std::fmt::{self, Display, Formatter};

pub use change::Change;
pub use deed::Deed;
pub use details::*;
pub use feat::Feat;
pub use hurt::Hurt;
pub use mechanism::Mechanism;
pub use refusal::Refusal;
pub use routine::Routine;

use super::effects::Sound;
use super::object::{Id, Object};
use super::physics::tiles::{Cell, Tile};
use crate::ruleset::{EventKind, Log, Subject};

pub trait Cause: Copy + Send + Sync + 'static {
    const KIND: EventKind;

    /// `it` is the label of the thing that the event is about.
    fn word(self, it: &str, out: &mut Formatter) -> fmt::Result;
}

/// What an event holds as its cause.
pub struct Told<C> {
    pub cause: C,
    label: &'static str,
}

impl<C: Cause> Display for Told<C> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        self.cause.word(self.label, out)
    }
}

pub(super) trait Tell {
    fn tell_of<C: Cause>(&mut self, subject: Subject, label: &'static str, cause: C);

    #[inline(always)]
    fn tell(&mut self, object: &Object, cause: impl Cause) {
        self.tell_of(Subject::Thing(object.id.0), object.spec().label, cause);
    }

    #[inline(always)]
    fn tell_of_player(&mut self, cause: impl Cause) {
        self.tell_of(Subject::Thing(Id::PLAYER.0), "player", cause);
    }

    #[inline(always)]
    fn tell_of_cell(&mut self, cell: Cell, cause: impl Cause) {
        self.tell_of(Subject::Cell(cell.point()), "cell", cause);
    }

    fn tell_of_tile(&mut self, cell: Cell, tile: Tile, cause: impl Cause) {
        self.tell_of(Subject::Cell(cell.point()), tile.spec().label, cause);
    }
}

impl Tell for Log {
    #[inline(always)]
    fn tell_of<C: Cause>(&mut self, subject: Subject, label: &'static str, cause: C) {
        if self.is_on() {
            keep(self, subject, Told { cause, label });
        }
    }
}

#[cold]
fn keep<C: Cause>(log: &mut Log, subject: Subject, told: Told<C>) {
    log.report(subject, C::KIND, || told);
}

impl Display for Sound {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "Sound {} plays: {}.", *self as u16, self.name())
    }
}
