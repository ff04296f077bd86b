//! Checks a scene's `expect` lines.

mod together;
mod trial;

use std::collections::BinaryHeap;

use serde::Serialize;

use super::judge::NO_PLAYER;
pub use super::judge::judge;
use crate::catalogue::{Setting, SettingGroup};
use crate::engine::Simulation;
use crate::limits;
use crate::scene::{Claim, Edit, Line, Scene, SceneError, Statement, Tick};
use crate::text::write_claim;
pub use together::judge_all;
use trial::Trial;

/// They share one pass over the board, and a slice of work holds no more.
const JUDGED_TOGETHER: usize = 1024;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Verdict {
    /// Of the `expect` line in its text.
    pub line: u32,
    pub tick: Tick,
    pub expected: String,
    pub actual: String,
    pub met: bool,
    /// Why a change that looks as if it should matter does not.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
}

/// An `expect` line.
#[derive(Clone, Debug)]
pub struct Stated {
    pub line: u32,
    pub tick: Tick,
    pub claim: Claim,
}

impl Stated {
    /// In the order of their ticks.
    pub fn all(scene: &Scene) -> Vec<Self> {
        let tick_of = |statement: &Statement| match statement {
            Statement::Expect(tick, _) => Some(*tick),
            _ => None,
        };
        let stated = |(tick, place): (Tick, usize)| {
            let Line { number, statement, .. } = &scene.lines[place];
            let Statement::Expect(_, claim) = statement else { return None };
            Some(Self { line: *number, tick, claim: claim.clone() })
        };
        places_by_tick(scene, &tick_of).into_iter().filter_map(stated).collect()
    }
}

/// Runs a scene from claim to claim, in slices if need be.
pub struct Checker {
    simulation: Simulation,
    /// The next is last.
    waiting: Vec<Stated>,
    /// Of the next claim, if that states a chance.
    trial: Option<Trial>,
    /// The places of the lines that change a setting in mid-run.
    changes: Vec<(Tick, usize)>,
    verdicts: Vec<Verdict>,
}

/// A verdict on each claim, in the order of their ticks. A claim about an absent player is neither
/// true nor false, so it is an error.
pub fn check(scene: Scene) -> Result<Vec<Verdict>, SceneError> {
    let mut checker = Checker::new(scene)?;
    while !checker.advance(u32::MAX) {}
    match checker.verdicts.iter().find(|verdict| verdict.actual == NO_PLAYER && !verdict.met) {
        Some(Verdict { line, tick, expected, .. }) => Err(SceneError::on_line(
            *line,
            format!("{NO_PLAYER} at tick {tick}, so \"{expected}\" cannot be tested"),
        )),
        None => Ok(checker.verdicts),
    }
}

impl Checker {
    pub fn new(scene: Scene) -> Result<Self, SceneError> {
        let mut waiting = Stated::all(&scene);
        check_work(&waiting)?;
        waiting.reverse();
        let changes = places_by_tick(&scene, &|it| Some(late_setting(&scene, it)?.0));
        Ok(Self {
            simulation: Simulation::of(scene)?,
            waiting,
            changes,
            trial: None,
            verdicts: Vec::new(),
        })
    }

    /// Runs at most this many ticks, and searches the board at most as often. Tells whether every
    /// claim has its verdict.
    pub fn advance(&mut self, budget: u32) -> bool {
        let last = self.simulation.now().saturating_add(budget);
        for _ in 0..budget {
            let Some(&Stated { tick, ref claim, .. }) = self.waiting.last() else { break };
            let simulation = &mut self.simulation;
            let outcomes = if let Claim::Chance(claim, chance) = claim {
                let trial = self.trial.get_or_insert_with(|| Trial::new(simulation));
                let outcome = trial.advance(simulation.scene(), (tick, claim, *chance), budget);
                let Some(outcome) = outcome else { return false };
                vec![outcome]
            } else if let Err(stop) = simulation.run_to(last.min(tick)) {
                vec![(format!("the run stopped in tick {}: {stop}", simulation.now()), false)]
            } else if simulation.now() < tick {
                return false;
            } else {
                let is_due =
                    |it: &&Stated| it.tick == tick && !matches!(it.claim, Claim::Chance(..));
                let due = self.waiting.iter().rev().take_while(is_due).take(JUDGED_TOGETHER);
                judge_all(simulation, &Vec::from_iter(due.map(|stated| &stated.claim)))
            };
            self.trial = None;
            let hint = self.hint(tick);
            let judged = self.waiting.drain(self.waiting.len() - outcomes.len()..).rev();
            for (Stated { line, claim, .. }, (actual, met)) in judged.zip(outcomes) {
                let expected = write_claim(self.simulation.catalogue(), &claim);
                let hint = hint.clone();
                self.verdicts.push(Verdict { line, tick, expected, actual, met, hint });
            }
        }
        self.waiting.is_empty()
    }

    pub fn verdicts(&self) -> &[Verdict] {
        &self.verdicts
    }

    fn hint(&self, now: Tick) -> Option<String> {
        let (scene, made) =
            (self.simulation.scene(), self.changes.partition_point(|it| it.0 <= now));
        let &(_, place) = self.changes[..made].last().filter(|it| it.0 == now)?;
        let label = late_setting(scene, &scene.lines[place].statement)?.1.field.label;
        Some(format!("\"{label}\" is changed here, so it acts from tick {}.", now + 1))
    }
}

/// The places of the lines that have a tick, in the order of time and then of the text.
fn places_by_tick(
    scene: &Scene,
    tick_of: &dyn Fn(&Statement) -> Option<Tick>,
) -> Vec<(Tick, usize)> {
    let places = scene.lines.iter().enumerate();
    let timed = places.filter_map(|(place, line)| Some((tick_of(&line.statement)?, place)));
    // A heap's sort is far less code than a slice's.
    BinaryHeap::from(Vec::from_iter(timed)).into_sorted_vec()
}

/// A setting that is changed after a tick has run has not acted in it.
fn late_setting<'a>(scene: &'a Scene, statement: &Statement) -> Option<(Tick, &'a Setting)> {
    let Statement::At(tick, Edit::Set(name, _)) = statement else { return None };
    let setting = scene.catalogue.setting(name)?;
    (setting.group != SettingGroup::Player).then_some((*tick, setting))
}

/// Refuses chances that would take longer to test than the longest run.
fn check_work(claims: &[Stated]) -> Result<(), SceneError> {
    let mut ticks = 0;
    for Stated { line, tick, claim } in claims {
        if let Claim::Chance(_, chance) = claim {
            ticks += u64::from(chance.seeds) * (u64::from(*tick) + 1);
        }
        if ticks > limits::TICKS.into() {
            let cause =
                format!("a scene's chances may take at most {} ticks to test", limits::TICKS);
            return Err(SceneError::on_line(*line, cause));
        }
    }
    Ok(())
}

/// Whether each holds now.
pub fn hold(simulation: &Simulation, claims: &[Stated]) -> impl Iterator<Item = bool> + use<> {
    let claims: Vec<_> = claims.iter().map(|stated| &stated.claim).collect();
    judge_all(simulation, &claims).into_iter().map(|(_, met)| met)
}

pub fn holds(simulation: &Simulation, claim: &Claim) -> bool {
    judge(simulation, claim).1
}
