//! How each run starts: its seed, and what else the original leaves to chance.

use crate::catalogue::Name;
use crate::engine::{Table, state_setting};
use crate::ruleset::Luck;
use crate::scene::{Edit, Scene, Statement};

/// A run is known by its seed, since all else that is drawn follows from that.
#[derive(Clone)]
pub struct Draw {
    pub draws_seeds: bool,
    /// The game's rolled settings that the scene leaves open, and how many values each has.
    open: Vec<(Name, u32)>,
    /// Those that it states.
    pub fixed: Vec<Name>,
}

impl Draw {
    pub fn new(luck: Luck, scene: &Scene) -> Self {
        let rolled = luck.rolled.iter().map(|&(name, sides)| (Name::new(name), sides));
        let is_set = |name| scene.statements().any(|line| stated(line, name).is_some());
        let (fixed, open): (Vec<_>, _) = rolled.partition(|&(name, _)| is_set(name));
        let fixed = fixed.into_iter().map(|(name, _)| name).collect();
        Self { draws_seeds: luck.seeds_are_related, open, fixed }
    }

    /// Of the run with this number, from 1. No two runs have the same.
    pub fn seed(&self, run: u32) -> u32 {
        if self.draws_seeds { scramble(run) } else { run }
    }

    pub fn settings(&self, seed: u32) -> Table<i32> {
        let mut state = seed;
        let roll = |&(name, sides): &(Name, u32)| {
            state = scramble(state);
            (name, (state % sides) as i32)
        };
        Table(self.open.iter().map(roll).collect())
    }

    /// Such as "seed 7, counter 42".
    pub fn describe(&self, seed: u32) -> String {
        let settings = self.settings(seed).0.into_iter();
        settings
            .fold(format!("seed {seed}"), |text, (name, value)| format!("{text}, {name} {value}"))
    }

    /// Makes the scene that run.
    pub fn apply(&self, scene: &mut Scene, seed: u32) {
        scene.set_seed(seed.into());
        for (name, value) in self.settings(seed).0 {
            let setting = *scene.catalogue.setting(&name).expect("a game rolls its own settings");
            state_setting(scene, 0, &setting, value.into());
        }
    }

    /// Takes out the settings that `apply` put in, so that they do not fix later odds.
    pub fn withdraw(&self, scene: &mut Scene) {
        for (name, value) in self.settings(scene.seed() as u32).0 {
            scene.lines.retain(|line| stated(&line.statement, name) != Some(value));
        }
    }
}

fn stated(statement: &Statement, setting: Name) -> Option<i32> {
    match statement {
        Statement::Edit(Edit::Set(name, value)) if *name == setting => Some(value.whole()),
        _ => None,
    }
}

/// MurmurHash3's last step, after an offset. It is one to one.
fn scramble(number: u32) -> u32 {
    let number = number.wrapping_add(0x9e37_79b9);
    let number = (number ^ number >> 16).wrapping_mul(0x85eb_ca6b);
    let number = (number ^ number >> 13).wrapping_mul(0xc2b2_ae35);
    number ^ number >> 16
}
