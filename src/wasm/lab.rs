//! The playground's tools. Each long task is an object that the page advances in slices.

mod claims;
mod compare;
mod odds;
mod why;

use wasm_bindgen::prelude::*;

use super::session::Session;
use crate::lab::timeline::Variation;
use crate::scene::SceneError;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("lab/types.d.ts");

#[wasm_bindgen]
impl Session {
    /// Goes back to tick 0 with a setting changed for the whole run. No value removes its lines.
    pub fn vary(&mut self, name: &str, value: Option<String>) -> Result<(), SceneError> {
        self.timeline.vary(&Variation::parse(self.simulation().game(), name, value.as_deref())?)
    }
}
