//! "Show its rules".

use wasm_bindgen::prelude::*;

use super::Session;
use crate::wasm::to_js;

#[wasm_bindgen]
impl Session {
    /// The lines to add to the scene that state this element's rules, or why there are none.
    #[wasm_bindgen(unchecked_return_type = "AsRules")]
    pub fn as_rules(&self, element: &str) -> JsValue {
        to_js(&self.simulation().as_rules(element))
    }
}
