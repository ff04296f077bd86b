//! The playground's changes to a scene. A change that throws has changed nothing.

use wasm_bindgen::prelude::*;

use super::Session;
use crate::geometry::{Point, Rect, Size};
use crate::scene::{Claim, Edit, SceneError, Statement, Thing, Tick};
use crate::wasm::to_js;
use crate::{games, limits, text};

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(unchecked_return_type = "Catalogue[]")]
    pub fn games() -> JsValue {
        to_js(&games::ALL.iter().map(|game| &game.catalogue).collect::<Vec<_>>())
    }

    /// Marks the present as a point that undo returns to. Call it before a stroke or a change.
    pub fn checkpoint(&mut self) {
        self.history.checkpoint(&self.timeline);
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// Loads the earlier scene at tick 0, and gives the tick to seek to.
    pub fn undo(&mut self) -> Result<Option<Tick>, SceneError> {
        self.history.undo(&mut self.timeline).inspect(|_| self.adopt_notes())
    }

    /// Loads the scene that was undone at tick 0, and gives the tick to seek to.
    pub fn redo(&mut self) -> Result<Option<Tick>, SceneError> {
        self.history.redo(&mut self.timeline).inspect(|_| self.adopt_notes())
    }

    /// Puts a thing in cells given as x, y, x, y and so on. Those off the board are passed over.
    pub fn paint(&mut self, cells: &[i32], thing: &str) -> Result<(), SceneError> {
        let cells: Vec<Point> =
            cells.as_chunks().0.iter().map(|&[x, y]| Point::new(x, y)).collect();
        self.timeline.paint(&cells, &self.thing(thing)?)
    }

    pub fn rect(
        &mut self,
        x: i32,
        y: i32,
        width: i32,
        height: i32,
        thing: &str,
    ) -> Result<(), SceneError> {
        let area =
            Rect::new(x, y, width, height).intersection(self.simulation().world().size().bounds());
        self.timeline.edit_area(Edit::Rect(area, self.thing(thing)?))
    }

    pub fn flood(&mut self, x: i32, y: i32, thing: &str) -> Result<(), SceneError> {
        self.timeline.edit_area(Edit::Flood(Point::new(x, y), self.thing(thing)?))
    }

    /// Goes back to tick 0.
    pub fn resize(&mut self, width: i32, height: i32) -> Result<(), SceneError> {
        self.timeline.resize(Size::new(width, height))
    }

    /// Gives what is in a cell a script, written as the lines of a `script` block.
    pub fn set_script(&mut self, x: i32, y: i32, script: &str) -> Result<(), SceneError> {
        let lines: Vec<&str> = script.lines().collect();
        self.timeline.set_script(self.cell(x, y)?, text::read_block(1, &lines)?)
    }

    /// Sets the caption that starts at a tick. Empty text removes it.
    pub fn set_note(&mut self, tick: Tick, note: &str) {
        self.timeline.set_note(tick.min(limits::TICKS), note);
    }

    pub fn set_title(&mut self, title: &str) {
        let title = text::tidy(title);
        self.set_option(!title.is_empty(), Statement::Title(title));
    }

    /// The settings that an embed shows.
    pub fn set_toggles(&mut self, names: Vec<String>) -> Result<(), SceneError> {
        let game = self.simulation().catalogue();
        let settings =
            names.iter().map(|name| Ok(text::parse_setting_name(game, name)?.field.name));
        let names = settings.collect::<Result<Vec<_>, SceneError>>()?;
        self.set_option(!names.is_empty(), Statement::Toggles(names));
        Ok(())
    }

    pub fn set_autoplay(&mut self, autoplay: bool) {
        self.set_option(autoplay, Statement::Autoplay);
    }

    /// 0 is no loop.
    pub fn set_loop(&mut self, tick: Tick) {
        self.set_option(tick > 0, Statement::Loop(tick.min(limits::TICKS)));
    }

    /// The cells that a reader sees. An empty area leaves that to the game.
    pub fn set_show(&mut self, x: i32, y: i32, width: i32, height: i32) {
        let area =
            Rect::new(x, y, width, height).intersection(self.simulation().world().size().bounds());
        self.set_option(!area.is_empty(), Statement::Show(area));
    }

    /// Adds an `expect` line for this tick, from the words that follow its tick.
    pub fn add_claim(&mut self, claim: &str) -> Result<(), SceneError> {
        let claim = text::parse_claim(self.simulation().catalogue(), claim)?;
        if let Claim::Cell(cell, _) = &claim {
            self.cell(cell.x, cell.y)?;
        }
        self.timeline.annotate(Statement::Expect(self.now(), claim));
        Ok(())
    }
}

impl Session {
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

    fn set_option(&mut self, stated: bool, option: Statement) {
        if stated { self.timeline.set_option(option) } else { self.timeline.remove_option(&option) }
    }
}
