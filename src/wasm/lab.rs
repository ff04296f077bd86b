//! The playground's tools. Each long task is an object that the page advances in slices.

mod claims;
mod compare;
mod find;
mod odds;
mod steps;
mod why;

use wasm_bindgen::prelude::*;

use super::session::Session;
use super::to_js;
use crate::lab::variants::{Variation, course_of, tried};
use crate::scene::SceneError;
use crate::text::parse_setting;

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

    /// Changes a setting from this tick on, even a rule's number.
    pub fn vary_from_now(&mut self, name: &str, value: &str) -> Result<(), SceneError> {
        let (setting, value) = parse_setting(self.simulation().catalogue(), name, value)?;
        self.timeline.vary_from_now(&setting, value)
    }

    #[wasm_bindgen(unchecked_return_type = "Tried[]")]
    pub fn tried(&self) -> JsValue {
        to_js(&tried(self.simulation()))
    }

    /// What a setting is through the whole run, in words.
    pub fn course_of(&self, name: &str) -> Option<String> {
        let setting = self.simulation().catalogue().setting(name)?;
        Some(course_of(self.simulation(), setting))
    }
}
