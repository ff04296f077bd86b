//! The playground's tools. Each long task is an object that the page advances in slices.

mod claims;
mod compare;
mod odds;
mod why;

use wasm_bindgen::prelude::*;

use super::session::Session;
use crate::lab::variants::Variation;
use crate::scene::SceneError;

#[wasm_bindgen]
impl Session {
    /// Goes back to tick 0 with a setting changed for the whole run. No value removes its lines.
    pub fn vary(&mut self, name: &str, value: Option<String>) -> Result<(), SceneError> {
        self.timeline.vary(&Variation::parse(
            self.simulation().catalogue(),
            name,
            value.as_deref(),
        )?)
    }
}
