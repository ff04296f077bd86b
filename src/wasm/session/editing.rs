//! The playground's changes to a scene. A change that throws has changed nothing.
//! After one that gives an `Outcome` or a tick, the page seeks to that tick.

use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

use super::Session;
use crate::editor::{Editing, Outcome};
use crate::geometry::{Point, Rect, Size};
use crate::limits::ration;
use crate::scene::{Claim, SceneError, Statement, Thing, Tick};
use crate::wasm::to_js;
use crate::{engine, games, limits, text};

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(unchecked_return_type = "Catalogue[]")]
    pub fn games() -> JsValue {
        to_js(&games::ALL.iter().map(|game| &game.catalogue).collect::<Vec<_>>())
    }

    /// Whether the ration admits a scene. A wrong one is light.
    pub fn is_light(text: &str) -> bool {
        let before = ration::shortfalls();
        let _ = games::parse(text).and_then(|scene| ration::admit(|| engine::weight(&scene)));
        ration::shortfalls() == before
    }

    pub fn shortfalls() -> u32 {
        ration::shortfalls()
    }

    /// The scene as the printer writes it, which keeps wiki markup out of scripts.
    pub fn plain_text(&self) -> String {
        self.simulation().to_scene()
    }

    /// Takes the text as the author has retyped it. The same board stays at its tick.
    #[wasm_bindgen(unchecked_return_type = "Outcome")]
    pub fn retype(&mut self, text: &str) -> Result<JsValue, JsValue> {
        told(self.editing().retype(text).inspect(|_| self.adopt_notes()))
    }

    /// Sentences about what has been lost since the last call. Undo brings it back.
    pub fn take_notices(&mut self) -> Vec<String> {
        self.editing().take_notices()
    }

    /// The last tick with recorded keys, answers or clicks. A key before it drops the rest.
    pub fn recorded_until(&self) -> Tick {
        self.timeline.recorded_until()
    }

    /// Marks the present as a point that undo returns to. Call it before a stroke or a change.
    pub fn checkpoint(&mut self) {
        self.editing().checkpoint();
    }

    pub fn can_undo(&self) -> bool {
        self.editor.can_undo(&self.timeline)
    }

    pub fn can_redo(&self) -> bool {
        self.editor.can_redo(&self.timeline)
    }

    pub fn undo(&mut self) -> Result<Option<Tick>, SceneError> {
        self.editing().undo().inspect(|_| self.adopt_notes())
    }

    pub fn redo(&mut self) -> Result<Option<Tick>, SceneError> {
        self.editing().redo().inspect(|_| self.adopt_notes())
    }

    pub fn clear_history(&mut self) {
        self.editing().clear_history();
    }

    #[wasm_bindgen(unchecked_return_type = "SavedHistory")]
    pub fn save_history(&mut self) -> JsValue {
        to_js(&self.editing().save_history())
    }

    /// Tells whether it could be read. If not, the history stays as it is.
    pub fn restore_history(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "unknown")] saved: JsValue,
    ) -> bool {
        from_value(saved).is_ok_and(|saved| self.editing().restore_history(saved))
    }

    /// Puts a thing in cells given as x, y, x, y and so on. Those off the board are passed over.
    #[wasm_bindgen(unchecked_return_type = "Outcome")]
    pub fn paint(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "When")] when: JsValue,
        cells: &[i32],
        thing: &str,
    ) -> Result<JsValue, JsValue> {
        let cells: Vec<Point> =
            cells.as_chunks().0.iter().map(|&[x, y]| Point::new(x, y)).collect();
        let thing = self.thing(thing)?;
        told(self.editing().paint(from_value(when)?, &cells, &thing))
    }

    #[wasm_bindgen(unchecked_return_type = "Outcome")]
    pub fn rect(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "When")] when: JsValue,
        x: i32,
        y: i32,
        width: i32,
        height: i32,
        thing: &str,
    ) -> Result<JsValue, JsValue> {
        let (area, thing) = (Rect::new(x, y, width, height), self.thing(thing)?);
        told(self.editing().rect(from_value(when)?, area, &thing))
    }

    #[wasm_bindgen(unchecked_return_type = "Outcome")]
    pub fn flood(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "When")] when: JsValue,
        x: i32,
        y: i32,
        thing: &str,
    ) -> Result<JsValue, JsValue> {
        let thing = self.thing(thing)?;
        told(self.editing().flood(from_value(when)?, Point::new(x, y), &thing))
    }

    #[wasm_bindgen(unchecked_return_type = "Outcome")]
    pub fn erase(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "When")] when: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Subject")] subject: JsValue,
    ) -> Result<JsValue, JsValue> {
        told(self.editing().erase(from_value(when)?, from_value(subject)?))
    }

    #[wasm_bindgen(unchecked_return_type = "Outcome")]
    pub fn set_field(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "When")] when: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Subject")] subject: JsValue,
        field: &str,
        value: &str,
    ) -> Result<JsValue, JsValue> {
        told(self.editing().set_field(from_value(when)?, from_value(subject)?, field, value))
    }

    /// Makes a field of a thing, and of all that its line makes, an option that readers are offered.
    #[wasm_bindgen(unchecked_return_type = "Outcome")]
    pub fn add_slider(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Subject")] subject: JsValue,
        field: &str,
    ) -> Result<JsValue, JsValue> {
        told(self.editing().add_slider(from_value(subject)?, field))
    }

    /// Of the board that is shown.
    #[wasm_bindgen(unchecked_return_type = "Outcome")]
    pub fn resize(&mut self, width: i32, height: i32) -> Result<JsValue, JsValue> {
        told(self.editing().resize(Size::new(width, height)))
    }

    /// Gives what is in a cell, or the world, a script or a text, written as the lines of a block.
    #[wasm_bindgen(unchecked_return_type = "Outcome")]
    pub fn set_script(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Subject")] subject: JsValue,
        script: &str,
    ) -> Result<JsValue, JsValue> {
        let code = text::read_block(1, &Vec::from_iter(script.lines()))?;
        told(match serde_wasm_bindgen::from_value(subject)? {
            crate::ruleset::Subject::Cell(cell) => self.editing().set_script(cell, code),
            _ => self.editing().set_world_script(code),
        })
    }

    /// The settings that have been flipped in mid-run.
    pub fn switched(&mut self) -> Vec<String> {
        self.editing().switched().into_iter().map(String::from).collect()
    }

    /// Goes back to tick 0, with each switch as it was last flipped.
    #[wasm_bindgen(unchecked_return_type = "Outcome")]
    pub fn reset(&mut self) -> Result<JsValue, JsValue> {
        told(self.editing().reset())
    }

    /// How many lines have painted during the run, up to this tick.
    pub fn painted_later(&mut self) -> usize {
        self.editing().painted_later()
    }

    /// Moves the painting of the run so far into the start.
    #[wasm_bindgen(unchecked_return_type = "Outcome")]
    pub fn paint_from_start(&mut self) -> Result<JsValue, JsValue> {
        told(self.editing().paint_from_start())
    }

    /// Sets the caption that starts at a tick. Empty text removes it.
    pub fn set_note(&mut self, tick: Tick, note: &str) -> Result<(), SceneError> {
        self.editing().set_note(tick.min(limits::TICKS), note)
    }

    pub fn set_title(&mut self, title: &str) -> Result<(), SceneError> {
        let title = text::tidy(title);
        self.editing().present(!title.is_empty(), Statement::Title(title))
    }

    /// The settings that an embed shows.
    pub fn set_toggles(&mut self, names: Vec<String>) -> Result<(), SceneError> {
        let game = self.simulation().catalogue();
        let settings =
            names.iter().map(|name| Ok(text::parse_setting_name(game, name)?.field.name));
        let names = settings.collect::<Result<Vec<_>, SceneError>>()?;
        self.editing().present(!names.is_empty(), Statement::Toggles(names))
    }

    pub fn set_autoplay(&mut self, autoplay: bool) -> Result<(), SceneError> {
        self.editing().present(autoplay, Statement::Autoplay)
    }

    /// 0 is no loop.
    pub fn set_loop(&mut self, tick: Tick) -> Result<(), SceneError> {
        self.editing().present(tick > 0, Statement::Loop(tick.min(limits::TICKS)))
    }

    /// `value` is what follows the name in an `embed` line. Without one, the line goes.
    pub fn set_shape(&mut self, name: &str, value: Option<String>) -> Result<(), SceneError> {
        let catalogue = self.simulation().catalogue();
        let shape = value.map(|value| text::parse_shape(catalogue, &format!("{name} {value}")));
        self.editing().set_shape(name, shape.transpose()?)
    }

    /// The cells that a reader sees. An empty area leaves that to the game.
    pub fn set_show(&mut self, x: i32, y: i32, width: i32, height: i32) -> Result<(), SceneError> {
        let area =
            Rect::new(x, y, width, height).intersection(self.simulation().world().size().bounds());
        self.editing().present(!area.is_empty(), Statement::Show(area))
    }

    /// Adds an `expect` line for this tick, from the words that follow its tick.
    pub fn add_claim(&mut self, claim: &str) -> Result<(), SceneError> {
        let claim = text::parse_claim(self.simulation().catalogue(), claim)?;
        if let Claim::Cell(cell, _) = &claim {
            self.cell(cell.x, cell.y)?;
        }
        let claim = Statement::Expect(self.now(), claim);
        self.editing().annotate(claim)
    }
}

impl Session {
    pub(super) fn editing(&mut self) -> Editing<'_> {
        self.editor.on(&mut self.timeline)
    }

    fn thing(&self, text: &str) -> Result<Thing, SceneError> {
        text::parse_thing(self.simulation().catalogue(), text)
    }

    pub(super) fn cell(&self, x: i32, y: i32) -> Result<Point, SceneError> {
        let cell = Point::new(x, y);
        if self.simulation().world().size().bounds().contains(cell) {
            return Ok(cell);
        }
        Err(SceneError::on_line(0, format!("cell {x}, {y} is outside the board")))
    }
}

fn told(outcome: Result<Outcome, SceneError>) -> Result<JsValue, JsValue> {
    Ok(to_js(&outcome?))
}
