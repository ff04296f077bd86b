//! Live play: a reader's keys, answers and edits become lines of the scene.

use super::Timeline;
use crate::ruleset::Window;
use crate::scene::{Edit, Keys, SceneError, Statement, Tick};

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
        let window = self.simulation.opened_windows().get(answered)?.clone();
        self.seek(before, u32::MAX);
        self.furthest = furthest;
        Some(window)
    }

    /// Answers the window that `step` returned, and tries its tick again.
    pub fn answer(&mut self, answer: u16) -> Option<Window> {
        self.answer_with(Statement::Choice(self.now() + 1, answer))
    }

    /// The same, for a window that takes a text.
    #[cfg(feature = "robotic")]
    pub fn reply(&mut self, text: Vec<u8>) -> Option<Window> {
        self.answer_with(Statement::Reply(self.now() + 1, text))
    }

    fn answer_with(&mut self, answer: Statement) -> Option<Window> {
        self.simulation.append(answer);
        self.snapshots.forget_from(self.now() + 1);
        self.step(None)
    }

    /// Keys other than the scene's take over from it. They are released after the tick, so that
    /// a scene saved in mid-stride does not walk on for ever.
    fn hold(&mut self, keys: Keys) {
        let next = self.now() + 1;
        if self.simulation.keys_during(next) == keys {
            return;
        }
        self.take_over(keys);
        if keys != Keys::NONE {
            self.simulation.append(Statement::Input(next + 1, Keys::NONE));
        }
        self.snapshots.forget_from(next);
    }

    /// Makes an edit now. The scene's later lines stay, unless the edit is itself play.
    pub fn edit(&mut self, edit: Edit) -> Result<(), SceneError> {
        let is_play = is_click(&edit);
        self.simulation.edit(edit)?;
        if is_play {
            self.take_over(Keys::NONE);
        }
        self.snapshots.forget_from(self.now());
        Ok(())
    }

    /// The last tick in which the scene holds a key, answers a window or clicks.
    pub fn recorded_until(&self) -> Tick {
        let last_tick = |statement: &Statement| match *statement {
            Statement::Input(tick, Keys::NONE) => {
                (self.simulation.keys_during(tick - 1) != Keys::NONE).then_some(tick - 1)
            }
            _ => statement.tick(),
        };
        self.scene()
            .statements()
            .filter(|line| is_play(line))
            .filter_map(last_tick)
            .max()
            .unwrap_or(0)
    }

    /// The first and last tick of the recording that live play has replaced since the last call.
    pub fn take_dropped(&mut self) -> Option<(Tick, Tick)> {
        self.dropped.take()
    }

    /// Drops the later play, and holds these keys next. What the author made stays: timed
    /// painting and settings, notes and claims.
    pub(crate) fn take_over(&mut self, keys: Keys) {
        let (now, until) = (self.now(), self.recorded_until());
        if until > now {
            self.dropped = Some((now + 1, until));
        }
        self.drop_lines(&|statement| is_play(statement) && statement.tick() > Some(now));
        if self.simulation.keys_during(now + 1) != keys {
            self.simulation.append(Statement::Input(now + 1, keys));
        }
        self.furthest = now;
    }

    pub(crate) fn drop_lines(&mut self, drops: &dyn Fn(&Statement) -> bool) {
        self.simulation.rewrite(|scene| scene.lines.retain(|line| !drops(&line.statement)));
    }
}

/// Whether a line records what a player did.
fn is_play(statement: &Statement) -> bool {
    match statement {
        Statement::Input(..) | Statement::Choice(..) => true,
        #[cfg(feature = "robotic")]
        Statement::Reply(..) => true,
        Statement::At(_, edit) => is_click(edit),
        _ => false,
    }
}

fn is_click(edit: &Edit) -> bool {
    matches!(edit, Edit::Click(_))
}
