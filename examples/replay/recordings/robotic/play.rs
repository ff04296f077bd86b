//! From a setup's keys and answers to a scene's lines.

use std::collections::VecDeque;

use serde::Deserialize;
use serde_json::Value as Json;

use super::super::{Envelope, ReplayError};
use super::{bytes, record};
use tickscope::engine::Simulation;
use tickscope::games::megazeux::robotic::record::WindowRecord;
use tickscope::scene::{Directive, Edit, Scene, Statement, Tick};
use tickscope::text;

const ESCAPE: u16 = 0;
const YES: u16 = 1;
const NO: u16 = 2;

#[rustfmt::skip]
const SIGNS: [(&str, &str); 11] = [
    ("-", "minus"), ("=", "equals"), ("[", "left-bracket"), ("]", "right-bracket"),
    (";", "semicolon"), ("'", "apostrophe"), ("`", "backquote"), ("\\", "backslash"),
    (",", "comma"), (".", "period"), ("/", "slash"),
];

#[derive(Default, Deserialize)]
#[serde(default)]
struct Answers {
    /// How many rows the cursor moves down before Enter.
    boxes: VecDeque<Option<isize>>,
    questions: VecDeque<bool>,
    typed: VecDeque<String>,
}

pub fn describe(setup: &Json, envelope: &Envelope, scene: &mut Scene) -> Result<(), ReplayError> {
    describe_keys(&envelope.inputs, scene)?;
    describe_answers(Answers::deserialize(&setup["answers"])?, envelope.ticks, scene)
}

fn key_name(key: &str) -> &str {
    SIGNS.iter().find(|(sign, _)| *sign == key).map_or(key, |(_, name)| name)
}

fn describe_keys(inputs: &[(Tick, String)], scene: &mut Scene) -> Result<(), ReplayError> {
    let mut before: Vec<&str> = Vec::new();
    for (tick, keys) in inputs {
        let (tick, held): (_, Vec<&str>) =
            (*tick.max(&1), keys.split_whitespace().map(key_name).collect());
        let released = before.iter().filter(|key| !held.contains(key));
        let pressed = held.iter().filter(|key| !before.contains(key));
        if released.clone().count() > 1 || pressed.clone().count() > 1 {
            let order = released.chain(pressed).copied().collect::<Vec<_>>().join(" ");
            let line = Directive::new("key-order").with("keys", order.as_bytes());
            scene.push(Statement::At(tick - 1, Edit::Directive(line)));
        }
        scene.push(Statement::Input(tick, text::parse_keys(&scene.catalogue, &held.join(" "))?));
        before = held;
    }
    Ok(())
}

/// A scene says in which tick each answer is given, so the run is tried out to find that.
fn describe_answers(mut left: Answers, ticks: Tick, scene: &mut Scene) -> Result<(), ReplayError> {
    let mut simulation = Simulation::of(scene.clone())?;
    while simulation.now() < ticks && !left.is_used_up() {
        let before = simulation.state().clone();
        let has_stopped = simulation.tick().is_err();
        let tick = simulation.now();
        let unanswered = record(&simulation).windows().nth(simulation.answer_count(tick));
        if let Some(window) = unanswered {
            simulation.restore(before);
            simulation.append(left.answer(tick, window));
        } else if has_stopped {
            break;
        }
    }
    *scene = simulation.scene().clone();
    Ok(())
}

impl Answers {
    fn is_used_up(&self) -> bool {
        self.boxes.is_empty() && self.questions.is_empty() && self.typed.is_empty()
    }

    fn answer(&mut self, tick: Tick, window: WindowRecord) -> Statement {
        let choice = match window {
            WindowRecord::Input { .. } => {
                return Statement::Reply(tick, bytes(&self.typed.pop_front().unwrap_or_default()));
            }
            WindowRecord::Ask { .. } if self.questions.pop_front() == Some(true) => YES,
            WindowRecord::Ask { .. } => NO,
            WindowRecord::Box { answers: None, .. } => ESCAPE,
            WindowRecord::Box { answers: Some((by_row, cursor)), .. } => {
                let row =
                    self.boxes.pop_front().flatten().map(|down| cursor.saturating_add_signed(down));
                row.and_then(|row| by_row.get(row).or(by_row.last())).map_or(ESCAPE, |it| *it)
            }
        };
        Statement::Choice(tick, choice)
    }
}
