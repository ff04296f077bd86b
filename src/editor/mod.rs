//! What an author does to a scene. Each edit goes to the start or to this moment, changes only
//! the lines that it is about, and can be undone.

mod as_rules;
mod authoring;
mod board_text;
mod callouts;
mod cast;
mod cells;
mod cutting;
mod fields;
mod history;
mod makers;
mod painting;
mod resizing;
mod rows;
mod saved;
mod scripts;
mod sheet;
mod switches;
mod typed;
mod vocabulary;

use serde::{Deserialize, Serialize};

pub use cast::named_elements;
pub use saved::SavedHistory;
pub use vocabulary::{Vocabulary, tints};

use crate::engine::{self, State, Timeline};
use crate::ruleset::{Subject, World};
use crate::scene::{Line, Scene, SceneError, Statement, Tick};
use history::{History, Step};
use painting::Stroke;
use switches::Flip;
use typed::Typed;

/// Where in time an edit goes. At tick 0 the two are one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum When {
    /// The set-up of the board that is shown.
    Start,
    Now,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Outcome {
    /// Where the edit is to be seen. The caller seeks to it.
    pub tick: Tick,
    /// The loose thing that was changed, which may have another id now.
    pub subject: Option<Subject>,
}

/// What is kept beside a timeline while its scene is edited.
pub struct Editor {
    typed: Typed,
    history: History,
    stroke: Option<Stroke>,
    flips: Vec<Flip>,
    notices: Vec<String>,
}

/// An editor at work on its timeline. An edit that is refused has changed nothing.
pub struct Editing<'a> {
    editor: &'a mut Editor,
    timeline: &'a mut Timeline,
}

impl Editor {
    /// The scene is what the text parses to.
    pub fn new(text: &str, scene: Scene) -> Self {
        Self {
            typed: Typed::new(text, scene),
            history: History::default(),
            stroke: None,
            flips: Vec::new(),
            notices: Vec::new(),
        }
    }

    pub fn on<'a>(&'a mut self, timeline: &'a mut Timeline) -> Editing<'a> {
        Editing { editor: self, timeline }
    }

    /// The text as it was typed, but for the lines that have been changed since.
    pub fn text(&self, timeline: &Timeline) -> String {
        self.typed.text_of(timeline.scene())
    }

    /// The same, unless the timeline has gone on to another game without the editor.
    pub fn typed_text(&self, timeline: &Timeline) -> Option<String> {
        let is_same_game = timeline.scene().catalogue.name == self.typed.scene.catalogue.name;
        is_same_game.then(|| self.text(timeline))
    }

    pub fn can_undo(&self, timeline: &Timeline) -> bool {
        self.history.can_undo(|| self.text(timeline))
    }

    pub fn can_redo(&self, timeline: &Timeline) -> bool {
        self.history.can_redo(|| self.text(timeline))
    }
}

impl Editing<'_> {
    /// Call it when the timeline has loaded another scene, with that scene's text.
    pub fn adopt(&mut self, text: &str) {
        let history = std::mem::take(&mut self.editor.history);
        *self.editor = Editor { history, ..Editor::new(text, self.scene().clone()) };
    }

    /// Takes the text as the author has retyped it. Another board is shown at its start, and the
    /// same one at the same tick, so that the effect of a changed rule is seen at once.
    pub fn retype(&mut self, text: &str) -> Result<Outcome, SceneError> {
        let (typed, now, furthest) = (Typed::parse(text)?, self.now(), self.timeline.furthest);
        let is_same = typed.scene.catalogue.name == self.scene().catalogue.name
            && picture(&typed.scene).eq(picture(self.scene()));
        self.start(typed)?;
        if is_same {
            self.timeline.furthest = furthest;
        }
        Ok(Outcome::at(if is_same { now } else { 0 }))
    }

    /// Marks the present as a point that undo returns to, if a change follows.
    pub fn checkpoint(&mut self) {
        self.editor.stroke = None;
        let present = self.step();
        self.editor.history.checkpoint(present);
    }

    /// Loads the earlier scene, and gives the tick to seek to.
    pub fn undo(&mut self) -> Result<Option<Tick>, SceneError> {
        self.travel(History::undo, History::redo)
    }

    /// Loads the scene that was undone, and gives the tick to seek to.
    pub fn redo(&mut self) -> Result<Option<Tick>, SceneError> {
        self.travel(History::redo, History::undo)
    }

    pub fn clear_history(&mut self) {
        self.editor.history = History::default();
    }

    /// Sentences about what has been lost since the last call. Undo brings it back.
    pub fn take_notices(&mut self) -> Vec<String> {
        if let Some((first, last)) = self.timeline.take_dropped() {
            let ticks = match last - first {
                0 => format!("at tick {first}"),
                _ => format!("from tick {first} to {last}"),
            };
            self.notify(format!("You took over, so the play recorded {ticks} is gone."));
        }
        std::mem::take(&mut self.editor.notices)
    }

    fn travel(
        &mut self,
        there: fn(&mut History, Step) -> Option<Step>,
        back: fn(&mut History, Step) -> Option<Step>,
    ) -> Result<Option<Tick>, SceneError> {
        let present = self.step();
        let Some(step) = there(&mut self.editor.history, present) else { return Ok(None) };
        // A history that was saved by another release may hold what this one refuses.
        if let Err(error) = Typed::parse(&step.text).and_then(|typed| self.start(typed)) {
            back(&mut self.editor.history, step);
            return Err(error);
        }
        self.timeline.furthest = step.furthest;
        self.editor.notices.clear();
        Ok(Some(step.tick))
    }

    fn step(&self) -> Step {
        let text = self.editor.text(self.timeline).into();
        Step { text, tick: self.now(), furthest: self.timeline.furthest }
    }

    fn start(&mut self, typed: Typed) -> Result<(), SceneError> {
        self.timeline.load(typed.scene.clone())?;
        self.editor.typed = typed;
        self.editor.stroke = None;
        Ok(())
    }

    /// Goes back to tick 0 with a changed scene. It is read back from its text, so that what runs
    /// is what the text says, and the lines have their numbers there.
    fn restart_with(&mut self, scene: &Scene) -> Result<(), SceneError> {
        let furthest = self.timeline.furthest;
        let typed = Typed::parse(&self.editor.typed.text_of(scene));
        typed.and_then(|typed| self.start(typed)).map_err(without_place)?;
        self.timeline.furthest = furthest;
        Ok(())
    }

    /// Takes into the text what has been done to the timeline's scene.
    fn catch_up(&mut self) -> Result<(), SceneError> {
        let typed = Typed::parse(&self.editor.text(self.timeline)).map_err(without_place)?;
        let numbers = |scene: &Scene| -> Vec<u32> {
            let is_rule = |line: &&Line| !matches!(line.statement, Statement::Option(..));
            scene.declarations().lines.iter().filter(is_rule).map(|line| line.number).collect()
        };
        if numbers(&typed.scene) == numbers(self.scene()) {
            self.timeline.simulation.rewrite(|scene| *scene = typed.scene.clone());
            self.editor.typed = typed;
            return Ok(());
        }
        // Written rules name their lines, and those have moved.
        let now = self.now();
        self.restart_with(&typed.scene)?;
        self.timeline.seek(now, u32::MAX);
        Ok(())
    }

    /// A board as its lines describe it.
    fn describe(&self, scene: &Scene, board: usize) -> Result<State, SceneError> {
        engine::describe(self.timeline.simulation.game(), scene, board).map_err(without_place)
    }

    /// Where a change to the set-up of this board is to be seen, after a restart from `tick`.
    fn sight_of(&self, board: usize, tick: Tick) -> Outcome {
        Outcome::at(if board == self.board() { 0 } else { tick })
    }

    fn notify(&mut self, sentence: String) {
        if !self.editor.notices.contains(&sentence) {
            self.editor.notices.push(sentence);
        }
    }

    fn scene(&self) -> &Scene {
        self.timeline.scene()
    }

    fn world(&self) -> &dyn World {
        self.timeline.simulation.world()
    }

    fn now(&self) -> Tick {
        self.timeline.now()
    }

    /// The one that is shown.
    fn board(&self) -> usize {
        self.world().board_index()
    }
}

impl Outcome {
    fn at(tick: Tick) -> Self {
        Self { tick, subject: None }
    }
}

/// The lines by which a person knows one scene from another.
fn picture(scene: &Scene) -> impl Iterator<Item = &Statement> {
    use Statement::{Board, Edit, Legend, NextBoard, Size, Title};
    scene.statements().filter(|statement| match statement {
        Edit(edit) => edit.thing().is_some(),
        other => matches!(other, Title(_) | Legend(..) | Size(_) | Board(_) | NextBoard),
    })
}

fn refusal(cause: impl Into<String>) -> SceneError {
    SceneError::on_line(0, cause)
}

/// The line is one of a text that nobody has seen.
fn without_place(error: SceneError) -> SceneError {
    refusal(error.into_cause())
}
