//! A scene's notes, a page at a time: it may have a million.

use std::collections::BTreeMap;

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::Session;
use crate::scene::Tick;
use crate::wasm::to_js;

#[derive(Serialize, Tsify)]
struct NotePage<'a> {
    notes: Vec<Note<'a>>,
    /// How many come before these.
    start: usize,
    total: usize,
    /// The ticks at which the pages before and after begin.
    earlier: Option<Tick>,
    later: Option<Tick>,
}

#[derive(Clone, Copy, Serialize, Tsify)]
struct Note<'a> {
    tick: Tick,
    text: &'a str,
}

#[wasm_bindgen]
impl Session {
    /// The page that has the note of a tick, or else of now. Of several at a tick the last counts.
    #[wasm_bindgen(unchecked_return_type = "NotePage")]
    pub fn notes(&self, length: usize, tick: Option<Tick>) -> JsValue {
        let (length, tick) = (length.max(1), tick.unwrap_or(self.now()));
        let notes = BTreeMap::from_iter(self.timeline.scene().notes());
        let all = Vec::from_iter(notes.into_iter().map(|(tick, text)| Note { tick, text }));
        let current = all.partition_point(|note| note.tick <= tick).saturating_sub(1);
        let start = current - current % length;
        let tick_at = |place: Option<usize>| Some(all.get(place?)?.tick);
        to_js(&NotePage {
            notes: all.iter().skip(start).take(length).copied().collect(),
            start,
            total: all.len(),
            earlier: tick_at(start.checked_sub(length)),
            later: tick_at(start.checked_add(length)),
        })
    }
}
