//! How often a claim holds, and how soon.

use serde::{Deserialize, Serialize};

use super::Summary;
use super::distribution::Distribution;
use crate::catalogue::Catalogue;
use crate::engine::Simulation;
use crate::lab::claims::{Stated, hold, holds};
use crate::ruleset::Stop;
use crate::scene::{Claim, Tick};
use crate::text::write_claim;

/// The normal distribution's 97.5th percentile.
const Z: f64 = 1.959_964;

/// What each run is asked, besides its counts.
#[derive(Clone, Default)]
pub(super) struct Questions {
    /// In the order of their ticks.
    pub claims: Vec<Stated>,
    /// Tested in every tick, until it holds.
    pub until: Option<Claim>,
}

/// One run's answers. A run that stops has none for its later claims.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Answers {
    held: Vec<bool>,
    first_held: Option<Tick>,
}

/// Some of the runs. Those that stopped too early count among the others.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Share {
    pub held: u32,
    pub seeds: u32,
    /// Wilson's 95% interval, from 0 to 1.
    pub ci95: [f64; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ClaimOdds {
    pub line: u32,
    pub tick: Tick,
    pub claim: String,
    #[serde(flatten)]
    pub share: Share,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Until {
    pub claim: String,
    /// The runs in which it held at some tick.
    #[serde(flatten)]
    pub share: Share,
    /// Of the first such tick, in those runs.
    pub ticks: Option<Summary>,
}

/// The answers of all runs so far.
#[derive(Default)]
pub(super) struct Poll {
    seeds: u32,
    held: Vec<u32>,
    first_held: Distribution,
}

impl Questions {
    /// Runs to a tick, and answers what falls due on the way.
    pub fn run_to(
        &self,
        run: &mut Simulation,
        last: Tick,
        answers: &mut Answers,
    ) -> Result<(), Stop> {
        loop {
            let now = run.now();
            let waiting = &self.claims[answers.held.len()..];
            answers
                .held
                .extend(hold(run, &waiting[..waiting.partition_point(|it| it.tick <= now)]));
            let mut next = self.claims.get(answers.held.len()).map_or(last, |stated| stated.tick);
            match self.until.as_ref().filter(|_| answers.first_held.is_none()) {
                Some(claim) if holds(run, claim) => answers.first_held = Some(now),
                Some(_) => next = now + 1,
                None => {}
            }
            if now >= last {
                return Ok(());
            }
            run.run_to(next.min(last))?;
        }
    }
}

impl Poll {
    pub fn add(&mut self, seed: u32, answers: &Answers) {
        self.seeds += 1;
        self.held.resize(self.held.len().max(answers.held.len()), 0);
        for (count, &held) in self.held.iter_mut().zip(&answers.held) {
            *count += u32::from(held);
        }
        if let Some(tick) = answers.first_held {
            self.first_held.add(seed, tick as i32);
        }
    }

    pub fn claims(&self, catalogue: &Catalogue, questions: &Questions) -> Vec<ClaimOdds> {
        let held = self.held.iter().copied().chain(std::iter::repeat(0));
        let odds = |(stated, held): (&Stated, u32)| ClaimOdds {
            line: stated.line,
            tick: stated.tick,
            claim: write_claim(catalogue, stated.claim.plain()),
            share: Share::new(held, self.seeds),
        };
        questions.claims.iter().zip(held).map(odds).collect()
    }

    pub fn until(&self, catalogue: &Catalogue, questions: &Questions) -> Option<Until> {
        let held = self.first_held.runs();
        Some(Until {
            claim: write_claim(catalogue, questions.until.as_ref()?),
            share: Share::new(held, self.seeds),
            ticks: (held > 0).then(|| self.first_held.summary()),
        })
    }
}

impl Share {
    pub fn new(held: u32, seeds: u32) -> Self {
        let (count, total) = (f64::from(held), f64::from(seeds.max(1)));
        let middle = count + Z * Z / 2.0;
        let margin = Z * (count * (total - count) / total + Z * Z / 4.0).sqrt();
        let [low, high] = [middle - margin, middle + margin].map(|end| end / (total + Z * Z));
        // Rounding must not move the ends that are certain.
        let ci95 = [if held == 0 { 0.0 } else { low }, if held == seeds { 1.0 } else { high }];
        Self { held, seeds, ci95 }
    }

    pub fn fraction(&self) -> f64 {
        f64::from(self.held) / f64::from(self.seeds.max(1))
    }
}
