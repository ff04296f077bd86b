//! What rules tell the log. They report values, and only this folder has words for them.

mod cause;
mod clauses;
mod fact;
mod sentences;
#[cfg(feature = "lab")]
mod why_not;

use std::fmt;
use std::sync::Arc;

pub use cause::Cause;
pub use fact::Fact;

use super::id::Id;
use super::space::Pos;
use super::tick::Tick;
use crate::catalogue::{Catalogue, Name};
use crate::ruleset::{EventKind, Subject};

/// The cause of each of this game's events.
pub struct Report {
    pub fact: Fact,
    /// Of a scene that has written elements to name.
    catalogue: Option<Arc<Catalogue>>,
}

impl Report {
    fn label(&self, id: Id) -> Name {
        let written =
            self.catalogue.as_ref().and_then(|catalogue| catalogue.element_by_id(id.0.into()));
        written.unwrap_or(id.element()).label
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.sentence())
    }
}

/// These are inlined, so that no fact is put together while the log is off.
impl Tick<'_> {
    #[inline(always)]
    pub(super) fn changed(&mut self, pos: Pos, fact: Fact) {
        self.report(pos, EventKind::Change, fact);
    }

    /// Everyday business, such as a count or a roll that came to nothing.
    #[inline(always)]
    pub(super) fn routine(&mut self, pos: Pos, fact: Fact) {
        self.report(pos, EventKind::Routine, fact);
    }

    /// Says why a rule that could have acted did not.
    #[inline(always)]
    pub(super) fn refuse(&mut self, pos: Pos, fact: Fact) {
        self.report(pos, EventKind::Refusal, fact);
    }

    /// For what happens to no one cell.
    #[inline(always)]
    pub(super) fn announce(&mut self, kind: EventKind, fact: Fact) {
        self.report(Pos::NOWHERE, kind, fact);
    }

    #[inline(always)]
    pub(super) fn report(&mut self, pos: Pos, kind: EventKind, fact: Fact) {
        if self.log.is_on() {
            // Only the copy's address is taken, which lets the compiler build it here.
            let copy = [fact];
            self.keep(pos, kind, &copy[0]);
        }
    }

    #[cold]
    fn keep(&mut self, pos: Pos, kind: EventKind, &fact: &Fact) {
        let subject =
            if self.board.shows(pos) { Subject::Cell(pos.cell()) } else { Subject::World };
        let catalogue = self.written.get().map(|written| written.catalogue.clone());
        self.log.report(subject, kind, || Report { fact, catalogue });
    }
}
