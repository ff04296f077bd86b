//! The sink that rules report to. It is off in normal play; an explanation replays with it on.

#[cfg(feature = "lab")]
mod lines;

use std::any::Any;
use std::fmt::Display;
use std::sync::Arc;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::geometry::Point;

/// What an event is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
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

/// Why something happened, as a value of the game's own: the rolls and settings that decided it.
/// It is displayed as a whole, plain sentence.
pub trait Cause: Display + Any + Send + Sync {}

impl<T: Display + Any + Send + Sync> Cause for T {}

#[derive(Clone)]
pub struct Event {
    pub subject: Subject,
    pub kind: EventKind,
    cause: Arc<dyn Cause>,
    /// The line that was running, if the log quotes them.
    #[cfg(feature = "lab")]
    pub by: Option<Arc<super::Quote>>,
}

impl Event {
    pub fn sentence(&self) -> String {
        self.cause.to_string()
    }

    /// The cause, if it is of this type.
    pub fn cause<C: Cause>(&self) -> Option<&C> {
        (&*self.cause as &dyn Any).downcast_ref()
    }
}

impl std::fmt::Debug for Event {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{:?} of {:?}: {}", self.kind, self.subject, self.cause)
    }
}

/// The default log is off.
#[derive(Debug, Default)]
pub struct Log {
    /// How many more events may be kept.
    room: usize,
    /// With none, it keeps those of all subjects.
    only: ArrayVec<Subject, { Log::MOST_SUBJECTS }>,
    kinds: Option<fn(EventKind) -> bool>,
    events: Vec<Event>,
    #[cfg(feature = "lab")]
    lines: lines::Lines,
}

impl Log {
    pub const MOST_SUBJECTS: usize = if cfg!(feature = "lab") { 32 } else { 0 };

    /// A log that keeps the first events, of one subject or of all.
    pub fn keeping(limit: usize, only: Option<Subject>) -> Self {
        Self::about(limit, only.as_slice())
    }

    /// A log that keeps the first events of a few subjects.
    pub fn about(limit: usize, subjects: &[Subject]) -> Self {
        let only = subjects.iter().copied().take(Self::MOST_SUBJECTS).collect();
        Self { room: limit, only, ..Self::default() }
    }

    /// A log that keeps the first events of some kinds. The others cost nothing.
    pub fn of_kinds(limit: usize, is_wanted: fn(EventKind) -> bool) -> Self {
        Self { room: limit, kinds: Some(is_wanted), ..Self::default() }
    }

    /// Without the `lab` feature this is a constant, and no sentence reaches the binary.
    #[inline(always)]
    pub fn is_on(&self) -> bool {
        cfg!(feature = "lab") && self.room > 0
    }

    #[inline(always)]
    pub fn report<C: Cause>(
        &mut self,
        subject: Subject,
        kind: EventKind,
        cause: impl FnOnce() -> C,
    ) {
        if self.is_on() {
            self.keep(subject, kind, cause);
        }
    }

    #[cold]
    #[inline(never)]
    fn keep<C: Cause>(&mut self, subject: Subject, kind: EventKind, cause: impl FnOnce() -> C) {
        if self.wants(subject, kind) {
            self.room -= 1;
            self.events.push(Event {
                subject,
                kind,
                cause: Arc::new(cause()),
                #[cfg(feature = "lab")]
                by: self.lines.running.clone(),
            });
        }
    }

    /// Whether such an event would be kept.
    pub fn wants(&self, subject: Subject, kind: EventKind) -> bool {
        let departs = |only| kind.origin().map(Subject::Cell) == Some(only);
        self.is_on()
            && self.kinds.is_none_or(|is_wanted| is_wanted(kind))
            && (self.only.is_empty()
                || self.only.iter().any(|&only| only == subject || departs(only)))
    }

    /// Turns the log off, and gives what [`Self::resume`] needs to turn it on again.
    #[inline(always)]
    pub fn hush(&mut self) -> usize {
        if self.is_on() { std::mem::take(&mut self.room) } else { 0 }
    }

    #[inline(always)]
    pub fn resume(&mut self, room: usize) {
        if room > 0 {
            self.room = room;
        }
    }

    pub fn into_events(self) -> Vec<Event> {
        self.events
    }
}
