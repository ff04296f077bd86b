//! The sink that rules report to. It is off in normal play; an explanation replays with it on.

use serde::{Deserialize, Serialize};

use crate::geometry::Point;

/// What an event is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Subject {
    Cell(Point),
    /// A loose thing, by an id that no other thing of the run has.
    Thing(u32),
    World,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum EventKind {
    /// Something appeared, went, or became something else.
    Change,
    /// What is in the subject's cell came from this one.
    Move(Point),
    /// A move into a cell whose own thing leaves at the same time, and is reported later.
    Displace(Point),
    /// A rule could have acted and did not.
    Refusal,
    /// Everyday business, such as an animation step or a roll that came to nothing.
    Routine,
    /// The player was hurt.
    Hurt,
    Sound(u16),
    Message,
}

impl EventKind {
    /// The cell that a move left.
    pub fn origin(self) -> Option<Point> {
        match self {
            Self::Move(from) | Self::Displace(from) => Some(from),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Event {
    pub subject: Subject,
    pub kind: EventKind,
    /// Whole and plain, with the rolls and settings that decided it.
    pub sentence: String,
}

/// The default log is off.
#[derive(Debug, Default)]
pub struct Log {
    /// How many more events may be kept.
    room: usize,
    only: Option<Subject>,
    kinds: Option<fn(EventKind) -> bool>,
    events: Vec<Event>,
}

impl Log {
    /// A log that keeps the first events, of one subject or of all.
    pub fn keeping(limit: usize, only: Option<Subject>) -> Self {
        Self { room: limit, only, ..Self::default() }
    }

    /// A log that keeps the first events of some kinds. The others cost no sentence.
    pub fn of_kinds(limit: usize, is_wanted: fn(EventKind) -> bool) -> Self {
        Self { room: limit, kinds: Some(is_wanted), ..Self::default() }
    }

    /// Without the `lab` feature this is a constant, and no sentence reaches the binary.
    #[inline(always)]
    pub fn is_on(&self) -> bool {
        cfg!(feature = "lab") && self.room > 0
    }

    #[inline(always)]
    pub fn report(&mut self, subject: Subject, kind: EventKind, sentence: impl FnOnce() -> String) {
        if self.is_on() {
            self.keep(subject, kind, sentence);
        }
    }

    #[cold]
    #[inline(never)]
    fn keep(&mut self, subject: Subject, kind: EventKind, sentence: impl FnOnce() -> String) {
        let departs = |only| kind.origin().map(Subject::Cell) == Some(only);
        let is_wanted = self.kinds.is_none_or(|is_wanted| is_wanted(kind));
        if is_wanted && self.only.is_none_or(|only| only == subject || departs(only)) {
            self.room -= 1;
            self.events.push(Event { subject, kind, sentence: sentence() });
        }
    }

    pub fn into_events(self) -> Vec<Event> {
        self.events
    }
}
