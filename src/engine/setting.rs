//! Changing a setting. The scene's keys and edits stay, so that the same play can be watched
//! under another rule.

use super::Timeline;
use crate::catalogue::{Kind, Name, Setting, SettingGroup};
use crate::scene::{Edit, Fields, Line, Scene, SceneError, Statement, Tick, Value};

impl Timeline {
    /// Changes a switch from now on, and a rule's number for the whole run. Gives the tick to
    /// seek to.
    pub fn set(&mut self, setting: &Setting, value: Value) -> Result<Tick, SceneError> {
        let (name, now) = (setting.field.name, self.now());
        if now == 0 || holds_for_whole_run(self.scene(), setting) {
            return self.set_from_start(setting, value);
        }

        // A switch that only flips back and forth leaves one line.
        let last = self.scene().statements().next_back();
        let repeats = last.is_some_and(|last| last.tick() == Some(now) && sets(last, name))
            && matches!(setting.group, SettingGroup::Option | SettingGroup::Drawing);
        self.simulation.edit(Edit::Set(name, value))?;
        self.simulation.rewrite(|scene| {
            if repeats {
                scene.lines.remove(scene.lines.len() - 2);
            }
            scene.lines.retain(|Line { statement, .. }| {
                !sets(statement, name) || statement.tick() <= Some(now)
            });
        });
        self.snapshots.forget_from(now);
        Ok(now)
    }

    /// Changes a setting for the whole run. Goes back to tick 0, and gives the tick it was at.
    pub fn set_from_start(&mut self, setting: &Setting, value: Value) -> Result<Tick, SceneError> {
        let (name, now, furthest) = (setting.field.name, self.now(), self.furthest);
        let board = self.simulation.world().board_index();
        // A line that restated this version's number would still hold under another version's rules.
        let is_unchanged = match setting.group {
            SettingGroup::Rule => {
                let unstated = self.simulation.starting_settings(Some(name));
                unstated.is_some_and(|state| state.world().setting(&name) == value)
            }
            _ => self.scene().statements().any(|statement| {
                matches!(*statement, Statement::Option(option, _, declared)
                    if option == name && declared == value.whole())
            }),
        };
        self.rebuild(|scene| {
            scene.lines.retain(|Line { statement, .. }| {
                !sets(statement, name) || (statement.tick().is_none() && !is_unchanged)
            });
            if !is_unchanged {
                state_setting(scene, board, setting, value);
            }
        })?;
        self.furthest = furthest;
        Ok(now)
    }
}

fn sets(statement: &Statement, name: Name) -> bool {
    matches!(statement, Statement::Edit(Edit::Set(set, _)) | Statement::At(_, Edit::Set(set, _))
        if *set == name)
}

/// A number describes the whole run, and an option that an edit names would else change nothing.
fn holds_for_whole_run(scene: &Scene, setting: &Setting) -> bool {
    let Some(place) = scene.catalogue.option(&setting.field.name) else {
        return setting.group == SettingGroup::Rule;
    };
    let option = Value::Option(place);
    let is_among = |fields: &Fields| fields.iter().any(|(_, value)| *value == option);
    let names_it = |statement: &Statement| match statement {
        Statement::Legend(_, thing) => is_among(&thing.fields),
        Statement::Edit(edit) | Statement::At(_, edit) => match edit {
            Edit::Set(_, value) | Edit::Scatter(_, value) if *value == option => true,
            Edit::Directive(line) => is_among(&line.fields),
            _ => edit.thing().is_some_and(|thing| is_among(&thing.fields)),
        },
        _ => false,
    };
    !matches!(setting.field.kind, Kind::Switch) || scene.statements().any(names_it)
}

/// Rewrites the `set` line that is in force at the start, or adds one beside the others.
pub fn state_setting(scene: &mut Scene, board: usize, setting: &Setting, value: Value) {
    let name = setting.field.name;
    let own = scene.lines_of_board(board);
    let is_of_board = matches!(setting.group, SettingGroup::Board | SettingGroup::Featured);
    let searched = if is_of_board { own.clone() } else { 0..scene.lines.len() };
    let statement = Statement::Edit(Edit::Set(name, value));

    let is_stated =
        |line: &&mut Line| line.statement.tick().is_none() && sets(&line.statement, name);
    if let Some(stated) = scene.lines[searched].iter_mut().rfind(is_stated) {
        stated.statement = statement;
        return;
    }
    let is_heading = |line: &Line| {
        matches!(
            line.statement,
            Statement::Title(_) | Statement::Seed(_) | Statement::Edit(Edit::Set(..))
        )
    };
    let last_heading = scene.lines[own.clone()].iter().rposition(is_heading);
    scene.lines.insert(own.start + last_heading.map_or(0, |last| last + 1), statement.into());
}
