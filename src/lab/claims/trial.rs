//! Tests a claim that states a chance, with the runs that its odds would have.

use super::{NO_PLAYER, judge};
use crate::engine::Simulation;
use crate::lab::draw::Draw;
use crate::scene::{Chance, Claim, Scene, Tick};
use crate::text::write_number;

pub(super) struct Trial {
    draw: Draw,
    run: Option<Simulation>,
    ended: u32,
    held: u32,
    without_player: u32,
}

impl Trial {
    pub fn new(simulation: &Simulation) -> Self {
        let draw = Draw::new(simulation.world().luck(), simulation.scene());
        Self { draw, run: None, ended: 0, held: 0, without_player: 0 }
    }

    /// Runs about this many ticks. At last it gives what is so, and whether that meets the claim.
    pub fn advance(
        &mut self,
        scene: &Scene,
        (tick, claim, chance): (Tick, &Claim, Chance),
        mut budget: u32,
    ) -> Option<(String, bool)> {
        while self.ended < chance.seeds {
            if budget == 0 {
                return None;
            }
            let mut ticks = 0;
            if let Some(mut run) = self.run.take().or_else(|| self.start(scene)) {
                ticks = budget.min(tick - run.now());
                if run.run_to(run.now() + ticks).is_ok() {
                    if run.now() < tick {
                        self.run = Some(run);
                        return None;
                    }
                    let (actual, met) = judge(&run, claim);
                    self.held += u32::from(met);
                    self.without_player += u32::from(actual == NO_PLAYER);
                }
            }
            self.ended += 1;
            budget -= ticks.max(1);
        }
        Some(self.verdict(chance))
    }

    fn start(&self, scene: &Scene) -> Option<Simulation> {
        let mut scene = scene.clone();
        self.draw.apply(&mut scene, self.draw.seed(self.ended + 1));
        Simulation::of(scene).ok()
    }

    fn verdict(&self, Chance { low, high, seeds }: Chance) -> (String, bool) {
        if self.without_player == seeds {
            return (NO_PLAYER.into(), false);
        }
        let percent = f64::from(self.held) * 100.0 / f64::from(seeds);
        let rounded = write_number((percent * 100.0).round() / 100.0);
        let actual = format!("it in {} of {seeds} seeds, or {rounded} percent", self.held);
        (actual, (low..=high).contains(&percent))
    }
}
