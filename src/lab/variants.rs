//! A scene with one thing changed.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::catalogue::{Catalogue, Name, Setting, SettingGroup};
use crate::engine::{Simulation, Timeline, parting, state_setting};
use crate::scene::{Edit, Line, Scene, SceneError, Statement, Tick, Value};
use crate::{games, text};

/// A change that holds for a whole run.
#[derive(Clone, Debug)]
pub enum Variation {
    Seed(u64),
    Set(Setting, Value),
    /// Leaves a setting to the game.
    Unset(Setting),
}

impl Variation {
    /// The name is `seed` or a setting's. A setting without a value is left to the game.
    pub fn parse(
        catalogue: &Catalogue,
        name: &str,
        value: Option<&str>,
    ) -> Result<Self, SceneError> {
        match value {
            Some(seed) if name.trim().eq_ignore_ascii_case("seed") => {
                text::parse_seed(catalogue, seed).map(Self::Seed)
            }
            Some(value) => text::parse_setting(catalogue, name, value)
                .map(|(setting, value)| Self::Set(setting, value)),
            None => text::parse_setting_name(catalogue, name).map(Self::Unset),
        }
    }

    pub fn of(&self, scene: &Scene) -> Scene {
        let mut scene = scene.clone();
        match self {
            Self::Seed(seed) => scene.set_seed(*seed),
            Self::Set(setting, value) => {
                scene.lines.retain(|line| {
                    !(sets(&line.statement, setting) && line.statement.tick().is_some())
                });
                let is_of_board =
                    matches!(setting.group, SettingGroup::Board | SettingGroup::Featured);
                let boards = if is_of_board { scene.boards().count() } else { 1 };
                for board in 0..boards {
                    state_setting(&mut scene, board, setting, value.clone());
                }
            }
            Self::Unset(setting) => scene.lines.retain(|line| !sets(&line.statement, setting)),
        }
        scene
    }
}

fn sets(statement: &Statement, setting: &Setting) -> bool {
    matches!(statement, Statement::Edit(Edit::Set(name, _)) | Statement::At(_, Edit::Set(name, _))
        if *name == setting.field.name)
}

/// The scene with each built-in element back under its game's rule. The elements that the scene
/// adds stay, and so do the fields that it gives, since its board may name them.
pub fn without_changes(scene: &Scene) -> Result<Scene, SceneError> {
    let starts_with = |line: &str, keyword| {
        line.split_whitespace().next().is_some_and(|word| word.eq_ignore_ascii_case(keyword))
    };
    let mut scene = scene.clone();
    for line in &mut scene.lines {
        if let Statement::Definition(block) = &mut line.statement
            && starts_with(block, "change")
        {
            let subject = block.split_whitespace().nth(1).unwrap_or_default();
            let fields = block.lines().filter(|line| starts_with(line, "has"));
            let fields: String = fields.flat_map(|line| [line, "\n"]).collect();
            let kept = if fields.is_empty() {
                "#".into()
            } else {
                format!("change {subject}\n{fields}end")
            };
            // The lines below keep their numbers, by which explanations name them.
            let blanks = block.lines().count().saturating_sub(kept.lines().count());
            *block = kept + &"\n#".repeat(blanks);
        }
    }
    games::parse(&text::print(&scene))
}

/// What a setting is through a run, such as `on, then off from tick 50`.
pub fn course_of(simulation: &Simulation, setting: &Setting) -> String {
    const MOST_CHANGES: usize = 2;
    let (scene, name) = (simulation.scene(), setting.field.name);
    let write = |value: &Value| text::write_value(&scene.catalogue, setting.field.kind, value);
    let timed = scene.statements().filter_map(|statement| match statement {
        Statement::At(tick, Edit::Set(set, value)) if *set == name => Some((*tick, write(value))),
        _ => None,
    });
    let changes: BTreeMap<Tick, String> = timed.collect();
    if changes.is_empty() {
        return write(&simulation.setting(&name));
    }
    let mut start = simulation.clone();
    start.restart();
    let mut values = vec![(0, write(&start.setting(&name)))];
    values.extend(changes);
    values.dedup_by(|later, earlier| later.1 == earlier.1);
    let mut course = values[0].1.clone();
    for (tick, value) in values.iter().skip(1).take(MOST_CHANGES) {
        course += &format!(", then {value} from tick {tick}");
    }
    if values.len() > 1 + MOST_CHANGES { course + ", and so on" } else { course }
}

/// A number or an option that the scene has a line for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Tried {
    pub name: Name,
    /// If it changes during the run.
    pub course: Option<String>,
}

pub fn tried(simulation: &Simulation) -> Vec<Tried> {
    let edits = simulation.scene().statements().filter_map(|statement| match statement {
        Statement::Edit(Edit::Set(name, _)) => Some((*name, false)),
        Statement::At(_, Edit::Set(name, _)) => Some((*name, true)),
        _ => None,
    });
    let mut all = Vec::<Tried>::new();
    for (name, is_timed) in edits {
        let is_tried =
            |it: &&Setting| matches!(it.group, SettingGroup::Rule | SettingGroup::Option);
        let Some(setting) = simulation.catalogue().setting(&name).filter(is_tried) else {
            continue;
        };
        let place = all.iter().position(|known| known.name == name).unwrap_or_else(|| {
            all.push(Tried { name, course: None });
            all.len() - 1
        });
        if is_timed {
            all[place].course.get_or_insert_with(|| course_of(simulation, setting));
        }
    }
    all
}

impl Timeline {
    /// Changes any setting from this tick on, a rule's number too. A drag leaves one line.
    pub fn vary_from_now(&mut self, setting: &Setting, value: Value) -> Result<(), SceneError> {
        let now = self.now();
        self.edit(Edit::Set(setting.field.name, value))?;
        self.simulation.rewrite(|scene| {
            let own = scene.lines.pop();
            let is_replaced =
                |line: &Line| sets(&line.statement, setting) && line.statement.tick() >= Some(now);
            scene.lines.retain(|line| !is_replaced(line));
            scene.lines.extend(own);
        });
        Ok(())
    }

    /// Goes back to tick 0 with the change made. The scene's keys and edits stay.
    pub fn vary(&mut self, variation: &Variation) -> Result<(), SceneError> {
        let furthest = self.furthest;
        self.load(variation.of(self.scene()))?;
        self.furthest = furthest;
        Ok(())
    }

    /// Takes another scene, and goes back only as far as it must.
    pub fn adopt(&mut self, scene: Scene) -> Result<(), SceneError> {
        let parting = parting(self.scene(), &scene);
        if parting == Some(0) {
            return self.load(scene);
        }
        self.simulation.rewrite(|own| *own = scene);
        if let Some(parting) = parting {
            self.snapshots.forget_from(parting);
            self.furthest = self.furthest.min(parting - 1);
            if self.now() >= parting {
                self.seek(parting - 1, 0);
            }
        }
        Ok(())
    }

    /// Takes a copy of this run back to a tick, or to the nearest known state before it.
    pub fn rewind(&self, copy: &mut Simulation, tick: Tick) {
        match self.snapshots.latest_at(tick) {
            Some(state) => copy.restore(state.clone()),
            None => copy.restart(),
        }
    }

    /// Removes the `expect` lines of a tick that have these words.
    pub fn remove_claim(&mut self, tick: Tick, words: &str) {
        let catalogue = &self.simulation.catalogue().clone();
        self.drop_lines(&|statement| {
            matches!(statement, Statement::Expect(at, claim)
                if *at == tick && text::write_claim(catalogue, claim) == words)
        });
    }
}
