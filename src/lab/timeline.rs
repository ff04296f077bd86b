//! A simulation that can go back, and whose past can be changed.

#[cfg(feature = "lab")]
mod authoring;
#[cfg(feature = "lab")]
mod board_text;
#[cfg(feature = "lab")]
mod history;
#[cfg(feature = "lab")]
mod painting;
mod playing;
mod snapshots;
#[cfg(feature = "lab")]
mod variants;

#[cfg(feature = "lab")]
pub use history::History;
pub use snapshots::Snapshots;
#[cfg(feature = "lab")]
pub use variants::{Variation, parting};

use crate::scene::{Scene, SceneError, Tick};
use crate::screen::Screen;
use crate::simulation::{Simulation, View};

pub struct Timeline {
    simulation: Simulation,
    snapshots: Snapshots,
    /// The latest tick that this future has been played to.
    furthest: Tick,
}

impl Timeline {
    pub fn new(scene: Scene) -> Result<Self, SceneError> {
        Ok(Self {
            simulation: Simulation::new(scene)?,
            snapshots: Snapshots::default(),
            furthest: 0,
        })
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
        while self.now() < goal && self.advance() {}
        self.now() == target || self.simulation.stopped().is_some()
    }

    /// Runs a tick as the scene has it, and tells whether the run can go on.
    fn advance(&mut self) -> bool {
        let goes_on = self.simulation.tick().is_ok();
        self.furthest = self.furthest.max(self.now());
        self.snapshots.offer(self.simulation.state());
        goes_on
    }

    /// Starts again with another scene. A wrong one changes nothing.
    pub fn load(&mut self, scene: Scene) -> Result<(), SceneError> {
        *self = Self::new(scene)?;
        Ok(())
    }

    /// Goes back to tick 0 with another seed.
    pub fn reseed(&mut self, seed: u64) -> Result<(), SceneError> {
        self.rebuild(|scene| scene.set_seed(seed))
    }

    fn rebuild(&mut self, change: impl FnOnce(&mut Scene)) -> Result<(), SceneError> {
        let mut scene = self.scene().clone();
        change(&mut scene);
        self.load(scene)
    }
}
