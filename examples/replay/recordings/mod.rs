//! Replays recordings of the original engines: a setup goes in, and its frames come out.
//!
//! A setup becomes scene text, and that text runs as any other does.

mod megazeux;
mod robotic;
mod spelunky;
mod zzt;

use serde::Deserialize;
use serde_json::Value as Json;

use tickscope::engine::Simulation;
use tickscope::ruleset::{Game, Stop};
use tickscope::scene::{Scene, SceneError, Statement, Tick};
use tickscope::text;

static FORMATS: &[&Format] = &[&megazeux::FORMAT, &zzt::FORMAT, &spelunky::FORMAT];

/// One game's recordings.
pub struct Format {
    pub game: &'static Game,
    /// Adds all that a setup states, besides its seed and its inputs.
    pub describe: fn(&Json, &mut Scene) -> Result<(), ReplayError>,
    /// Adds its inputs.
    pub play: fn(&Json, &Envelope, &mut Scene) -> Result<(), ReplayError>,
    pub recorder: fn(&Json) -> Box<dyn Recorder>,
}

pub trait Recorder {
    /// The frame of the tick that has just run: what differs from the frame before.
    fn frame(&mut self, simulation: &Simulation) -> Json;
}

#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    #[error("the setup cannot be read: {0}")]
    Json(#[from] serde_json::Error),
    #[error("the setup cannot be used: {0}")]
    Setup(String),
    #[error("the setup's scene is wrong: {0}")]
    Scene(#[from] SceneError),
    #[error("the run stopped: {0}")]
    Stopped(#[from] Stop),
}

/// The fields that every game's setups have.
#[derive(Deserialize)]
pub struct Envelope {
    ruleset: String,
    seed: String,
    ticks: Tick,
    inputs: Vec<(Tick, String)>,
}

fn hold_keys(_: &Json, envelope: &Envelope, scene: &mut Scene) -> Result<(), ReplayError> {
    for (tick, keys) in &envelope.inputs {
        scene.push(Statement::Input(*tick.max(&1), text::parse_keys(&scene.catalogue, keys)?));
    }
    Ok(())
}

pub struct Replay {
    format: &'static Format,
    setup: Json,
    pub scene_text: String,
    pub ticks: Tick,
}

impl Replay {
    pub fn of(setup: &Json) -> Result<Self, ReplayError> {
        let envelope = Envelope::deserialize(setup)?;
        let Envelope { ruleset, seed, ticks, .. } = &envelope;
        let format = FORMATS.iter().copied().find(|format| format.game.name == ruleset);
        let format = if setup.get("robots").is_some() { Some(&robotic::FORMAT) } else { format };
        let format =
            format.ok_or_else(|| ReplayError::Setup(format!("no game is named {ruleset:?}")))?;

        let mut scene = Scene::new(format.game);
        scene.push(Statement::Seed(text::parse_seed(format.game, seed)?));
        (format.describe)(setup, &mut scene)?;
        (format.play)(setup, &envelope, &mut scene)?;
        Ok(Self { format, setup: setup.clone(), scene_text: text::print(&scene), ticks: *ticks })
    }

    /// Gives frames 0 to `ticks`.
    pub fn run(&self, mut emit: impl FnMut(Json)) -> Result<(), ReplayError> {
        let mut simulation = Simulation::parse(&self.scene_text)?;
        let mut recorder = (self.format.recorder)(&self.setup);
        for tick in 0..=self.ticks {
            simulation.run_to(tick)?;
            emit(recorder.frame(&simulation));
        }
        Ok(())
    }
}
