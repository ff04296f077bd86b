//! Robotic in scenes. What each command does is held by the recordings.

mod limits;
mod quirks;
mod scenes;
mod tools;

use tickscope::Simulation;

use crate::{run, scene, support};

/// A board of 9 by 3 with the player at its top left, and a robot in its middle. Semicolons part
/// the lines of both.
fn with_robot(program: &str, lines: &str) -> String {
    format!(
        "size 9 3; put 0 0 player; put 4 1 robot script me;script me;{program};end script;{lines}"
    )
}

#[track_caller]
fn check(program: &str, lines: &str) {
    crate::check(&with_robot(program, lines));
}

#[track_caller]
fn play(program: &str, lines: &str, ticks: u32) -> Simulation {
    run(&with_robot(program, lines), ticks)
}

#[track_caller]
fn stop(program: &str, lines: &str) -> String {
    let mut simulation = support::start(&scene(&with_robot(program, lines)));
    simulation.run_to(3).unwrap_err().0
}
