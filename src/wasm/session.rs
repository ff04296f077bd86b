//! A scene as the player and the playground drive it. Things and values cross as scene words.

#[cfg(feature = "editor")]
mod callouts;
#[cfg(feature = "editor")]
mod captions;
#[cfg(feature = "unpack")]
mod checking;
#[cfg(feature = "editor")]
mod cutting;
#[cfg(feature = "editor")]
mod editing;
#[cfg(feature = "editor")]
mod inspecting;
#[cfg(feature = "editor")]
mod readable;
mod reports;
#[cfg(feature = "editor")]
mod showing_rules;
/// What a session keeps of the text that it was given. Without an editor, that is nothing.
#[cfg_attr(not(feature = "editor"), path = "session/untyped.rs")]
mod typed;
#[cfg(feature = "unpack")]
mod unpacking;
#[cfg(feature = "editor")]
mod vocabulary;

use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, ImageData};

use super::to_js;
use crate::engine::{self, Narration, Simulation, Timeline, View};
use crate::geometry::{Point, Rect, Size};
use crate::lab::judge::judge;
use crate::link::Link;
use crate::scene::{Claim, Edit, SceneError, Statement, Tick};
use crate::screen::Screen;
use crate::{games, limits, text};

#[wasm_bindgen]
pub struct Session {
    pub(super) timeline: Timeline,
    view: Option<View>,
    narration: Option<Narration>,
    editor: typed::Editor,
    #[cfg(feature = "lab")]
    pub(super) midway: Option<Box<crate::lab::steps::Midway>>,
}

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Result<Session, SceneError> {
        let timeline = Timeline::of(games::parse(text)?)?;
        Ok(Self {
            narration: Narration::of(timeline.simulation()),
            editor: typed::editor_of(text, timeline.scene()),
            timeline,
            view: None,
            #[cfg(feature = "lab")]
            midway: None,
        })
    }

    /// In plain cells: see `engine::weight`.
    pub fn weigh(text: &str) -> Result<f64, SceneError> {
        Ok(engine::weight(&games::parse(text)?)? as f64)
    }

    /// For all the sessions of this instance: see `limits::ration`.
    pub fn ration(is_rationed: bool) {
        limits::ration::set(is_rationed);
    }

    /// What follows the `#` in a link to this run at this tick.
    pub fn link(&self) -> String {
        Link { text: self.text(), tick: self.now(), hash: self.simulation().hash() }.fragment()
    }

    /// Where there is an editor, it is as it was typed.
    pub fn text(&self) -> String {
        self.editor.typed_text(&self.timeline).unwrap_or_else(|| self.simulation().to_scene())
    }

    /// Call it after whatever may have changed the scene. It stops the notes where the run has
    /// left theirs, and gives the text.
    pub fn save(&mut self) -> String {
        match &self.narration {
            Some(narration) if narration.has_notes_of(self.timeline.scene()) => {
                self.timeline.set_notes_until(narration.end_in(self.timeline.scene()));
            }
            // Whoever writes a note is the author now.
            _ => self.keep_notes(),
        }
        self.text()
    }

    /// Takes the notes to tell of the run as it is now.
    pub fn keep_notes(&mut self) {
        self.timeline.set_notes_until(None);
        self.adopt_notes();
    }

    /// The scene's catalogue. It changes only with `info().declarations`.
    #[wasm_bindgen(unchecked_return_type = "Catalogue")]
    pub fn game(&self) -> JsValue {
        let catalogue = &**self.simulation().catalogue();
        let game = to_js(catalogue);
        #[cfg(feature = "robotic")]
        let _ = js_sys::Reflect::set(&game, &"keys".into(), &to_js(&catalogue.offered_keys()));
        game
    }

    /// What changes only when the scene does.
    #[wasm_bindgen(unchecked_return_type = "SceneInfo")]
    pub fn info(&self) -> JsValue {
        to_js(&reports::SceneInfo::of(self.simulation()))
    }

    /// What a frame needs. It is cheap, whatever the board's size.
    #[wasm_bindgen(unchecked_return_type = "RunState")]
    pub fn state(&self) -> JsValue {
        to_js(&reports::RunState::of(&self.timeline))
    }

    /// Every setting that is not hidden, as it is at this tick.
    #[wasm_bindgen(unchecked_return_type = "SettingState[]")]
    pub fn settings(&self) -> JsValue {
        to_js(&reports::SettingState::all(self.simulation()))
    }

    /// It reads the whole board.
    #[wasm_bindgen(unchecked_return_type = "Observation")]
    pub fn observe(&self) -> JsValue {
        to_js(&self.simulation().observe())
    }

    /// The tick of the next claim on this run, from `first` on. A chance is of other runs.
    pub fn next_claim(&self, first: Tick) -> Option<Tick> {
        self.claims().map(|(tick, _)| tick).filter(|&tick| tick >= first).min()
    }

    /// Whether the claims on this tick hold.
    pub fn meets_claims(&self) -> bool {
        self.claims().all(|(tick, claim)| tick != self.now() || judge(self.simulation(), claim).1)
    }

    pub fn now(&self) -> Tick {
        self.timeline.now()
    }

    /// Runs one tick. Keys, as in an `input` line, take over from the scene's own and are
    /// released after the tick. An unanswered window undoes the tick, and is returned.
    #[wasm_bindgen(unchecked_return_type = "Window | null")]
    pub fn step(&mut self, keys: Option<String>) -> Result<JsValue, SceneError> {
        let keys =
            keys.map(|keys| text::parse_keys(self.simulation().catalogue(), &keys)).transpose()?;
        Ok(to_js(&self.timeline.step(keys)))
    }

    /// Answers the window (0 is Escape) and runs its tick again, which may open another.
    #[wasm_bindgen(unchecked_return_type = "Window | null")]
    pub fn answer(&mut self, answer: u16) -> JsValue {
        to_js(&self.timeline.answer(answer))
    }

    /// The same, for a window that takes a text.
    #[cfg(feature = "robotic")]
    #[wasm_bindgen(unchecked_return_type = "Window | null")]
    pub fn reply(&mut self, text: &str) -> JsValue {
        to_js(&self.timeline.reply(crate::screen::cp437::encode_roughly(text)))
    }

    /// Goes towards a tick by at most `budget` ticks, and tells whether it has arrived or stopped.
    pub fn seek(&mut self, tick: Tick, budget: u32) -> bool {
        self.timeline.seek(tick, budget)
    }

    /// Changes a switch from this tick on, and a rule's number for the whole run. Gives the tick
    /// to seek to.
    pub fn set(&mut self, name: &str, value: &str) -> Result<Tick, SceneError> {
        let (setting, value) = text::parse_setting(self.simulation().catalogue(), name, value)?;
        let tick = self.timeline.set(&setting, value)?;
        self.tell_editor().map(|()| tick)
    }

    /// Changes a setting for the whole run, and gives the tick to seek to.
    pub fn set_from_start(&mut self, name: &str, value: &str) -> Result<Tick, SceneError> {
        let (setting, value) = text::parse_setting(self.simulation().catalogue(), name, value)?;
        let tick = self.timeline.set_from_start(&setting, value)?;
        self.tell_editor().map(|()| tick)
    }

    /// A reader's click on a cell, now.
    pub fn click(&mut self, x: i32, y: i32) -> Result<(), SceneError> {
        self.timeline.edit(Edit::Click(Point::new(x, y)))
    }

    /// Drops a thing in a cell, now.
    pub fn brush(&mut self, x: i32, y: i32, thing: &str) -> Result<(), SceneError> {
        let thing = text::parse_thing(self.simulation().catalogue(), thing)?;
        self.timeline.edit(Edit::Put(Point::new(x, y), thing))
    }

    /// What the scene points at and watches at this tick. A count reads the whole board.
    #[wasm_bindgen(unchecked_return_type = "Sign[]")]
    pub fn signs(&self) -> JsValue {
        to_js(&self.simulation().signs())
    }

    /// The id of the element on top of a cell, unless that is off the board.
    pub fn element_at(&self, x: i32, y: i32) -> Option<u16> {
        let (world, cell) = (self.simulation().world(), Point::new(x, y));
        world.size().bounds().contains(cell).then(|| world.element_at(cell))
    }

    /// Goes back to tick 0 with this seed, or else with a fresh one.
    pub fn reseed(&mut self, seed: Option<String>) -> Result<(), SceneError> {
        let seed = match seed {
            Some(seed) => text::parse_seed(self.simulation().catalogue(), &seed)?,
            None => fresh_seed()?,
        };
        self.timeline.reseed(seed)?;
        self.tell_editor()
    }

    /// Starts again at tick 0 with other text, of any game. Wrong text changes nothing.
    pub fn load(&mut self, text: &str) -> Result<(), SceneError> {
        self.timeline.load(games::parse(text)?)?;
        self.adopt_text(text);
        self.adopt_notes();
        Ok(())
    }

    /// In the board's pixels, or for an overview in cells. It is moved and cut to fit the board.
    pub fn set_view(&mut self, x: i32, y: i32, width: i32, height: i32, overview: bool) {
        let area = Rect::new(x, y, width, height);
        self.view = Some(if overview { View::Overview(area) } else { View::Pixels(area) });
    }

    /// Draws the view at the context's top left, one pixel for one, and tells what it covers.
    #[wasm_bindgen(unchecked_return_type = "Rect")]
    pub fn draw(&mut self, context: &CanvasRenderingContext2d) -> Result<JsValue, JsValue> {
        #[cfg(feature = "lab")]
        if let Some(midway) = self.midway.as_mut().filter(|it| it.tick == self.timeline.now()) {
            midway.simulation.set_view(self.view);
            let screen = midway.simulation.draw();
            return paint(screen, context).map(|()| to_js(&screen.view()));
        }
        let screen = self.timeline.draw(self.view);
        paint(screen, context)?;
        Ok(to_js(&screen.view()))
    }

    /// Draws a thing as it looks in one cell, at the context's top left.
    pub fn icon(
        declarations: &str,
        thing: &str,
        context: &CanvasRenderingContext2d,
    ) -> Result<(), JsValue> {
        let mut sample = sample(declarations, thing)?;
        sample
            .set_view(Some(View::Pixels(Rect::at(SAMPLE_CELL).to_pixels(sample.catalogue().cell))));
        paint(sample.draw(), context)
    }
}

impl Session {
    pub(super) fn simulation(&self) -> &Simulation {
        self.timeline.simulation()
    }

    fn claims(&self) -> impl Iterator<Item = (Tick, &Claim)> {
        self.timeline.scene().statements().filter_map(|statement| match statement {
            Statement::Expect(_, Claim::Chance(..)) => None,
            Statement::Expect(tick, claim) => Some((*tick, claim)),
            _ => None,
        })
    }

    /// After a whole text has been loaded: its notes hold as far as it says.
    pub(super) fn adopt_notes(&mut self) {
        self.narration = Narration::of(self.simulation());
    }
}

const SAMPLE_CELL: Point = Point::new(1, 1);

/// A small board with only this thing on it.
fn sample(declarations: &str, thing: &str) -> Result<Simulation, SceneError> {
    let mut scene = games::parse(declarations)?;
    scene.push(Statement::Size(Size::new(3, 3)));
    scene.push_edit(Edit::Put(SAMPLE_CELL, text::parse_thing(&scene.catalogue, thing)?));
    Simulation::of(scene)
}

/// Short enough to read out and to type, and valid in every game.
fn fresh_seed() -> Result<u64, SceneError> {
    const SEEDS: u32 = 999_999;
    let random = getrandom::u32();
    let random =
        random.map_err(|_| SceneError::on_line(0, "this browser gives no random numbers"))?;
    Ok((random % SEEDS + 1).into())
}

fn paint(screen: &Screen, context: &CanvasRenderingContext2d) -> Result<(), JsValue> {
    let width = screen.view().width as u32;
    let image = ImageData::new_with_u8_clamped_array(Clamped(screen.rgba()), width)?;
    context.put_image_data(&image, 0.0, 0.0)
}
