//! Each worker runs seeds with one `Odds`, and the page adds their outcomes to another.

use js_sys::{Int32Array, Uint16Array};
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::{from_value, preserve};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::engine::{parting, weight};
use crate::games;
use crate::lab::odds::{Answers, Extras, Outcome, Plan, Stopped, Tally};
use crate::lab::sweep::sweep;
use crate::lab::variants::Variation;
use crate::scene::{Scene, SceneError, Tick};
use crate::text::{parse_claim, print};
use crate::wasm::session::Session;
use crate::wasm::to_js;

#[wasm_bindgen]
pub struct Odds(Tally);

/// An outcome as it crosses between threads, where typed arrays are copied in one piece.
#[derive(Serialize, Deserialize)]
enum Posted {
    Ended(#[serde(with = "preserve")] Int32Array, #[serde(with = "preserve")] Uint16Array, Answers),
    Stopped(Stopped, Answers),
}

#[derive(Serialize, Tsify)]
struct SweptScene {
    value: f64,
    text: String,
}

/// These make what the page keeps where its session is: on its own thread, or in a worker.
#[wasm_bindgen]
impl Session {
    pub fn odds(
        &self,
        text: &str,
        ticks: Tick,
        wanted: Option<String>,
    ) -> Result<Odds, SceneError> {
        Odds::new(text, ticks, wanted)
    }

    /// A scene's text for each of several values of a number.
    #[wasm_bindgen(unchecked_return_type = "SweptScene[]")]
    pub fn sweep(
        &self,
        text: &str,
        name: &str,
        from: &str,
        to: &str,
    ) -> Result<JsValue, SceneError> {
        let scenes = sweep(&games::parse(text)?, name, [from, to])?.into_iter();
        let swept = scenes.map(|(value, scene)| SweptScene { value, text: print(&scene) });
        Ok(to_js(&Vec::from_iter(swept)))
    }

    pub fn weight(&self) -> Result<f64, SceneError> {
        Ok(weight(self.timeline.scene())? as f64)
    }
}

#[wasm_bindgen]
impl Odds {
    /// `wanted` is an outcome to ask about, in the words of a claim.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, ticks: Tick, wanted: Option<String>) -> Result<Odds, SceneError> {
        let extras = Extras { over_time: true, heat_map: true };
        let mut plan = Plan::new(games::parse(text)?, ticks, extras)?;
        if let Some(wanted) = wanted {
            let claim = parse_claim(plan.catalogue(), &wanted)?;
            plan = plan.asking(claim);
        }
        Ok(Self(Tally::new(plan)))
    }

    /// The outcome, for `add`.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn run(&self, number: u32) -> JsValue {
        to_js(&match self.0.plan().run(number) {
            Ok(Outcome { readings, cells, answers }) => {
                Posted::Ended(readings[..].into(), cells[..].into(), answers)
            }
            Err(stopped) => Posted::Stopped(stopped.clone(), stopped.answers),
        })
    }

    pub fn add(
        &mut self,
        number: u32,
        #[wasm_bindgen(unchecked_param_type = "unknown")] outcome: JsValue,
    ) -> Result<(), JsValue> {
        let outcome = match from_value(outcome)? {
            Posted::Ended(readings, cells, answers) => {
                Ok(Outcome { readings: readings.to_vec(), cells: cells.to_vec(), answers })
            }
            Posted::Stopped(stopped, answers) => Err(Stopped { answers, ..stopped }),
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

    /// Takes the session to tick 0 of the run with this seed. Its edits since the odds stay.
    pub fn open(&self, session: &mut Session, seed: u32) -> Result<(), SceneError> {
        let mut scene = session.timeline.scene().clone();
        self.0.plan().draw().apply(&mut scene, seed);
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
