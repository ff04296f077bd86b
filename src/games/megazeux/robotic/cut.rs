//! Leaving out the boards that a run has not been on.

use super::prelude::*;
use crate::ruleset::{Cut, cut};
use crate::scene::{Directive, Edit, Line, Scene, Statement};

impl MegaZeux {
    /// A game starts by finding the player on board 0, which seldom makes a difference.
    pub(in crate::games::megazeux) fn cut_scenes(&self, scene: &Scene) -> Vec<Cut> {
        let visited = &self.robotic.boards.visited;
        let keeping = |also: Option<usize>| {
            let is_kept = |index| visited.contains(&index) || Some(index) == also;
            let mut cut = cut(scene, &is_kept, &stays);
            let lines = &mut cut.scene.lines;
            // It is by a script that a scene has the whole keyboard.
            if scene.lines.iter().any(is_script) && !lines.iter().any(is_script) {
                let script = Directive::new("script").with("name", &b"none"[..]);
                lines.push(Statement::Edit(Edit::Directive(script)).into());
            }
            cut
        };
        vec![keeping(None), keeping(Some(0))]
    }
}

fn is_script(line: &Line) -> bool {
    matches!(&line.statement, Statement::Edit(Edit::Directive(it)) if it.keyword == "script")
}

/// A board's title stays, since programs find it by that.
fn stays(board: usize, edit: &Edit) -> bool {
    let Edit::Directive(Directive { keyword, fields, .. }) = edit else { return true };
    match *keyword {
        "robot" | "sensor" | "overlay" | "message" | "input-text" | "left-out" => false,
        "scroll" => fields.whole("board") != Some(board as i32),
        _ => true,
    }
}
