//! Each worker runs seeds with one `Odds`, and the page adds their outcomes to another.

use js_sys::{Int32Array, Uint16Array};
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::{from_value, preserve};
use wasm_bindgen::prelude::*;

use crate::engine::parting;
use crate::games;
use crate::lab::odds::{Extras, Outcome, Plan, Stopped, Tally};
use crate::lab::variants::Variation;
use crate::scene::{Scene, SceneError, Tick};
use crate::text::print;
use crate::wasm::session::Session;
use crate::wasm::to_js;

#[wasm_bindgen]
pub struct Odds(Tally);

/// An outcome as it crosses between threads, where typed arrays are copied in one piece.
#[derive(Serialize, Deserialize)]
enum Posted {
    Ended(#[serde(with = "preserve")] Int32Array, #[serde(with = "preserve")] Uint16Array),
    Stopped(Stopped),
}

#[wasm_bindgen]
impl Odds {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, ticks: Tick) -> Result<Odds, SceneError> {
        let extras = Extras { over_time: true, heat_map: true };
        Ok(Self(Tally::new(Plan::new(games::parse(text)?, ticks, extras)?)))
    }

    /// The outcome, for `add`.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn run(&self, number: u32) -> JsValue {
        to_js(&match self.0.plan().run(number) {
            Ok(Outcome { readings, cells }) => Posted::Ended(readings[..].into(), cells[..].into()),
            Err(stopped) => Posted::Stopped(stopped),
        })
    }

    pub fn add(
        &mut self,
        number: u32,
        #[wasm_bindgen(unchecked_param_type = "unknown")] outcome: JsValue,
    ) -> Result<(), JsValue> {
        let outcome = match from_value(outcome)? {
            Posted::Ended(readings, cells) => {
                Ok(Outcome { readings: readings.to_vec(), cells: cells.to_vec() })
            }
            Posted::Stopped(stopped) => Err(stopped),
        };
        self.0.add(number, outcome);
        Ok(())
    }

    /// Whether the session's scene would give these odds too.
    pub fn is_of(&self, session: &Session) -> bool {
        let (plan, scene) = (self.0.plan(), self.undrawn(session));
        let own = Variation::Seed(scene.seed()).of(plan.scene());
        parting(&own, &scene).is_none_or(|tick| tick > plan.ticks())
    }

    /// The session's text for further odds: opening a run must not fix what was drawn for it.
    pub fn next_text(&self, session: &Session) -> String {
        print(&self.undrawn(session))
    }

    /// Takes the session to tick 0 of the run with this seed.
    pub fn open(&self, session: &mut Session, seed: u32) -> Result<(), SceneError> {
        let plan = self.0.plan();
        let mut scene =
            if self.is_of(session) { session.timeline.scene() } else { plan.scene() }.clone();
        plan.draw().apply(&mut scene, seed);
        session.timeline.load(scene)
    }

    /// How the run with this seed starts, in words.
    pub fn describe(&self, seed: u32) -> String {
        self.0.plan().draw().describe(seed)
    }

    /// What the original rolls as play starts, but this scene sets.
    pub fn fixed(&self) -> Vec<String> {
        self.0.plan().draw().fixed.iter().copied().map(String::from).collect()
    }

    #[wasm_bindgen(unchecked_return_type = "Report")]
    pub fn report(&self) -> JsValue {
        to_js(&self.0.report())
    }

    /// Of the element or the counter with this name.
    #[wasm_bindgen(unchecked_return_type = "Sample[]")]
    pub fn over_time(&self, name: &str) -> JsValue {
        to_js(&self.0.over_time(Some(name)))
    }

    #[wasm_bindgen(unchecked_return_type = "HeatMap")]
    pub fn heat_map(&self, element: u16) -> JsValue {
        to_js(&self.0.heat_map(element))
    }
}

impl Odds {
    fn undrawn(&self, session: &Session) -> Scene {
        let mut scene = session.timeline.scene().clone();
        self.0.plan().draw().withdraw(&mut scene);
        scene
    }
}
