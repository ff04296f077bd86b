//! Stepping through programs: finds the moment, within a tick, at which to stop.
//!
//! A tick cannot be paused, so it is run whole, and the world is copied just before one line.

use serde::Deserialize;

use crate::engine::Simulation;
use crate::ruleset::{Log, Probe, Reading, Site, World};
use crate::scene::{Bound, Tick};

/// A runner is given by its number, and a line from 0.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    /// This runner has run one command.
    Step(u32),
    Line {
        runner: u32,
        line: usize,
    },
    /// It has such a value, and had none before.
    Counter {
        name: String,
        bound: Bound,
        value: i32,
    },
}

/// A scene part of the way through a tick. It can be looked at, but not run.
pub struct Midway {
    /// The last tick that is whole.
    pub tick: Tick,
    /// How many lines of the next have run, of all programs.
    lines_run: u64,
    pub next: Site,
    pub simulation: Simulation,
}

pub enum Halt {
    Within(Box<Midway>),
    /// At the end of this tick.
    Reached(Tick),
    /// This tick opens a window that the scene does not answer.
    Asked(Tick),
    /// The run stops in this tick.
    Stopped(Tick),
    /// Another board is in play after this tick, where the runner's number is another's.
    Left(Tick),
}

pub struct Stepper {
    simulation: Simulation,
    seeker: Seeker,
}

/// Its counts are of the tick in hand.
struct Seeker {
    goal: Goal,
    /// The lines that had run when the search began.
    passed: u64,
    seen: u64,
    /// The runner's line when the search began, until it runs one. That is not a line to stop at.
    present: Option<usize>,
    has_run: bool,
    held: bool,
    caught: Option<(u64, Site, Box<dyn World>)>,
}

impl Stepper {
    /// It starts midway through the simulation's next tick, or else before it.
    pub fn new(simulation: &Simulation, midway: Option<&Midway>, goal: Goal) -> Self {
        let world = midway.map_or(simulation, |midway| &midway.simulation).world();
        let runner = world.runners().into_iter().find(|it| Some(it.number) == goal.runner());
        let seeker = Seeker {
            passed: midway.map_or(0, |midway| midway.lines_run),
            seen: 0,
            present: runner.and_then(|runner| runner.line),
            has_run: false,
            held: goal.is_counted_in(world),
            caught: None,
            goal,
        };
        Self { simulation: simulation.clone(), seeker }
    }

    pub fn now(&self) -> Tick {
        self.simulation.now()
    }

    /// Looks ahead by at most this many ticks, with the scene's own keys.
    pub fn advance(&mut self, budget: u32) -> Option<Halt> {
        (0..budget).find_map(|_| self.tick())
    }

    fn tick(&mut self) -> Option<Halt> {
        let (before, board) = (self.now(), self.simulation.world().board_index());
        let goal = self.seeker.goal.clone();
        let mut log = Log::probing(Seeker { goal, caught: None, ..self.seeker });
        let has_stopped = self.simulation.tick_logged(&mut log).is_err();
        self.seeker = Seeker { passed: 0, seen: 0, ..*log.into_probe().expect("its own probe") };

        let (tick, world) = (self.now(), self.simulation.world());
        let asks = |world: &dyn World| world.windows().len() > self.simulation.answer_count(tick);
        if let Some((lines_run, next, world)) = self.seeker.caught.take()
            && !asks(&*world)
        {
            let simulation = self.simulation.showing(world);
            return Some(Halt::Within(Midway { tick: before, lines_run, next, simulation }.into()));
        }
        let has_stepped = self.seeker.has_run && matches!(self.seeker.goal, Goal::Step(_));
        if asks(world) {
            Some(Halt::Asked(tick))
        } else if has_stopped {
            Some(Halt::Stopped(tick))
        } else if has_stepped || self.seeker.comes_to_hold(world) {
            Some(Halt::Reached(tick))
        } else {
            let has_left = world.board_index() != board && self.seeker.goal.runner().is_some();
            has_left.then_some(Halt::Left(tick))
        }
    }
}

impl Probe for Seeker {
    fn before_line(&mut self, site: Site, world: &dyn World) {
        self.seen += 1;
        if self.seen > self.passed && self.caught.is_none() && self.stops_at(site, world) {
            self.caught = Some((self.seen - 1, site, world.duplicate()));
        }
    }
}

impl Seeker {
    fn stops_at(&mut self, site: Site, world: &dyn World) -> bool {
        if self.goal.runner() != Some(site.runner) {
            return self.comes_to_hold(world);
        }
        self.has_run = true;
        let is_present = self.present.take() == Some(site.line);
        !is_present && !matches!(self.goal, Goal::Line { line, .. } if line != site.line)
    }

    fn comes_to_hold(&mut self, world: &dyn World) -> bool {
        let holds = self.goal.is_counted_in(world);
        !std::mem::replace(&mut self.held, holds) && holds
    }
}

impl Goal {
    fn runner(&self) -> Option<u32> {
        match *self {
            Self::Step(runner) | Self::Line { runner, .. } => Some(runner),
            Self::Counter { .. } => None,
        }
    }

    fn is_counted_in(&self, world: &dyn World) -> bool {
        let Self::Counter { name, bound, value } = self else { return false };
        match world.counter(name) {
            Reading::Whole(number) => bound.admits(number, *value),
            Reading::Switch(is_on) => bound.admits(is_on.into(), *value),
            Reading::Text(_) => false,
        }
    }
}
