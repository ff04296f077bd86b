//! Programs in the inspector, and stepping through them.

use serde::Serialize;
use serde_wasm_bindgen::from_value;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::engine::Simulation;
use crate::lab::steps::{Halt, Midway, Stepper};
use crate::scene::Tick;
use crate::wasm::session::Session;
use crate::wasm::to_js;

#[wasm_bindgen]
pub struct StepTask {
    stepper: Stepper,
    midway: Option<Box<Midway>>,
}

#[derive(Serialize, Tsify)]
struct StepEnd {
    /// The tick in which it halts.
    tick: Tick,
    #[tsify(type = r#""within" | "reached" | "asked" | "stopped" | "left""#)]
    how: &'static str,
    /// Within a tick, the one whose line is next.
    runner: Option<u32>,
}

#[wasm_bindgen]
impl StepTask {
    pub fn now(&self) -> Tick {
        self.stepper.now()
    }

    #[wasm_bindgen(unchecked_return_type = "StepEnd | null")]
    pub fn advance(&mut self, budget: u32) -> JsValue {
        to_js(&self.stepper.advance(budget).map(|halt| {
            let (tick, how, runner) = match &halt {
                Halt::Within(midway) => (midway.tick + 1, "within", Some(midway.next.runner)),
                Halt::Reached(tick) => (*tick, "reached", None),
                Halt::Asked(tick) => (*tick, "asked", None),
                Halt::Stopped(tick) => (*tick, "stopped", None),
                Halt::Left(tick) => (*tick, "left", None),
            };
            if let Halt::Within(midway) = halt {
                self.midway = Some(midway);
            }
            StepEnd { tick, how, runner }
        }))
    }
}

#[wasm_bindgen]
impl Session {
    pub fn step_task(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Goal")] goal: JsValue,
    ) -> Result<StepTask, JsValue> {
        let stepper = Stepper::new(self.simulation(), self.midway(), from_value(goal)?);
        Ok(StepTask { stepper, midway: None })
    }

    /// From the tick before it, the session draws and inspects the moment that the task found.
    pub fn enter_tick(&mut self, task: &mut StepTask) {
        self.midway = task.midway.take();
    }

    pub fn leave_tick(&mut self) {
        self.midway = None;
    }

    /// Those of the board in play.
    #[wasm_bindgen(unchecked_return_type = "Runner[]")]
    pub fn runners(&self) -> JsValue {
        to_js(&self.shown().world().runners())
    }

    /// The first of those that programs work with. A runner's own and those that it names lead.
    #[wasm_bindgen(unchecked_return_type = "[string, Reading][]")]
    pub fn program_counters(&self, runner: Option<u32>, most: usize) -> JsValue {
        let mut counters = self.shown().world().program_counters(runner);
        counters.truncate(most);
        to_js(&counters)
    }
}

impl Session {
    /// What is drawn and inspected.
    pub(in crate::wasm) fn shown(&self) -> &Simulation {
        self.midway().map_or(self.simulation(), |midway| &midway.simulation)
    }

    fn midway(&self) -> Option<&Midway> {
        self.midway.as_deref().filter(|midway| midway.tick == self.now())
    }
}
