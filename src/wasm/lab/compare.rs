//! A second session that shadows the first, and how the two differ.

use wasm_bindgen::prelude::*;

use crate::geometry::Rect;
use crate::lab::compare::{Differences, Search, unlike_cells, unmatched_things};
use crate::lab::variants::{Variation, without_changes};
use crate::scene::{SceneError, Tick};
use crate::wasm::session::Session;
use crate::wasm::to_js;

#[wasm_bindgen]
impl Session {
    /// Takes another's scene with a setting or the seed changed, going back only as far as it must.
    /// `rules` and `game` stand for the game's own rules, in place of the scene's `change` blocks.
    pub fn shadow(&mut self, other: &Session, name: &str, value: &str) -> Result<(), SceneError> {
        if (name, value) == ("rules", "game") {
            return self.timeline.adopt(without_changes(other.timeline.scene())?);
        }
        let variation = Variation::parse(other.simulation().catalogue(), name, Some(value))?;
        self.timeline.adopt(variation.of(other.timeline.scene()))
    }

    pub fn difference_task(&self, other: &Session) -> Result<DifferenceTask, SceneError> {
        let [own, other] = [self, other].map(|session| session.timeline.scene().clone());
        Search::new(own, other).map(DifferenceTask)
    }

    /// It reads both boards whole.
    #[wasm_bindgen(unchecked_return_type = "Differences")]
    pub fn differences(&self, other: &Session) -> JsValue {
        to_js(&Differences::between(self.simulation(), other.simulation()))
    }

    /// For each cell of an area: 0 if it is the same, 1 if only its fields differ, and else 2.
    pub fn unlike_cells(
        &self,
        other: &Session,
        x: i32,
        y: i32,
        width: i32,
        height: i32,
    ) -> Vec<u8> {
        let area = Rect::new(x, y, width, height);
        unlike_cells(self.simulation(), other.simulation(), area).map(|cell| cell as u8).collect()
    }

    /// The pixels of this run's loose things that are elsewhere in the other, or not in it.
    #[wasm_bindgen(unchecked_return_type = "Rect[]")]
    pub fn unmatched_things(&self, other: &Session) -> JsValue {
        to_js(&unmatched_things(self.simulation(), other.simulation()))
    }
}

#[wasm_bindgen]
pub struct DifferenceTask(Search);

#[wasm_bindgen]
impl DifferenceTask {
    pub fn advance(&mut self, last: Tick, budget: u32) -> bool {
        self.0.advance(last, budget)
    }

    #[wasm_bindgen(unchecked_return_type = "FirstDifference")]
    pub fn first(&self) -> JsValue {
        to_js(&self.0.first())
    }
}
