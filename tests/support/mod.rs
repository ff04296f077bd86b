//! What the test binaries share. Each includes it with `#[path = "../support/mod.rs"]`.

// No binary uses all of it.
#![allow(dead_code)]

pub mod recordings;
#[path = "../../examples/replay/recordings/mod.rs"]
pub mod replay;

use std::path::{Path, PathBuf};

use proptest::test_runner::{Config, RngSeed};
use tickscope::Simulation;
use tickscope::lab::claims;

pub fn project_path(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The files below a folder whose names end so, in order.
pub fn files_below(folder: &Path, ending: &str) -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter();
    let paths = entries.map(|entry| entry.unwrap().into_path());
    paths.filter(|path| path.to_string_lossy().ends_with(ending)).collect()
}

#[track_caller]
pub fn start(scene: &str) -> Simulation {
    Simulation::parse(scene).unwrap_or_else(|error| panic!("{error}\n{scene}"))
}

#[track_caller]
pub fn run(scene: &str, ticks: u32) -> Simulation {
    let mut simulation = start(scene);
    simulation.run_to(ticks).unwrap();
    simulation
}

/// Fails unless the scene has `expect` lines and meets them all.
#[track_caller]
pub fn assert_claims(scene: &str) {
    let verdicts = tickscope::games::parse(scene).and_then(claims::check);
    let verdicts = verdicts.unwrap_or_else(|error| panic!("{error}\n{scene}"));
    assert!(!verdicts.is_empty(), "the scene claims nothing:\n{scene}");
    let failed: Vec<_> = verdicts.iter().filter(|verdict| !verdict.met).collect();
    assert!(failed.is_empty(), "{failed:#?}\n{scene}");
}

/// The same cases on every run. `PROPTEST_CASES` asks for more of them.
pub fn seeded(cases: u32) -> Config {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |cases| cases.parse().unwrap());
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
