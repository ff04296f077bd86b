//! Looks for the seeds in which a scene's claims hold.

use super::claims::{Stated, hold};
use crate::engine::Simulation;
use crate::scene::{Claim, Scene, SceneError};

pub struct Finder {
    scene: Scene,
    /// In the order of their ticks.
    claims: Vec<Stated>,
}

impl Finder {
    /// For the wanted claim, or else for all the scene's own. One that states a chance is about
    /// no single seed, and is left out.
    pub fn new(scene: Scene, wanted: Option<Stated>) -> Result<Self, SceneError> {
        Simulation::of(scene.clone())?;
        let mut claims = wanted.map_or_else(|| Stated::all(&scene), |wanted| vec![wanted]);
        claims.retain(|stated| !matches!(stated.claim, Claim::Chance(..)));
        if claims.is_empty() {
            let cause = "there is nothing to look for: state it in a line such as \
                         \"expect 400 count tree 0\"";
            return Err(SceneError::on_line(0, cause));
        }
        Ok(Self { scene, claims })
    }

    /// The scene with that seed.
    pub fn scene(&self, seed: u32) -> Scene {
        let mut scene = self.scene.clone();
        if scene.seed() != u64::from(seed) {
            scene.set_seed(seed.into());
            scene.end_notes(0);
        }
        scene
    }

    pub fn claims(&self) -> &[Stated] {
        &self.claims
    }

    /// Whether the claims hold, unless the run stops first. It is left once one has failed.
    pub fn accepts(&self, seed: u32) -> Option<bool> {
        let mut run = Simulation::of(self.scene(seed)).ok()?;
        for due in self.claims.chunk_by(|one, other| one.tick == other.tick) {
            run.run_to(due[0].tick).ok()?;
            if !hold(&run, due).all(|holds| holds) {
                return Some(false);
            }
        }
        Some(true)
    }
}
