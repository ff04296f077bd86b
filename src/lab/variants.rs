//! A scene with one thing changed.

use crate::catalogue::{Catalogue, Setting, SettingGroup};
use crate::engine::{Simulation, Timeline, parting, state_setting};
use crate::scene::{Edit, Scene, SceneError, Statement, Tick, Value};
use crate::text;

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

impl Timeline {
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
