//! Leaving out the boards that a run has not needed.

use super::board::Visit;
use super::{GAME, Zzt};
use crate::catalogue::SettingGroup;
use crate::ruleset::{Cut, cut};
use crate::scene::{Edit, Scene};

impl Zzt {
    /// A board that only barred the way at an edge is seldom needed, but that touch can do much.
    pub(super) fn cut_scenes(&self, scene: &Scene) -> Vec<Cut> {
        let visits = |index: usize| {
            if index == self.board_index { Visit::Entered } else { self.boards[index].visit }
        };
        let visits: Vec<Visit> = (0..self.boards.len()).map(visits).collect();
        let bold = visits.contains(&Visit::Touched).then_some(Visit::Entered);
        let keeping = |least| cut(scene, &|index| visits[index] >= least, &stays);
        bold.into_iter().chain([Visit::Touched]).map(keeping).collect()
    }
}

fn stays(_board: usize, edit: &Edit) -> bool {
    match edit {
        Edit::Set(name, _) => !is_of_board(name),
        Edit::Directive(directive) => matches!(directive.keyword, "script" | "flag"),
        _ => false,
    }
}

fn is_of_board(setting: &str) -> bool {
    let group = GAME.setting(setting).map(|setting| setting.group);
    matches!(group, Some(SettingGroup::Board | SettingGroup::Featured))
        || matches!(setting, "entry-x" | "entry-y" | "message")
}
