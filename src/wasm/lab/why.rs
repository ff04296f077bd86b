//! Histories, a tick's log, the scrubber's marks, and run until.

use serde::Serialize;
use serde_wasm_bindgen::from_value;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::games;
use crate::lab::marks::Marks;
use crate::lab::watch::{Sighting, Watch};
use crate::lab::why::{Reasons, TickLog, Trace};
use crate::scene::{Scene, SceneError, Statement, Tick};
use crate::wasm::session::Session;
use crate::wasm::to_js;

#[wasm_bindgen]
pub struct HistoryTask(Trace);

#[wasm_bindgen]
impl HistoryTask {
    pub fn advance(&mut self, session: &Session, budget: u32, rows: usize) -> bool {
        self.0.advance(&session.timeline, budget, rows)
    }

    #[wasm_bindgen(unchecked_return_type = "Row[]")]
    pub fn rows(&self) -> JsValue {
        to_js(&self.0.rows())
    }

    /// The latest tick that is still to be read, unless the history is complete.
    pub fn unread(&self) -> Option<Tick> {
        self.0.unread()
    }
}

#[wasm_bindgen]
pub struct ReasonsTask(Reasons);

#[wasm_bindgen]
impl ReasonsTask {
    pub fn advance(&mut self, budget: u32) -> bool {
        self.0.advance(budget)
    }

    #[wasm_bindgen(unchecked_return_type = "Reason[]")]
    pub fn found(&self) -> JsValue {
        to_js(&self.0.found())
    }
}

#[wasm_bindgen]
impl Session {
    pub fn history_task(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Subject")] subject: JsValue,
        follows_moves: bool,
    ) -> Result<HistoryTask, JsValue> {
        Ok(HistoryTask(Trace::new(&self.timeline, from_value(subject)?, follows_moves)))
    }

    pub fn reasons_task(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Subject")] subject: JsValue,
    ) -> Result<ReasonsTask, JsValue> {
        Ok(ReasonsTask(Reasons::new(&self.timeline, from_value(subject)?)))
    }

    pub fn tick_log_task(&self, limit: usize, with_routine: bool) -> TickLogTask {
        TickLogTask(TickLog::new(&self.timeline, limit, with_routine))
    }

    pub fn marks_task(&self) -> MarksTask {
        MarksTask(Marks::default())
    }

    pub fn watch_task(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Condition")] condition: JsValue,
    ) -> Result<WatchTask, JsValue> {
        Ok(WatchTask(Watch::new(self.simulation(), from_value(condition)?)))
    }

    /// For each written definition: its first line as entries count it, then as it is in the text.
    /// Painting and settings add lines to the text without its being read again.
    pub fn definition_lines(&self) -> Result<Vec<u32>, SceneError> {
        let starts = |scene: &Scene| {
            let lines = scene.lines.iter();
            let lines = lines.filter(|line| matches!(line.statement, Statement::Definition(_)));
            Vec::from_iter(lines.map(|line| line.number))
        };
        let pairs =
            starts(self.timeline.scene()).into_iter().zip(starts(&games::parse(&self.text())?));
        Ok(pairs.flat_map(<[u32; 2]>::from).collect())
    }
}

#[wasm_bindgen]
pub struct TickLogTask(TickLog);

#[wasm_bindgen]
impl TickLogTask {
    #[wasm_bindgen(unchecked_return_type = "Entry[] | null")]
    pub fn advance(&mut self, budget: u32) -> JsValue {
        to_js(&self.0.advance(budget))
    }
}

#[wasm_bindgen]
pub struct MarksTask(Marks);

#[wasm_bindgen]
impl MarksTask {
    pub fn advance(&mut self, session: &Session, budget: u32) -> bool {
        self.0.advance(&session.timeline, budget)
    }

    #[wasm_bindgen(unchecked_return_type = "Mark[]")]
    pub fn all(&self, session: &Session) -> JsValue {
        to_js(&self.0.all(&session.timeline))
    }
}

#[wasm_bindgen]
pub struct WatchTask(Watch);

#[derive(Serialize, Tsify)]
struct Ending {
    tick: Tick,
    sentence: Option<String>,
}

#[wasm_bindgen]
impl WatchTask {
    pub fn now(&self) -> Tick {
        self.0.now()
    }

    #[wasm_bindgen(unchecked_return_type = "Ending | null")]
    pub fn advance(&mut self, budget: u32) -> JsValue {
        let sighting = self.0.advance(budget);
        self.ending(sighting)
    }

    /// Asks about the tick that the session has just played.
    #[wasm_bindgen(unchecked_return_type = "Ending | null")]
    pub fn follow(&mut self, session: &Session) -> JsValue {
        let sighting = self.0.follow(&session.timeline);
        self.ending(sighting)
    }

    fn ending(&self, sighting: Sighting) -> JsValue {
        let sentence = match sighting {
            Sighting::NotYet => return JsValue::NULL,
            Sighting::Met(sentence) => Some(sentence),
            Sighting::Never => None,
        };
        to_js(&Ending { tick: self.now(), sentence })
    }
}
