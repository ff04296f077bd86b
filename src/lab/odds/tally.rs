//! What the runs so far add up to.

use std::collections::BTreeMap;

use serde::Serialize;

use super::distribution::Distribution;
use super::outcomes::Poll;
use super::{ClaimOdds, NO_CELL, Outcome, Plan, Stopped, Summary, Until};
use crate::catalogue::Name;
use crate::engine::Table;
use crate::geometry::Rect;
use crate::scene::Tick;

const MOST_STOPS_NAMED: usize = 10;

pub struct Tally {
    plan: Plan,
    runs: u32,
    /// In the order of an outcome's readings. One that has always been 0 has none of its own.
    distributions: Vec<Option<Distribution>>,
    zeros: Distribution,
    /// By element: how many runs ended with it in each cell.
    heat: BTreeMap<u16, Vec<u32>>,
    stops: Stops,
    poll: Poll,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Report {
    pub ticks: Tick,
    /// Those that reached the last tick. The figures are of these alone.
    pub runs: u32,
    /// Of each element that some run had when it was read.
    pub counts: Table<Summary>,
    /// Of the player's counters, but for those that were always 0.
    pub player: Table<Summary>,
    pub stopped: Stops,
    /// Those up to the last tick.
    pub claims: Vec<ClaimOdds>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub until: Option<Until>,
    /// How the scene departs from its game's rules, if it does.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub changed_rules: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Stops {
    pub runs: u32,
    /// Those of the lowest seeds.
    pub first: Vec<Stopped>,
}

/// The figures at one tick on the way.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Sample {
    pub tick: Tick,
    pub counts: Table<Summary>,
    pub player: Table<Summary>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct HeatMap {
    pub area: Rect,
    /// Row by row, the share of the runs in which each cell ended as the element.
    pub rows: Vec<Vec<f64>>,
}

impl Tally {
    pub fn new(plan: Plan) -> Self {
        let readings = plan.samples.len() * (plan.catalogue().id_count() + plan.counters.len());
        Self {
            plan,
            runs: 0,
            distributions: vec![None; readings],
            zeros: Distribution::default(),
            heat: BTreeMap::new(),
            stops: Stops::default(),
            poll: Poll::default(),
        }
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// With the number that the plan ran.
    pub fn add(&mut self, number: u32, outcome: Result<Outcome, Stopped>) {
        let seed = self.plan.draw.seed(number);
        self.poll.add(seed, outcome.as_ref().map_or_else(|it| &it.answers, |it| &it.answers));
        match outcome {
            Ok(outcome) => self.add_run(seed, &outcome),
            Err(stopped) => {
                let Stops { runs, first } = &mut self.stops;
                let stopped = Stopped { set: self.plan.draw.settings(seed), ..stopped };
                *runs += 1;
                first.insert(first.partition_point(|known| known.seed < seed), stopped);
                first.truncate(MOST_STOPS_NAMED);
            }
        }
    }

    fn add_run(&mut self, seed: u32, Outcome { readings, cells, .. }: &Outcome) {
        for (distribution, &value) in self.distributions.iter_mut().zip(readings) {
            if value != 0 || distribution.is_some() {
                distribution.get_or_insert_with(|| self.zeros.clone()).add(seed, value);
            }
        }
        self.zeros.add(seed, 0);
        self.runs += 1;

        let mut start = 0;
        for alike in cells.chunk_by(|one, other| one == other) {
            if alike[0] != NO_CELL {
                let heat = self.heat.entry(alike[0]).or_insert_with(|| vec![0; cells.len()]);
                heat[start..][..alike.len()].iter_mut().for_each(|runs| *runs += 1);
            }
            start += alike.len();
        }
    }

    pub fn report(&self) -> Report {
        let with_histogram = |values: &Distribution| Summary {
            histogram: values.histogram(&self.plan.draw),
            ..values.summary()
        };
        let Sample { tick, counts, player } =
            self.sample(self.plan.samples.len() - 1, None, with_histogram);
        let (catalogue, questions) = (self.plan.catalogue(), &self.plan.questions);
        Report {
            ticks: tick,
            runs: self.runs,
            counts,
            player,
            stopped: self.stops.clone(),
            claims: self.poll.claims(catalogue, questions),
            until: self.poll.until(catalogue, questions),
            changed_rules: self.plan.changed_rules.clone(),
        }
    }

    /// Of the elements and counters with one name, or of all.
    pub fn over_time(&self, only: Option<&str>) -> Vec<Sample> {
        let samples = 0..self.plan.samples.len();
        samples.map(|sample| self.sample(sample, only, Distribution::summary)).collect()
    }

    pub fn heat_map(&self, element: u16) -> HeatMap {
        let area = self.plan.heat_area;
        let never = vec![0; area.size().area() as usize];
        let share = |&runs: &u32| f64::from(runs) / f64::from(self.runs.max(1));
        let rows = self.heat.get(&element).unwrap_or(&never).chunks(area.width.max(1) as usize);
        HeatMap { area, rows: rows.map(|row| row.iter().map(share).collect()).collect() }
    }

    fn sample(
        &self,
        sample: usize,
        only: Option<&str>,
        summarise: impl Fn(&Distribution) -> Summary,
    ) -> Sample {
        let Plan { counters, samples, .. } = &self.plan;
        let game = self.plan.catalogue();
        let stride = game.id_count() + counters.len();
        let summary = |(name, place): (Name, usize)| {
            let was_seen = self.distributions[place..].iter().step_by(stride).any(Option::is_some);
            let values = self.distributions[sample * stride + place].as_ref();
            let is_wanted = was_seen && only.is_none_or(|only| only == name);
            is_wanted.then(|| (name, summarise(values.unwrap_or(&self.zeros))))
        };
        let elements = game.elements.iter().map(|element| (element.name, element.id.into()));
        let counters = counters.iter().copied().zip(game.id_count()..);
        Sample {
            tick: samples[sample],
            counts: Table(elements.filter_map(summary).collect()),
            player: Table(counters.filter_map(summary).collect()),
        }
    }
}
