//! Explanations: what the rules said while a tick ran again with its log on.

mod edits;
mod reasons;
mod rows;
mod tick_log;
mod trace;

pub use edits::describe_edit;
pub use reasons::{Reason, Reasons};
pub use rows::{Fold, Row};
pub use tick_log::TickLog;
pub use trace::Trace;

use serde::Serialize;

use crate::geometry::Point;
use crate::rules::Report;
use crate::ruleset::{Event, EventKind, Quote, Subject, World};
use crate::scene::Tick;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Entry {
    pub tick: Tick,
    pub kind: EntryKind,
    pub sentence: String,
    /// What to look at in that tick.
    pub subject: Subject,
    /// Of a written rule, as the scene was last read. The sentence starts with it.
    pub line: Option<u32>,
    /// The program's line that brought it about.
    pub by: Option<Quote>,
    /// Where a move came from.
    #[serde(skip)]
    from: Option<Point>,
}

/// An event's kind, or else what the scene itself did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum EntryKind {
    Change,
    Move,
    Refusal,
    Routine,
    Hurt,
    Sound,
    Message,
    Start,
    Keys,
    Edit,
    Setting,
}

impl Entry {
    fn new(tick: Tick, kind: EntryKind, subject: Subject, sentence: String) -> Self {
        Self { tick, kind, sentence, subject, line: None, by: None, from: None }
    }

    fn of_event(tick: Tick, event: Event) -> Self {
        let (subject, kind, sentence) = (event.subject, event.kind, event.sentence());
        let (from, line) = (kind.origin(), line_of(&event));
        let kind = match kind {
            EventKind::Change => EntryKind::Change,
            EventKind::Move(_) | EventKind::Displace(_) => EntryKind::Move,
            EventKind::Refusal => EntryKind::Refusal,
            EventKind::Routine => EntryKind::Routine,
            EventKind::Hurt => EntryKind::Hurt,
            EventKind::Sound(_) => EntryKind::Sound,
            EventKind::Message => EntryKind::Message,
        };
        Self { tick, kind, sentence, subject, line, by: event.by.as_deref().cloned(), from }
    }
}

/// Of the written rule that reported an event.
fn line_of(event: &Event) -> Option<u32> {
    event.cause::<Report>().map(|report| report.line)
}

/// The id of the element that a subject is, while it exists.
pub(super) fn element_of(world: &dyn World, subject: Subject) -> Option<u16> {
    match subject {
        Subject::Cell(cell) => world.size().bounds().contains(cell).then(|| world.element_at(cell)),
        Subject::Thing(id) => {
            world.loose_things().iter().find(|thing| thing.id == id).map(|thing| thing.element)
        }
        Subject::World => None,
    }
}
