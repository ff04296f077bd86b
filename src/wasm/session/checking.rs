//! Checks a scene's claims, in slices.

use wasm_bindgen::prelude::*;

#[cfg(feature = "lab")]
use super::Session;
use crate::games;
use crate::lab::claims::Checker;
use crate::scene::SceneError;
use crate::wasm::to_js;

#[wasm_bindgen]
pub struct ClaimsTask(Checker);

#[cfg(feature = "lab")]
#[wasm_bindgen]
impl Session {
    pub fn claims_task(&self) -> Result<ClaimsTask, SceneError> {
        Checker::new(self.timeline.scene().clone()).map(ClaimsTask)
    }
}

#[wasm_bindgen]
impl ClaimsTask {
    pub fn of_text(text: &str) -> Result<ClaimsTask, SceneError> {
        Checker::new(games::parse(text)?).map(Self)
    }

    pub fn advance(&mut self, budget: u32) -> bool {
        self.0.advance(budget)
    }

    #[wasm_bindgen(unchecked_return_type = "Verdict[]")]
    pub fn verdicts(&self) -> JsValue {
        to_js(&self.0.verdicts())
    }
}
