//! Checks a scene's `expect` lines.

mod trial;

use std::collections::BTreeMap;

use serde::Serialize;

use crate::catalogue::{Catalogue, Setting, SettingGroup};
use crate::engine::Simulation;
use crate::geometry::Point;
use crate::limits;
use crate::ruleset::{LooseThing, Reading, Subject};
use crate::scene::{Claim, Edit, Scene, SceneError, Statement, Thing, Tick};
use crate::text::{tidy, write_claim, write_thing};
use trial::Trial;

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
        let claims = scene.lines.iter().filter_map(|line| match &line.statement {
            Statement::Expect(tick, claim) => {
                Some(Self { line: line.number, tick: *tick, claim: claim.clone() })
            }
            _ => None,
        });
        let mut claims: Vec<_> = claims.collect();
        claims.sort_by_key(|stated| stated.tick);
        claims
    }
}

/// Runs a scene from claim to claim, in slices if need be.
pub struct Checker {
    simulation: Simulation,
    /// The next is last.
    waiting: Vec<Stated>,
    /// Of the next claim, if that states a chance.
    trial: Option<Trial>,
    hints: BTreeMap<Tick, String>,
    verdicts: Vec<Verdict>,
}

/// What is so, for a claim on a counter that only a player has.
const NO_PLAYER: &str = "there is no player";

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
        let hints = late_settings(&scene);
        Ok(Self {
            simulation: Simulation::of(scene)?,
            waiting,
            hints,
            trial: None,
            verdicts: Vec::new(),
        })
    }

    /// Runs at most this many ticks and judges at most this many claims, since each may search the
    /// whole board. Tells whether every claim has its verdict.
    pub fn advance(&mut self, budget: u32) -> bool {
        let last = self.simulation.now().saturating_add(budget);
        for _ in 0..budget {
            let Some(Stated { tick, line, claim }) = self.waiting.last() else { break };
            let simulation = &mut self.simulation;
            let (actual, met) = if let Claim::Chance(claim, chance) = claim {
                let trial = self.trial.get_or_insert_with(|| Trial::new(simulation));
                let outcome = trial.advance(simulation.scene(), (*tick, claim, *chance), budget);
                let Some(outcome) = outcome else { return false };
                outcome
            } else if let Err(stop) = simulation.run_to(last.min(*tick)) {
                (format!("the run stopped in tick {}: {stop}", simulation.now()), false)
            } else if simulation.now() < *tick {
                return false;
            } else {
                judge(simulation, claim)
            };
            self.trial = None;
            let expected = write_claim(self.simulation.catalogue(), claim);
            let hint = self.hints.get(tick).cloned();
            self.verdicts.push(Verdict { line: *line, tick: *tick, expected, actual, met, hint });
            self.waiting.pop();
        }
        self.waiting.is_empty()
    }

    pub fn verdicts(&self) -> &[Verdict] {
        &self.verdicts
    }
}

/// A setting that is changed after a tick has run has not acted in it.
fn late_settings(scene: &Scene) -> BTreeMap<Tick, String> {
    let hint = |statement: &Statement| {
        let Statement::At(tick, Edit::Set(name, _)) = statement else { return None };
        let Setting { field, group, .. } = scene.catalogue.setting(name)?;
        let text =
            format!("\"{}\" is changed here, so it acts from tick {}.", field.label, tick + 1);
        (*group != SettingGroup::Player).then_some((*tick, text))
    };
    scene.statements().filter_map(hint).collect()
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

pub fn holds(simulation: &Simulation, claim: &Claim) -> bool {
    judge(simulation, claim).1
}

/// What is so in this run, in words, and whether that meets the claim.
pub fn judge(simulation: &Simulation, claim: &Claim) -> (String, bool) {
    let world = simulation.world();
    match claim {
        Claim::Count(element, bound, stated) => {
            let count = simulation.count(element);
            (count.to_string(), bound.admits(count, *stated))
        }
        Claim::Cell(cell, stated) => {
            judge_things(simulation, stated, subjects_in(simulation, *cell))
        }
        Claim::Some(stated) => judge_things(simulation, stated, subjects_of(simulation, stated)),
        Claim::Counter(name, ..) | Claim::Reads(name, _)
            if is_players(simulation, name) && !world.has_player() =>
        {
            (NO_PLAYER.into(), false)
        }
        Claim::Counter(name, bound, stated) => {
            let reading = world.counter(name);
            let number = match reading {
                Reading::Whole(number) => Some(number),
                Reading::Switch(on) => Some(on.into()),
                Reading::Text(_) => None,
            };
            (describe(&reading), number.is_some_and(|number| bound.admits(number.into(), *stated)))
        }
        Claim::Reads(name, stated) => {
            let actual = describe(&world.counter(name));
            let met = actual.eq_ignore_ascii_case(stated);
            (actual, met)
        }
        Claim::Message(stated) => {
            let message = tidy(&world.message());
            let met = message == *stated || message == stated.trim_matches(['"', '“', '”']);
            (if message.is_empty() { "no message".into() } else { format!("\"{message}\"") }, met)
        }
        Claim::Chance(claim, _) => judge(simulation, claim),
        Claim::Sound(stated) => {
            let played: Vec<String> =
                world.sounds().iter().map(|sound| format!("sound {sound}")).collect();
            let actual = if played.is_empty() { "no sound".into() } else { played.join(", ") };
            (actual, world.sounds().contains(stated))
        }
    }
}

/// The game's own counters are the player's. Those that a scene declares are not.
fn is_players(simulation: &Simulation, counter: &str) -> bool {
    simulation.game().counters.iter().any(|own| own.name == counter)
}

fn describe(reading: &Reading) -> String {
    match reading {
        Reading::Whole(number) => number.to_string(),
        Reading::Switch(on) => if *on { "on" } else { "off" }.into(),
        Reading::Text(text) if text.is_empty() => "none".into(),
        Reading::Text(text) => tidy(text),
    }
}

fn subjects_in(simulation: &Simulation, cell: Point) -> Vec<Subject> {
    let size = simulation.catalogue().cell;
    let is_inside = |thing: &LooseThing| {
        let (x, y) =
            (thing.bounds.x + thing.bounds.width / 2, thing.bounds.y + thing.bounds.height / 2);
        Point::new(x.div_euclid(size.width), y.div_euclid(size.height)) == cell
    };
    let loose = simulation.world().loose_things().into_iter().filter(is_inside);
    let on_board = simulation.world().size().bounds().contains(cell);
    loose
        .map(|thing| Subject::Thing(thing.id))
        .chain(on_board.then_some(Subject::Cell(cell)))
        .collect()
}

fn subjects_of(simulation: &Simulation, stated: &Thing) -> Vec<Subject> {
    let world = simulation.world();
    let id = simulation.catalogue().element(&stated.element).map(|element| element.id);
    let loose = world.loose_things().into_iter().filter(|thing| Some(thing.element) == id);
    let cells = world.size().bounds().points().filter(|&cell| Some(world.element_at(cell)) == id);
    loose.map(|thing| Subject::Thing(thing.id)).chain(cells.map(Subject::Cell)).collect()
}

/// Met if any of the subjects is the stated thing. Otherwise the closest is described.
fn judge_things(simulation: &Simulation, stated: &Thing, subjects: Vec<Subject>) -> (String, bool) {
    let stated = match simulation.state().resolve(simulation.catalogue(), stated) {
        Ok(stated) => stated,
        Err(refusal) => return (refusal.0, false),
    };
    let mut closest: Option<Thing> = None;
    for inspection in subjects.into_iter().filter_map(|subject| simulation.world().inspect(subject))
    {
        let mut actual = Thing::new(inspection.thing.element);
        for (name, _) in &stated.fields.0 {
            if let Some(value) = inspection.thing.fields.get(name) {
                actual.fields.set(*name, value.clone());
            }
        }
        if actual == *stated {
            return (write_thing(simulation.catalogue(), &actual), true);
        }
        if closest.is_none() || actual.element == stated.element {
            closest = Some(actual);
        }
    }
    (describe_miss(simulation.catalogue(), &stated, closest), false)
}

fn describe_miss(catalogue: &Catalogue, stated: &Thing, closest: Option<Thing>) -> String {
    closest.map_or_else(|| format!("no {}", stated.element), |thing| write_thing(catalogue, &thing))
}
