//! A history as it is read: the latest first, with routine and repetition folded away.

use serde::Serialize;

use super::{Entry, EntryKind};
use crate::scene::Tick;

const MOST_KEPT_IN_A_FOLD: usize = 30;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Row {
    Entry(Entry),
    Fold(Fold),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Fold {
    /// How many entries are like the one above the fold.
    pub repeats: u64,
    pub routine: u64,
    pub first_tick: Tick,
    /// The latest few.
    pub entries: Vec<Entry>,
}

/// Adds an entry that is earlier than all the others.
pub(super) fn push(rows: &mut Vec<Row>, entry: Entry) {
    let is_routine = entry.kind == EntryKind::Routine;
    let is_repeated = |row: &Row| matches!(row, Row::Entry(shown) if are_alike(shown, &entry));
    let shown = rows.iter().rfind(|row| matches!(row, Row::Entry(_)));
    if !is_routine && !shown.is_some_and(is_repeated) {
        return rows.push(Row::Entry(entry));
    }
    if !matches!(rows.last(), Some(Row::Fold(_))) {
        rows.push(Row::Fold(Fold::default()));
    }
    if let Some(Row::Fold(fold)) = rows.last_mut() {
        *(if is_routine { &mut fold.routine } else { &mut fold.repeats }) += 1;
        fold.first_tick = entry.tick;
        if fold.entries.len() < MOST_KEPT_IN_A_FOLD {
            fold.entries.push(entry);
        }
    }
}

/// Events are alike if only their numbers and plurals differ. What the scene did is never folded.
pub(super) fn are_alike(one: &Entry, other: &Entry) -> bool {
    fn words(entry: &Entry) -> impl Iterator<Item = &str> {
        let words = entry.sentence.split(|letter: char| !letter.is_alphabetic());
        words.map(|word| word.trim_end_matches('s')).filter(|word| !word.is_empty())
    }
    let is_event = !matches!(one.kind, EntryKind::Edit | EntryKind::Setting);
    let line = |entry: &Entry| entry.by.as_ref().map(|by| (by.runner.number, by.runner.line));
    is_event && one.kind == other.kind && line(one) == line(other) && words(one).eq(words(other))
}
