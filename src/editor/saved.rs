//! The undo history as plain data, which a page can store and give back.

use serde::{Deserialize, Serialize};

use super::Editing;
use super::history::{BUDGET_BYTES, History, Step};
use super::switches::Flip;
use crate::limits;
use crate::scene::Tick;

const VERSION: u32 = 1;
/// Both are for undo and redo together.
const MOST_STEPS: usize = 200;
const MOST_BYTES: usize = 4 << 20;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SavedHistory {
    version: u32,
    /// The nearest to the present come first, in both.
    past: Vec<SavedStep>,
    future: Vec<SavedStep>,
    flips: Vec<Flip>,
}

/// A text, as a change to that of the step before it in the list.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct SavedStep {
    /// How many bytes stay at the start, and at the end.
    head: usize,
    tail: usize,
    middle: String,
    tick: Tick,
    furthest: Tick,
}

impl Editing<'_> {
    /// The steps nearest to the present, as many as fit.
    pub fn save_history(&mut self) -> SavedHistory {
        let text = self.editor.text(self.timeline);
        let history = &mut self.editor.history;
        history.settle(&text);
        let [past, future] = [&history.past, &history.future].map(|steps| pack(steps));
        SavedHistory { version: VERSION, past, future, flips: self.editor.flips.clone() }
    }

    /// Tells whether it could be read. If not, the history stays as it is.
    pub fn restore_history(&mut self, saved: SavedHistory) -> bool {
        let (VERSION, Some(past), Some(future)) =
            (saved.version, unpack(&saved.past), unpack(&saved.future))
        else {
            return false;
        };
        self.editor.history = History { past, future, mark: Some(self.step()) };
        self.editor.flips = saved.flips;
        true
    }
}

fn pack(steps: &[Step]) -> Vec<SavedStep> {
    let (mut before, mut bytes) = ("", 0);
    let packed =
        steps.iter().rev().take(MOST_STEPS / 2).map_while(|Step { text, tick, furthest }| {
            let head = shared_bytes(before.chars(), text.chars());
            let tail = shared_bytes(before[head..].chars().rev(), text[head..].chars().rev());
            let middle = &text[head..text.len() - tail];
            (before, bytes) = (text, bytes + middle.len());
            let (tick, furthest) = (*tick, *furthest);
            (bytes <= MOST_BYTES / 2).then(|| SavedStep {
                head,
                tail,
                middle: middle.into(),
                tick,
                furthest,
            })
        });
    packed.collect()
}

fn unpack(saved: &[SavedStep]) -> Option<Vec<Step>> {
    let (mut steps, mut bytes) = (Vec::<Step>::new(), 0);
    for step in saved.iter().take(MOST_STEPS) {
        let before = steps.last().map_or("", |step| &step.text);
        let tail = before.get(before.len().checked_sub(step.tail)?..)?;
        let text = [before.get(..step.head)?, &step.middle, tail].concat();
        bytes += text.len();
        if bytes > BUDGET_BYTES {
            break;
        }
        let [tick, furthest] = [step.tick, step.furthest].map(|tick| tick.min(limits::TICKS));
        steps.push(Step { text: text.into(), tick, furthest });
    }
    steps.reverse();
    Some(steps)
}

fn shared_bytes(one: impl Iterator<Item = char>, other: impl Iterator<Item = char>) -> usize {
    one.zip(other).take_while(|(one, other)| one == other).map(|(one, _)| one.len_utf8()).sum()
}
