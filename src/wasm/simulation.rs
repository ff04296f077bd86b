//! What the package's public class is made of. `www/module/tickscope.ts` checks the arguments
//! and shapes the results, which costs less there than here.

mod events;
mod reports;

use wasm_bindgen::prelude::*;

use super::to_js;
use crate::catalogue::Element;
use crate::engine::{State, Timeline, View};
use crate::geometry::{Point, Rect};
use crate::lab::claims;
use crate::link::{Link, Readable};
use crate::ruleset::Window;
use crate::scene::{Edit, SceneError, Statement, Tick};
use crate::screen::cp437;
use crate::{games, limits, text};

#[wasm_bindgen]
pub struct Run {
    /// Only a seek leaves snapshots in it, so a run that never goes back pays for none.
    timeline: Timeline,
    /// Whether the scene may hold play that is yet to come.
    has_recording: bool,
    /// The state before the last tick, if it has been kept.
    before: Option<State>,
    /// Whether the last tick's events were asked for, as the next one's then will be.
    keeps_before: bool,
    /// What a link had to say as it was opened.
    link_notice: Option<String>,
}

#[wasm_bindgen]
impl Run {
    #[wasm_bindgen(constructor)]
    pub fn new(scene: &str) -> Result<Run, SceneError> {
        Ok(Self {
            timeline: Timeline::of(games::parse(scene)?)?,
            has_recording: true,
            before: None,
            keeps_before: false,
            link_notice: None,
        })
    }

    pub fn from_link(link: &str, gallery_text: Option<String>) -> Result<Run, SceneError> {
        if let Some(readable) = Readable::read(link).filter(|_| !Link::is_link(link)) {
            let name = text::printable(&readable.name);
            let gallery_text = gallery_text.ok_or_else(|| {
                refusal(format!(
                    "this link only names the gallery's scene: give the text of scenes/{name}.scene as a second argument"
                ))
            })?;
            let opened = readable.open(&gallery_text).map_err(refusal)?;
            let mut run = Self::new(&opened.text)?;
            run.tick(opened.tick.unwrap_or(0));
            run.link_notice = opened.notice;
            return Ok(run);
        }
        let link = Link::read(link).map_err(|error| refusal(error.to_string()))?;
        let mut run = Self::new(&link.text)?;
        run.tick(link.tick);
        run.link_notice = link.change_in(run.simulation());
        Ok(run)
    }

    pub fn tick_limit() -> Tick {
        limits::TICKS
    }

    /// JavaScript's own way may have an exponent.
    pub fn write_number(number: f64) -> String {
        text::write_number(number)
    }

    pub fn tick(&mut self, count: Tick) {
        let simulation = &mut self.timeline.simulation;
        let last = simulation.now().saturating_add(count);
        if count > 0 && simulation.run_to(last - 1).is_ok() && simulation.stopped().is_none() {
            self.before =
                std::mem::take(&mut self.keeps_before).then(|| simulation.state().clone());
            // The cause of a stop is kept in the state.
            let _ = simulation.tick();
        }
    }

    pub fn seek(&mut self, tick: Tick) {
        self.has_recording |= tick < self.now();
        self.before = None;
        self.timeline.seek(tick, u32::MAX);
    }

    pub fn set_cell(&mut self, x: i32, y: i32, thing: &str) -> Result<(), SceneError> {
        let thing = text::parse_thing(self.simulation().catalogue(), thing)?;
        self.edit(Edit::Put(Point::new(x, y), thing))
    }

    pub fn set_setting(&mut self, name: &str, value: &str) -> Result<(), SceneError> {
        let (setting, value) = text::parse_setting(self.simulation().catalogue(), name, value)?;
        self.edit(Edit::Set(setting.field.name, value))
    }

    pub fn set_keys(&mut self, keys: &str) -> Result<(), SceneError> {
        let keys = text::parse_keys(self.simulation().catalogue(), keys)?;
        let next = self.now() + 1;
        let mut is_change = self.simulation().keys_during(next) != keys;
        if is_change {
            self.simulation().check_editable()?;
        }
        // Taking over reads every line, which is too slow for each tick of a long run.
        if std::mem::take(&mut self.has_recording) {
            self.timeline.take_over(keys);
            self.timeline.snapshots.forget_from(next);
            is_change |= self.timeline.take_dropped().is_some();
        } else if is_change {
            self.timeline.simulation.append(Statement::Input(next, keys));
        }
        if is_change {
            self.timeline.simulation.end_notes();
        }
        Ok(())
    }

    pub fn choose(&mut self, answer: u16) -> Result<(), SceneError> {
        let (tick, window) = self.open_window()?;
        if answer != 0 && !window.lines.iter().any(|line| line.answer == Some(answer)) {
            let cause =
                format!("{answer} is the answer of none of this window's lines; 0 closes it");
            return Err(refusal(cause));
        }
        self.answer(tick, Statement::Choice(tick, answer), answer == 0);
        Ok(())
    }

    pub fn reply(&mut self, text: &str) -> Result<(), SceneError> {
        let (tick, window) = self.open_window()?;
        if !window.takes_text {
            return Err(refusal("this window takes no text: give the number of an answer"));
        }
        self.answer(tick, Statement::Reply(tick, cp437::encode_roughly(text)), text.is_empty());
        Ok(())
    }

    pub fn set_view(&mut self, x: i32, y: i32, width: i32, height: i32, overview: bool) {
        let (cells, cell) = (Rect::new(x, y, width, height), self.simulation().catalogue().cell);
        let view =
            if overview { View::Overview(cells) } else { View::Pixels(cells.to_pixels(cell)) };
        self.timeline.simulation.set_view(Some(view));
    }

    pub fn framebuffer_ptr(&mut self) -> *const u8 {
        self.timeline.simulation.draw().rgba().as_ptr()
    }

    pub fn now(&self) -> Tick {
        self.timeline.now()
    }

    #[wasm_bindgen(unchecked_return_type = "Observation")]
    pub fn observe(&self) -> JsValue {
        to_js(&self.simulation().observe())
    }

    #[wasm_bindgen(unchecked_return_type = "Verdict[]")]
    pub fn claims(&self) -> Result<JsValue, SceneError> {
        Ok(to_js(&claims::check(self.timeline.scene().clone())?))
    }

    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn notices(&self) -> JsValue {
        let mut notices = self.simulation().world().notices();
        notices.extend(self.link_notice.clone());
        to_js(&notices)
    }

    pub fn to_scene(&self) -> String {
        self.simulation().to_scene()
    }

    pub fn to_link(&self, base: &str) -> String {
        Link::to(self.simulation()).url(base)
    }
}

impl Run {
    fn simulation(&self) -> &crate::Simulation {
        self.timeline.simulation()
    }

    fn element(&self, id: u16) -> Element {
        let element = self.simulation().catalogue().element_by_id(id);
        *element.expect("a board holds only the catalogue's elements")
    }

    fn edit(&mut self, edit: Edit) -> Result<(), SceneError> {
        self.timeline.edit(edit)?;
        self.timeline.simulation.end_notes();
        Ok(())
    }

    fn answer(&mut self, tick: Tick, answer: Statement, only_closes: bool) {
        let now = self.now();
        self.timeline.simulation.append(answer);
        self.timeline.snapshots.forget_from(tick);
        self.timeline.seek(tick - 1, u32::MAX);
        if !only_closes {
            self.timeline.simulation.end_notes();
        }
        self.timeline.seek(now, u32::MAX);
    }

    /// The first that has no answer, of the last tick or else of the next.
    fn open_window(&self) -> Result<(Tick, Window), SceneError> {
        let unanswered = |run: &crate::Simulation| {
            Some((run.now(), run.opened_windows().get(run.answer_count(run.now()))?.clone()))
        };
        let open = unanswered(self.simulation()).or_else(|| {
            let mut trial = self.simulation().clone();
            trial.tick().ok()?;
            unanswered(&trial)
        });
        open.ok_or_else(|| {
            refusal("there is no window to answer: neither the last tick nor the next opens one")
        })
    }
}

fn refusal(cause: impl Into<String>) -> SceneError {
    SceneError::on_line(0, cause.into())
}
