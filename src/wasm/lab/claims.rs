//! Checks, proposes and removes claims.

use wasm_bindgen::prelude::*;

use crate::lab::claims::Checker;
use crate::lab::proposals::true_claims;
use crate::scene::{SceneError, Tick};
use crate::text::write_claim;
use crate::wasm::session::Session;
use crate::wasm::to_js;

#[wasm_bindgen]
pub struct ClaimsTask(Checker);

#[wasm_bindgen]
impl ClaimsTask {
    #[wasm_bindgen(constructor)]
    pub fn new(session: &Session) -> Result<ClaimsTask, SceneError> {
        Checker::new(session.timeline.scene().clone()).map(Self)
    }

    pub fn advance(&mut self, budget: u32) -> bool {
        self.0.advance(budget)
    }

    #[wasm_bindgen(unchecked_return_type = "Verdict[]")]
    pub fn verdicts(&self) -> JsValue {
        to_js(&self.0.verdicts())
    }
}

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
