//! MegaZeux's recordings of Robotic and of several boards.

mod frames;
mod play;
mod setup;

use super::Format;
use tickscope::engine::Simulation;
use tickscope::games::megazeux::robotic::record::Record;
use tickscope::games::megazeux::{GAME, MegaZeux};

pub static FORMAT: Format = Format {
    game: &GAME,
    describe: setup::describe,
    play: play::describe,
    recorder: |setup| Box::new(frames::Frames::of(setup)),
};

/// A code point is the byte of the same number.
fn bytes(text: &str) -> Vec<u8> {
    text.chars().map(|letter| letter as u8).collect()
}

fn record(simulation: &Simulation) -> Record<'_> {
    let world = simulation.world_as::<MegaZeux>();
    world.and_then(MegaZeux::robotic_record).expect("the setup made a scene with Robotic")
}
