//! A scene cut down to the boards that its run has been on, for sharing.

use crate::engine::{Simulation, Timeline};
use crate::ruleset::Cut;
use crate::scene::Tick;

/// How far past the furthest tick played the scene's own keys are followed.
const LONGEST_LOOK_AHEAD: Tick = 10_000;

impl Timeline {
    /// The run is the scene's whole one, wherever the timeline stands. With no board to leave
    /// out there is no cut.
    pub fn cut(&self) -> Option<Cut> {
        self.scene().boards().nth(1)?;
        let last =
            self.scene().last_tick().clamp(self.furthest, self.furthest + LONGEST_LOOK_AHEAD);
        let mut end = self.simulation.clone();
        if let Some(state) = self.snapshots.latest_at(last).filter(|state| state.tick() > end.now())
        {
            end.restore(state.clone());
        }
        // A run that stops has ended there.
        let _ = end.run_to(last);

        let mut cuts = end.world().cuts(self.scene());
        let sure = cuts.pop()?;
        let replays = |cut: &Cut| {
            Simulation::new(end.game(), cut.scene.clone()).is_ok_and(|mut run| {
                [&self.simulation, &end].into_iter().all(|model| {
                    let _ = run.run_to(model.now());
                    (run.now(), run.hash()) == (model.now(), model.hash())
                })
            })
        };
        Some(cuts.into_iter().find(replays).unwrap_or(sure)).filter(|cut| cut.boards_left_out > 0)
    }
}
