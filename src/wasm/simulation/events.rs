//! What the last tick did, found by comparing the states around it. The games' own log of causes
//! is no part of this build: its sentences are too large a download.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::Run;
use crate::catalogue::Name;
use crate::engine::State;
use crate::geometry::Point;
use crate::ruleset::{Reading, Window, World};
use crate::wasm::to_js;

/// A list of more would take more memory than the board.
const MOST_CHANGES: usize = 100_000;

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum TickEvent<'a> {
    /// A cell shows another element.
    Cell {
        x: i32,
        y: i32,
        from: Name,
        to: Name,
    },
    /// In place of the cells: another board is in play, or over 100,000 have changed.
    Board,
    Counter {
        name: Name,
        from: Reading,
        to: Reading,
    },
    /// `name` is empty where the game's sounds have none.
    Sound {
        number: u16,
        name: &'static str,
    },
    Message {
        text: String,
    },
    /// `answer` is null until the scene or `choose` gives one.
    Window {
        window: &'a Window,
        answer: Option<u16>,
    },
    Stop {
        cause: &'a str,
    },
}

#[wasm_bindgen]
impl Run {
    #[wasm_bindgen(unchecked_return_type = "TickEvent[]")]
    pub fn events(&mut self) -> JsValue {
        self.keeps_before = true;
        let now = self.now();
        if now > 0 && self.before.as_ref().is_none_or(|state| state.tick() + 1 != now) {
            self.timeline.seek(now - 1, u32::MAX);
            self.before = Some(self.simulation().state().clone());
            self.timeline.seek(now, u32::MAX);
        }
        to_js(&self.before.as_ref().map(|state| self.events_since(state)).unwrap_or_default())
    }
}

impl Run {
    fn events_since(&self, before: &State) -> Vec<TickEvent<'_>> {
        let simulation = self.simulation();
        let (before, world) = (before.world(), simulation.world());
        let mut events = self.changed_cells(before).unwrap_or_else(|| vec![TickEvent::Board]);
        for counter in simulation.live_counters() {
            let name = counter.name;
            let (from, to) = (before.counter(&name), world.counter(&name));
            if from != to {
                events.push(TickEvent::Counter { name, from, to });
            }
        }
        for &number in world.sounds() {
            let name = simulation.catalogue().sounds.get(usize::from(number)).unwrap_or(&"");
            events.push(TickEvent::Sound { number, name });
        }
        let text = world.message();
        if !text.is_empty() && text != before.message() {
            events.push(TickEvent::Message { text });
        }
        let answered = simulation.answer_count(self.now());
        for (place, (window, answer)) in simulation.windows().enumerate() {
            events.push(TickEvent::Window { window, answer: (place < answered).then_some(answer) });
        }
        if let Some(stop) = simulation.stopped() {
            events.push(TickEvent::Stop { cause: &stop.0 });
        }
        events
    }

    fn changed_cells(&self, before: &dyn World) -> Option<Vec<TickEvent<'_>>> {
        let world = self.simulation().world();
        if (before.board_index(), before.size()) != (world.board_index(), world.size()) {
            return None;
        }
        let mut events = Vec::new();
        for cell @ Point { x, y } in world.size().bounds().points() {
            let (from, to) = (before.element_at(cell), world.element_at(cell));
            if from != to {
                if events.len() == MOST_CHANGES {
                    return None;
                }
                let (from, to) = (self.element(from).name, self.element(to).name);
                events.push(TickEvent::Cell { x, y, from, to });
            }
        }
        Some(events)
    }
}
