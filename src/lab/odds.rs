//! Runs a scene with many seeds, and tallies how they end.
//!
//! A tally holds only whole numbers, and no run is kept. So the order in which runs are added
//! makes no difference, and memory does not grow with their number.

mod distribution;
mod outcomes;
mod tally;

pub use super::draw::Draw;
pub use distribution::{Bar, Summary};
pub use outcomes::{Answers, ClaimOdds, Share, Until};
pub use tally::{HeatMap, Report, Sample, Stops, Tally};

use serde::{Deserialize, Serialize};

use super::claims::Stated;
use crate::catalogue::{Catalogue, Name};
use crate::engine::{Simulation, Table};
use crate::geometry::Rect;
use crate::ruleset::Reading;
use crate::scene::{Claim, Scene, SceneError, Tick};
use outcomes::Questions;

/// It keeps a sum of squares within its type.
pub const MOST_SEEDS: u32 = 10_000_000;
/// Counts over time are taken at the start, and at about this many ticks after it.
const SAMPLES: Tick = 60;
/// In cells. A larger board's heat map covers what lies around its first view.
const LONGEST_HEAT_SIDE: i32 = 512;
/// In place of an element's id, where the board in play at the end has no such cell.
const NO_CELL: u16 = u16::MAX;

/// What is wanted besides the counts at the end.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extras {
    pub over_time: bool,
    pub heat_map: bool,
}

/// What to run, and what to read from each run.
#[derive(Clone)]
pub struct Plan {
    scene: Scene,
    draw: Draw,
    /// The first is 0, and the last is where a run ends.
    samples: Vec<Tick>,
    /// The player's counters that are numbers.
    counters: Vec<Name>,
    heat_area: Rect,
    questions: Questions,
    changed_rules: Vec<String>,
}

#[derive(Default)]
pub struct Outcome {
    /// For each sample: the count of each element by its id, then each counter.
    pub readings: Vec<i32>,
    /// The element that each cell of the heat map ends as.
    pub cells: Vec<u16>,
    pub answers: Answers,
}

/// A run that did not reach its last tick.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Stopped {
    pub seed: u32,
    /// What else was drawn for it. A tally fills this in.
    #[serde(skip_deserializing, skip_serializing_if = "Table::is_empty")]
    pub set: Table<i32>,
    pub tick: Tick,
    pub cause: String,
    #[serde(skip)]
    pub answers: Answers,
}

impl Plan {
    pub fn new(scene: Scene, ticks: Tick, extras: Extras) -> Result<Self, SceneError> {
        let start = Simulation::of(scene.clone())?;
        let stride = ticks.div_ceil(if extras.over_time { SAMPLES } else { 1 }).max(1);
        let samples = (0..ticks).step_by(stride as usize).chain([ticks]).collect();
        let counters = start.counters().map_or(Vec::new(), |counters| counters.0);
        let numbers = counters.into_iter().filter(|(_, reading)| as_number(reading).is_some());
        let mut claims = Stated::all(&scene);
        claims.retain(|stated| stated.tick <= ticks);
        Ok(Self {
            questions: Questions { claims, until: None },
            changed_rules: start.observe().changed_rules,
            draw: Draw::new(start.world().luck(), &scene),
            scene,
            samples,
            counters: numbers.map(|(name, _)| name).collect(),
            heat_area: if extras.heat_map { heat_area(&start) } else { Rect::default() },
        })
    }

    /// Also asks whether a claim holds at the end, and in which tick it first does.
    pub fn asking(mut self, claim: Claim) -> Self {
        let (tick, claim) = (self.ticks(), claim.plain().clone());
        let Questions { claims, until } = &mut self.questions;
        if !claims.iter().any(|stated| (stated.tick, stated.claim.plain()) == (tick, &claim)) {
            claims.push(Stated { line: 0, tick, claim: claim.clone() });
        }
        *until = Some(claim);
        self
    }

    pub fn catalogue(&self) -> &Catalogue {
        &self.scene.catalogue
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn draw(&self) -> &Draw {
        &self.draw
    }

    pub fn ticks(&self) -> Tick {
        self.samples[self.samples.len() - 1]
    }

    /// Runs count from 1.
    pub fn run(&self, number: u32) -> Result<Outcome, Stopped> {
        let (mut scene, seed) = (self.scene.clone(), self.draw.seed(number));
        self.draw.apply(&mut scene, seed);
        let stopped = |tick, cause| Stopped { seed, tick, cause, ..Stopped::default() };
        let mut run = Simulation::of(scene).map_err(|error| stopped(0, error.to_string()))?;

        let (mut readings, mut answers) = (Vec::new(), Answers::default());
        for &tick in &self.samples {
            if let Err(stop) = self.questions.run_to(&mut run, tick, &mut answers) {
                return Err(Stopped { answers, ..stopped(run.now(), stop.0) });
            }
            readings.extend(run.counts_by_id().into_iter().map(|count| count as i32));
            let counters = self.counters.iter().map(|name| run.world().counter(name));
            readings.extend(counters.map(|reading| as_number(&reading).unwrap_or(0)));
        }
        let (world, board) = (run.world(), run.world().size().bounds());
        let element = |cell| if board.contains(cell) { world.element_at(cell) } else { NO_CELL };
        Ok(Outcome { readings, cells: self.heat_area.points().map(element).collect(), answers })
    }
}

fn as_number(reading: &Reading) -> Option<i32> {
    match *reading {
        Reading::Whole(number) => Some(number),
        Reading::Switch(is_on) => Some(is_on.into()),
        Reading::Text(_) => None,
    }
}

fn heat_area(start: &Simulation) -> Rect {
    let (board, view) =
        (start.world().size(), start.default_view().to_cells(start.catalogue().cell));
    let around = |middle: i32, extent: i32| {
        let length = extent.min(LONGEST_HEAT_SIDE);
        ((middle - length / 2).clamp(0, extent - length), length)
    };
    let (x, width) = around(view.x + view.width / 2, board.width);
    let (y, height) = around(view.y + view.height / 2, board.height);
    Rect::new(x, y, width, height)
}
