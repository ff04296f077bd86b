//! Any game's files, told apart by asking each game.

use super::FILES;
use crate::engine::Simulation;
use crate::formats::{Contents, Exported, Reader, Result, Target};

const READER: Reader = Reader { games: FILES };

/// Reads a game's file, or a zip of them.
pub fn open(name: &str, bytes: &[u8]) -> Result<Contents> {
    READER.open(name, bytes)
}

/// Whether a file is meant as scene text, be it right or wrong.
pub fn is_scene(name: &str, bytes: &[u8]) -> bool {
    READER.is_scene(name, bytes)
}

/// Every format that can be written.
pub fn targets() -> impl Iterator<Item = &'static Target> {
    FILES.iter().flat_map(|files| files.targets)
}

/// Writes the state at the simulation's tick, in the format that the file's name ends in.
pub fn export(simulation: &Simulation, name: &str) -> Result<Exported> {
    let own: Vec<_> = targets().filter(|target| target.game == simulation.game().name).collect();
    crate::formats::export(&own, simulation, name)
}
