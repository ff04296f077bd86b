//! The part of a log that follows programs from line to line.

use std::any::Any;
use std::sync::Arc;

use super::{EventKind, Log};
use crate::ruleset::{Probe, Quote, Site, World};

/// In one subject's log. More would crowd out what the lines did.
const MOST_LINES_TOLD: usize = 256;

#[derive(Debug, Default)]
pub(super) struct Lines {
    quotes: bool,
    pub running: Option<Arc<Quote>>,
    probe: Option<Box<dyn Probe>>,
}

impl Log {
    /// Each event will have the program's line that brought it about.
    pub fn quoting(mut self) -> Self {
        self.lines.quotes = true;
        self
    }

    /// A log that keeps no event.
    pub fn probing(probe: impl Probe) -> Self {
        let mut log = Self::of_kinds(1, |_| false);
        log.lines.probe = Some(Box::new(probe));
        log
    }

    pub fn into_probe<P: Probe>(self) -> Option<Box<P>> {
        (self.lines.probe? as Box<dyn Any>).downcast().ok()
    }

    /// The world must be whole, with the program at this line.
    pub fn before_line(&mut self, site: Site, world: &dyn World, quote: &dyn Fn() -> Quote) {
        if let Some(probe) = &mut self.lines.probe {
            probe.before_line(site, world);
        }
        if self.lines.quotes && self.is_on() {
            let quote = quote();
            self.leave_program();
            if self.only.is_empty() || self.events.len() < MOST_LINES_TOLD {
                self.report(quote.runner.subject, EventKind::Routine, || quote.clone());
            }
            self.lines.running = Some(Arc::new(quote));
        }
    }

    /// What happens from here on is no line's doing.
    pub fn leave_program(&mut self) {
        self.lines.running = None;
    }
}
