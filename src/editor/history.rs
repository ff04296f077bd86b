//! Undo and redo. A step is a whole text and a tick, since all else follows from those.

use std::sync::Arc;

use crate::scene::Tick;

pub(super) const BUDGET_BYTES: usize = 32 << 20;

#[derive(Default)]
pub(super) struct History {
    /// The nearest to the present come last, in both.
    pub past: Vec<Step>,
    pub future: Vec<Step>,
    /// The last checkpoint. It is a step only once the text has changed, so that an edit which
    /// is refused, or does nothing, leaves undo and redo as they were.
    pub mark: Option<Step>,
}

#[derive(Clone)]
pub(super) struct Step {
    pub text: Arc<str>,
    pub tick: Tick,
    pub furthest: Tick,
}

impl History {
    pub fn checkpoint(&mut self, present: Step) {
        self.settle(&present.text);
        self.mark = Some(present);
    }

    pub fn can_undo(&self, text: impl FnOnce() -> String) -> bool {
        !self.past.is_empty() || self.has_changed(text)
    }

    pub fn can_redo(&self, text: impl FnOnce() -> String) -> bool {
        !self.future.is_empty() && !self.has_changed(text)
    }

    pub fn undo(&mut self, present: Step) -> Option<Step> {
        self.settle(&present.text);
        self.mark = Some(self.past.pop()?);
        self.future.push(present);
        self.mark.clone()
    }

    pub fn redo(&mut self, present: Step) -> Option<Step> {
        self.settle(&present.text);
        self.mark = Some(self.future.pop()?);
        self.past.push(present);
        self.mark.clone()
    }

    /// Makes a step of the last checkpoint, if the text has changed since.
    pub fn settle(&mut self, text: &str) {
        let Some(mark) = self.mark.take_if(|mark| *mark.text != *text) else { return };
        self.future.clear();
        let mut bytes = mark.text.len();
        let too_old = self.past.iter().rposition(|step| {
            bytes += step.text.len();
            bytes > BUDGET_BYTES
        });
        self.past.drain(..too_old.map_or(0, |last| last + 1));
        self.past.push(mark);
    }

    fn has_changed(&self, text: impl FnOnce() -> String) -> bool {
        self.mark.as_ref().is_some_and(|mark| *mark.text != text())
    }
}
