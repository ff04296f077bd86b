//! The games' own files.

#[path = "../support/mod.rs"]
mod support;

mod command;
mod containers;
mod damage;
mod made;
mod megazeux;
mod megazeux_samples;
mod megazeux_worlds;
mod spelunky;
mod zzt;
mod zzt_samples;

use std::path::PathBuf;

use tickscope::formats::{Choice, GameFile, Imported};
use tickscope::games;

/// Other people's files. Tests of them are ignored, and `npm test` includes those where they can run.
fn samples(game: &str) -> PathBuf {
    let folder = support::project_path("../shared/files").join(game);
    assert!(folder.is_dir(), "the sample files are not in {}", folder.display());
    folder
}

/// With no name, so that the content alone tells the format.
#[track_caller]
fn open(bytes: &[u8]) -> GameFile {
    games::files::open("", bytes).unwrap().files.remove(0)
}

#[track_caller]
fn refusal(name: &str, bytes: &[u8]) -> String {
    games::files::open(name, bytes).err().expect("a refusal").0
}

#[track_caller]
fn import(file: &GameFile, board: usize) -> Imported {
    file.import(&Choice { board, ..Choice::default() }).unwrap()
}

fn read_json(path: PathBuf) -> serde_json::Value {
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

#[track_caller]
fn assert_lines(text: &str, wanted: &[&str]) {
    for line in wanted {
        assert!(text.lines().any(|own| own == *line), "no line \"{line}\" in:\n{text}");
    }
}

/// In the expected values, each byte is the code point of the same number.
fn title(expected: &serde_json::Value) -> String {
    let bytes: Vec<u8> = expected.as_str().unwrap_or("").chars().map(|c| c as u8).collect();
    tickscope::screen::cp437::decode(&bytes)
}
