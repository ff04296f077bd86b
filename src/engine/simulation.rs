//! A running scene. Its state is always what replaying the scene to this tick would give.

use std::sync::Arc;

use super::schedule::Schedule;
use super::{View, setup};
use crate::catalogue::Catalogue;
use crate::ruleset::Game;
use crate::ruleset::{Input, Log, Stop, Window, World};
use crate::scene::{Edit, Keys, Scene, SceneError, Statement, Tick};
use crate::screen::Screen;
use crate::{limits, text};

pub struct Simulation {
    game: &'static Game,
    scene: Scene,
    pub(super) schedule: Schedule,
    pub(super) state: State,
    pub(super) view: Option<View>,
    pub(super) screen: Screen,
}

/// All that changes as a scene runs. A copy is a snapshot.
pub struct State {
    pub(super) world: Box<dyn World>,
    /// The values of the scene's options.
    pub(super) options: Vec<i32>,
    /// How many `scatter` edits have been made. Each picks other cells.
    pub(super) scatters: u64,
    tick: Tick,
    stop: Option<Stop>,
}

impl Clone for State {
    fn clone(&self) -> Self {
        Self {
            world: self.world.duplicate(),
            options: self.options.clone(),
            stop: self.stop.clone(),
            ..*self
        }
    }
}

impl State {
    pub(super) fn new(world: Box<dyn World>) -> Self {
        Self { world, options: Vec::new(), scatters: 0, tick: 0, stop: None }
    }

    pub fn tick(&self) -> Tick {
        self.tick
    }

    pub fn world(&self) -> &dyn World {
        &*self.world
    }
}

/// The copy starts with the default view.
impl Clone for Simulation {
    fn clone(&self) -> Self {
        Self::resume(self.game, self.scene.clone(), self.state.clone())
    }
}

impl Simulation {
    pub fn new(game: &'static Game, scene: Scene) -> Result<Self, SceneError> {
        setup::check(&scene.catalogue, &scene)?;
        let state = setup::build(game, &scene)?;
        let mut simulation = Self::resume(game, scene, state);
        simulation.make_scheduled_edits(&mut Log::default())?;
        Ok(simulation)
    }

    fn resume(game: &'static Game, scene: Scene, state: State) -> Self {
        let schedule = Schedule::of(&scene);
        Self { game, scene, schedule, state, view: None, screen: Screen::default() }
    }

    pub fn game(&self) -> &'static Game {
        self.game
    }

    /// The game's, with what the scene adds.
    pub fn catalogue(&self) -> &Arc<Catalogue> {
        &self.scene.catalogue
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn world(&self) -> &dyn World {
        self.state.world()
    }

    /// The world as its game's own type.
    pub fn world_as<T: World>(&self) -> Option<&T> {
        (self.world() as &dyn std::any::Any).downcast_ref()
    }

    /// How many ticks have run.
    pub fn now(&self) -> Tick {
        self.state.tick
    }

    /// Why no more ticks can run, if that is so.
    pub fn stopped(&self) -> Option<&Stop> {
        self.state.stop.as_ref()
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    /// Goes to a state that this scene has been in, and has not been changed up to since.
    pub fn restore(&mut self, state: State) {
        self.state = state;
    }

    /// A copy that holds a world from the middle of a tick, and so is only to be looked at.
    #[cfg(feature = "lab")]
    pub fn showing(&self, world: Box<dyn World>) -> Self {
        let mut copy = self.clone();
        copy.state.world = world;
        copy
    }

    /// Goes back to tick 0.
    pub fn restart(&mut self) {
        self.state = setup::build(self.game, &self.scene).expect("this set-up was built before");
        self.state.stop = self
            .make_scheduled_edits(&mut Log::default())
            .err()
            .map(|error| Stop(error.to_string()));
    }

    /// Text that replays to this state.
    pub fn to_scene(&self) -> String {
        text::print(&self.scene)
    }

    /// The keys that the scene holds during a tick.
    #[inline]
    pub fn keys_during(&self, tick: Tick) -> Keys {
        self.schedule.keys(&self.scene, tick)
    }

    /// How many windows of a tick the scene answers.
    pub fn answer_count(&self, tick: Tick) -> usize {
        self.schedule.answers(&self.scene, tick).count()
    }

    /// The windows that the last tick opened, each with the answer that it got.
    pub fn windows(&self) -> impl Iterator<Item = (&Window, u16)> {
        let answers = self.schedule.answers(&self.scene, self.now()).chain(std::iter::repeat(0));
        self.opened_windows().iter().zip(answers)
    }

    pub fn opened_windows(&self) -> &[Window] {
        if crate::HAS_WINDOWS { self.world().windows() } else { &[] }
    }

    /// Runs one tick, then makes the edits that the scene has for it.
    pub fn tick(&mut self) -> Result<(), Stop> {
        self.tick_logged(&mut Log::default())
    }

    pub fn tick_logged(&mut self, log: &mut Log) -> Result<(), Stop> {
        if let Some(stop) = self.stopped() {
            return Err(stop.clone());
        }
        self.state.tick += 1;
        let outcome = self.play(log);
        if let Err(stop) = &outcome {
            self.state.stop = Some(stop.clone());
        }
        outcome
    }

    pub fn run_to(&mut self, tick: Tick) -> Result<(), Stop> {
        while self.now() < tick {
            self.tick()?;
        }
        Ok(())
    }

    fn play(&mut self, log: &mut Log) -> Result<(), Stop> {
        let tick = self.now();
        if tick > limits::TICKS {
            return Err(Stop(format!("a run may have at most {} ticks", limits::TICKS)));
        }
        let answers: Vec<u16> = self.schedule.answers(&self.scene, tick).collect();
        #[cfg(feature = "robotic")]
        let replies =
            if answers.is_empty() { Vec::new() } else { self.schedule.replies(&self.scene, tick) };
        let input = Input {
            keys: self.keys_during(tick),
            answers: &answers,
            #[cfg(feature = "robotic")]
            replies: &replies,
        };
        self.state.world.tick(input, log)?;
        self.make_scheduled_edits(log).map_err(|error| Stop(error.to_string()))
    }

    #[inline]
    fn make_scheduled_edits(&mut self, log: &mut Log) -> Result<(), SceneError> {
        for (number, edit) in self.schedule.edits(&self.scene, self.state.tick) {
            let outcome = match edit {
                Edit::Click(cell) => self.state.click(*cell, log),
                _ => self.state.apply(&self.scene, edit),
            };
            outcome.map_err(|refusal| SceneError::on_line(number, refusal.0))?;
        }
        Ok(())
    }

    /// Makes an edit now, and adds it to the scene. A refused edit changes nothing.
    pub fn edit(&mut self, edit: Edit) -> Result<(), SceneError> {
        let refuse = |cause| SceneError::on_line(0, cause);
        self.check_editable()?;
        let mut before = None;
        if !matches!(edit, Edit::Put(..) | Edit::Set(..)) {
            setup::check_room_for(self.catalogue(), &self.scene, &edit)?;
            // A game may refuse halfway through an area.
            before = Some(self.state.clone());
        }
        if let Err(refusal) = self.state.apply(&self.scene, &edit) {
            if let Some(before) = before {
                self.state = before;
            }
            return Err(refuse(refusal.0));
        }
        self.append(Statement::At(self.now(), edit));
        Ok(())
    }

    /// As [`Self::edit`] for each, but all or none.
    pub fn edit_all(&mut self, edits: impl IntoIterator<Item = Edit>) -> Result<(), SceneError> {
        let refuse = |cause| SceneError::on_line(0, cause);
        let mut trial = self.clone();
        for edit in edits {
            trial.check_editable()?;
            trial.state.apply(&trial.scene, &edit).map_err(|refusal| refuse(refusal.0))?;
            trial.append(Statement::At(self.now(), edit));
        }
        setup::check(self.catalogue(), &trial.scene).map_err(|error| refuse(error.into_cause()))?;
        *self = trial;
        Ok(())
    }

    pub(crate) fn check_editable(&self) -> Result<(), SceneError> {
        let refuse = |cause| SceneError::on_line(0, cause);
        if let Some(stop) = self.stopped() {
            return Err(refuse(format!("the run has stopped, so go back first: {stop}")));
        }
        // The text must still open afterwards, and rows and scripts take lines of their own.
        if self.scene.lines.len() >= limits::SCENE_LINES - limits::SCENE_LINES / 10 {
            return Err(refuse(format!("a scene may have at most {} lines", limits::SCENE_LINES)));
        }
        Ok(())
    }

    /// Adds a line that does not alter the state: it must act later, or not at all.
    pub fn append(&mut self, statement: Statement) {
        self.scene.push(statement);
        self.schedule.add_last_line(&self.scene);
    }

    /// Changes the scene's lines in a way that leaves the state at this tick as it is.
    pub fn rewrite(&mut self, change: impl FnOnce(&mut Scene)) {
        change(&mut self.scene);
        self.schedule = Schedule::of(&self.scene);
    }
}
