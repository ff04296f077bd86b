//! A simulation that can go back, and whose past can be changed.

use super::{Simulation, Snapshots, View};
use crate::scene::{Scene, SceneError, Tick};
use crate::screen::Screen;

pub struct Timeline {
    pub(crate) simulation: Simulation,
    pub(crate) snapshots: Snapshots,
    /// The latest tick that this future has been played to.
    pub(crate) furthest: Tick,
    pub(super) dropped: Option<(Tick, Tick)>,
}

impl Timeline {
    pub fn new(simulation: Simulation) -> Self {
        Self { simulation, snapshots: Snapshots::default(), furthest: 0, dropped: None }
    }

    pub fn simulation(&self) -> &Simulation {
        &self.simulation
    }

    pub fn scene(&self) -> &Scene {
        self.simulation.scene()
    }

    pub fn now(&self) -> Tick {
        self.simulation.now()
    }

    pub fn furthest(&self) -> Tick {
        self.furthest
    }

    pub fn snapshots(&self) -> &Snapshots {
        &self.snapshots
    }

    pub fn draw(&mut self, view: Option<View>) -> &Screen {
        self.simulation.set_view(view);
        self.simulation.draw()
    }

    /// Goes towards a tick, running at most `budget` ticks, and tells whether that is done.
    /// A run that stops earlier is done there.
    pub fn seek(&mut self, target: Tick, budget: u32) -> bool {
        let must_go_back = target < self.now();
        match self.snapshots.latest_at(target) {
            Some(state) if must_go_back || state.tick() > self.now() => {
                self.simulation.restore(state.clone());
            }
            None if must_go_back => self.simulation.restart(),
            _ => {}
        }
        let goal = target.min(self.now().saturating_add(budget));
        while self.now() < goal && self.advance() {
            self.snapshots.offer_near(self.simulation.state(), target);
        }
        self.now() == target || self.simulation.stopped().is_some()
    }

    /// Runs a tick as the scene has it, and tells whether the run can go on.
    pub(super) fn advance(&mut self) -> bool {
        let goes_on = self.simulation.tick().is_ok();
        self.furthest = self.furthest.max(self.now());
        self.snapshots.offer(self.simulation.state());
        goes_on
    }

    /// Goes back to tick 0 with another seed.
    pub fn reseed(&mut self, seed: u64) -> Result<(), SceneError> {
        self.rebuild(|scene| scene.set_seed(seed))
    }

    pub(crate) fn rebuild(&mut self, change: impl FnOnce(&mut Scene)) -> Result<(), SceneError> {
        let mut scene = self.scene().clone();
        change(&mut scene);
        *self = Self::new(Simulation::new(self.simulation.game(), scene)?);
        Ok(())
    }
}
