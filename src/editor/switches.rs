//! Switches that were flipped in mid-run, which Reset makes the start's. An author's own timed
//! `set` lines are part of the story, and stay where they are.

use serde::{Deserialize, Serialize};

use super::{Editing, Outcome};
use crate::catalogue::Name;
use crate::engine::state_setting;
use crate::scene::{Edit, Line, SceneError, Statement, Tick, Value};

/// It counts only while the scene has its line, so undo and redo need not know of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(super) struct Flip {
    tick: Tick,
    setting: String,
    board: usize,
}

impl Editing<'_> {
    /// Call it after the timeline has been given a setting or a seed.
    pub fn follow(&mut self) -> Result<(), SceneError> {
        let board = self.board();
        let is_new = |line: &&Line| line.number == 0;
        for (tick, name, _) in
            self.timeline.scene().lines.iter().filter(is_new).filter_map(timed_setting)
        {
            let flip = Flip { tick, setting: name.into(), board };
            if !self.editor.flips.contains(&flip) {
                self.editor.flips.push(flip);
            }
        }

        let is_kept = |tick, name| {
            self.scene()
                .lines
                .iter()
                .filter_map(timed_setting)
                .any(|kept| (kept.0, kept.1) == (tick, name))
        };
        let mut typed = self.editor.typed.scene.lines.iter().filter_map(timed_setting);
        if let Some((tick, name, _)) =
            typed.find(|&(tick, name, _)| !is_kept(tick, name) && self.flip(tick, name).is_none())
        {
            self.notify(format!("The scene changed {name} at tick {tick}, and now it does not."));
        }
        self.catch_up()
    }

    /// The settings that have been flipped in mid-run.
    pub fn switched(&self) -> Vec<Name> {
        let mut names = Vec::new();
        for (tick, name, _) in self.scene().lines.iter().filter_map(timed_setting) {
            if self.flip(tick, name).is_some() && !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }

    /// Goes back to tick 0, with each switch as it was last flipped.
    pub fn reset(&mut self) -> Result<Outcome, SceneError> {
        let (mut scene, mut flipped) = (self.scene().clone(), Vec::new());
        scene.lines.retain(|line| {
            let Some((tick, name, value)) = timed_setting(line) else { return true };
            let flip = self.flip(tick, name);
            flip.inspect(|flip| flipped.push((tick, flip.board, name, value.clone()))).is_none()
        });
        flipped.sort_by_key(|&(tick, ..)| tick);
        let (catalogue, boards) = (scene.catalogue.clone(), scene.boards().count());
        for (_, board, name, value) in flipped.iter().cloned() {
            if let Some(setting) = catalogue.setting(&name) {
                state_setting(&mut scene, board.min(boards - 1), setting, value);
            }
        }
        if !flipped.is_empty() {
            self.restart_with(&scene)?;
        }
        Ok(Outcome::at(0))
    }

    fn flip(&self, tick: Tick, name: Name) -> Option<&Flip> {
        self.editor.flips.iter().rfind(|flip| flip.tick == tick && name == *flip.setting)
    }
}

fn timed_setting(line: &Line) -> Option<(Tick, Name, &Value)> {
    let Statement::At(tick, Edit::Set(name, value)) = &line.statement else { return None };
    Some((*tick, *name, value))
}
