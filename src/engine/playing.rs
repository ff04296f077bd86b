//! Live play: a reader's keys, answers and edits become lines of the scene.

use super::Timeline;
use crate::catalogue::{Setting, SettingGroup};
use crate::ruleset::Window;
use crate::scene::{Edit, Keys, Line, Scene, SceneError, Statement, Tick, Value};

impl Timeline {
    /// Runs one tick, with these keys or else with the scene's own.
    ///
    /// A window that the scene does not answer undoes the tick, and is returned.
    pub fn step(&mut self, keys: Option<Keys>) -> Option<Window> {
        if self.simulation.stopped().is_some() {
            return None;
        }
        if let Some(keys) = keys {
            self.hold(keys);
        }
        let (before, furthest) = (self.now(), self.furthest);
        self.advance();
        let answered = self.simulation.answer_count(self.now());
        let window = self.simulation.world().windows().get(answered)?.clone();
        self.seek(before, u32::MAX);
        self.furthest = furthest;
        Some(window)
    }

    /// Answers the window that `step` returned, and tries its tick again.
    pub fn answer(&mut self, answer: u16) -> Option<Window> {
        let next = self.now() + 1;
        self.simulation.append(Statement::Choice(next, answer));
        self.snapshots.forget_from(next);
        self.step(None)
    }

    /// Keys other than the scene's take over from it. They are released after the tick, so that
    /// a scene saved in mid-stride does not walk on for ever.
    fn hold(&mut self, keys: Keys) {
        let (now, next) = (self.now(), self.now() + 1);
        if self.simulation.keys_during(next) == keys {
            return;
        }
        if now < self.furthest {
            self.drop_future();
        }
        self.drop_lines(&|statement| match statement {
            Statement::Input(tick, _) | Statement::Choice(tick, _) => *tick > now,
            _ => false,
        });
        if self.simulation.keys_during(next) != keys {
            self.simulation.append(Statement::Input(next, keys));
        }
        if keys != Keys::NONE {
            self.simulation.append(Statement::Input(next + 1, Keys::NONE));
        }
        self.snapshots.forget_from(next);
    }

    /// Makes an edit now. One in the past starts a new future.
    pub fn edit(&mut self, edit: Edit) -> Result<(), SceneError> {
        self.simulation.edit(edit)?;
        if self.now() < self.furthest {
            self.drop_future();
        }
        self.snapshots.forget_from(self.now());
        Ok(())
    }

    /// Changes a setting from now on. The scene's keys and edits stay, so that the same
    /// play can be watched under another rule.
    pub fn set(&mut self, setting: &Setting, value: Value) -> Result<(), SceneError> {
        let (name, now) = (setting.field.name, self.now());
        let is_later_change = |statement: &Statement, first: Tick| matches!(statement, Statement::At(tick, Edit::Set(set, _)) if *set == name && *tick >= first);
        if now == 0 {
            let board = self.simulation.world().board_index();
            return self.rebuild(|scene| {
                scene.lines.retain(|line| !is_later_change(&line.statement, 0));
                state_setting(scene, board, setting, value);
            });
        }

        // A slider that is dragged leaves one line.
        let last = self.scene().statements().next_back();
        let repeats =
            last.is_some_and(|last| last.tick() == Some(now) && is_later_change(last, now));
        self.simulation.edit(Edit::Set(name, value))?;
        self.simulation.rewrite(|scene| {
            if repeats && matches!(setting.group, SettingGroup::Rule | SettingGroup::Drawing) {
                scene.lines.remove(scene.lines.len() - 2);
            }
            scene.lines.retain(|line| !is_later_change(&line.statement, now + 1));
        });
        self.snapshots.forget_from(now);
        Ok(())
    }

    /// Drops the later keys, answers and edits. Notes and claims are the author's, and stay.
    fn drop_future(&mut self) {
        let now = self.now();
        self.drop_lines(&|statement| match statement {
            Statement::Input(tick, _) | Statement::Choice(tick, _) | Statement::At(tick, _) => {
                *tick > now
            }
            _ => false,
        });
        if self.simulation.keys_during(now + 1) != Keys::NONE {
            self.simulation.append(Statement::Input(now + 1, Keys::NONE));
        }
        self.furthest = now;
    }

    pub(crate) fn drop_lines(&mut self, drops: &dyn Fn(&Statement) -> bool) {
        self.simulation.rewrite(|scene| scene.lines.retain(|line| !drops(&line.statement)));
    }
}

/// Rewrites the `set` line that is in force at the start, or adds one beside the others.
pub fn state_setting(scene: &mut Scene, board: usize, setting: &Setting, value: Value) {
    let name = setting.field.name;
    let own = scene.lines_of_board(board);
    let is_of_board = matches!(setting.group, SettingGroup::Board | SettingGroup::Featured);
    let searched = if is_of_board { own.clone() } else { 0..scene.lines.len() };
    let line = Line::from(Statement::Edit(Edit::Set(name, value)));

    let is_stated = |line: &&mut Line| matches!(line.statement, Statement::Edit(Edit::Set(set, _)) if set == name);
    if let Some(stated) = scene.lines[searched].iter_mut().rfind(is_stated) {
        *stated = line;
        return;
    }
    let is_heading = |line: &Line| {
        matches!(
            line.statement,
            Statement::Title(_) | Statement::Seed(_) | Statement::Edit(Edit::Set(..))
        )
    };
    let last_heading = scene.lines[own.clone()].iter().rposition(is_heading);
    scene.lines.insert(own.start + last_heading.map_or(0, |last| last + 1), line);
}
