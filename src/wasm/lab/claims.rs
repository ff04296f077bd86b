//! Proposes and removes claims.

use wasm_bindgen::prelude::*;

use crate::lab::proposals::true_claims;
use crate::scene::Tick;
use crate::text::write_claim;
use crate::wasm::session::Session;

#[wasm_bindgen]
impl Session {
    /// Words for `add_claim` that are true now, with those about the subject first.
    pub fn true_claims(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Subject | undefined")] subject: JsValue,
    ) -> Result<Vec<String>, JsValue> {
        let claims = true_claims(self.simulation(), serde_wasm_bindgen::from_value(subject)?);
        Ok(claims.iter().map(|claim| write_claim(self.simulation().catalogue(), claim)).collect())
    }

    /// Takes a verdict's tick, and what it expected.
    pub fn remove_claim(&mut self, tick: Tick, words: &str) {
        self.timeline.remove_claim(tick, words);
    }
}
