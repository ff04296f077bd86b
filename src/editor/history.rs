//! Undo and redo. A step is a whole scene and a tick, since all else follows from those.

use std::collections::VecDeque;

use crate::engine::Timeline;
use crate::scene::{Edit, Line, Scene, SceneError, Statement, Tick};

const BUDGET_BYTES: usize = 32 << 20;

#[derive(Default)]
pub struct History {
    past: VecDeque<Step>,
    future: Vec<Step>,
}

struct Step {
    scene: Scene,
    tick: Tick,
    furthest: Tick,
    bytes: usize,
}

impl History {
    /// Marks the present as a point that undo returns to. Call it before a change.
    pub fn checkpoint(&mut self, timeline: &Timeline) {
        self.future.clear();
        self.drop_idle_step(timeline);
        self.past.push_back(Step::of(timeline));
        let mut bytes: usize = self.past.iter().map(|step| step.bytes).sum();
        while bytes > BUDGET_BYTES && self.past.len() > 1 {
            bytes -= self.past.pop_front().map_or(0, |step| step.bytes);
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Loads the earlier scene, and gives the tick to seek to.
    pub fn undo(&mut self, timeline: &mut Timeline) -> Result<Option<Tick>, SceneError> {
        self.drop_idle_step(timeline);
        let Some(step) = self.past.pop_back() else { return Ok(None) };
        self.future.push(Step::of(timeline));
        step.restore(timeline).map(Some)
    }

    /// Loads the scene that was undone, and gives the tick to seek to.
    pub fn redo(&mut self, timeline: &mut Timeline) -> Result<Option<Tick>, SceneError> {
        let Some(step) = self.future.pop() else { return Ok(None) };
        self.past.push_back(Step::of(timeline));
        step.restore(timeline).map(Some)
    }

    /// A checkpoint that no change followed is nothing to undo.
    fn drop_idle_step(&mut self, timeline: &Timeline) {
        self.past.pop_back_if(|step| step.scene == *timeline.scene());
    }
}

impl Step {
    fn of(timeline: &Timeline) -> Self {
        let scene = timeline.scene().clone();
        let bytes = scene.statements().map(rough_bytes).sum();
        Self { scene, tick: timeline.now(), furthest: timeline.furthest, bytes }
    }

    fn restore(self, timeline: &mut Timeline) -> Result<Tick, SceneError> {
        timeline.load(self.scene)?;
        timeline.furthest = self.furthest;
        Ok(self.tick)
    }
}

fn rough_bytes(statement: &Statement) -> usize {
    let contents = match statement {
        Statement::Board(rows) => rows.iter().map(String::len).sum(),
        Statement::Edit(Edit::Directive(directive)) => directive.body.len(),
        _ => 0,
    };
    2 * size_of::<Line>() + contents
}
