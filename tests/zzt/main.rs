//! ZZT, through the public interface.

#[path = "../support/mod.rs"]
mod support;

mod as_rules;
mod bomb_page;
mod cutting;
mod explanations;
mod gallery;
mod hash;
mod quirks;
mod random_boards;
mod recordings;
mod scenes;
mod undefined;
mod written_at_random;
mod written_game;
mod written_meaning;
mod written_time;

use tickscope::Simulation;
use tickscope::games::zzt::files::data::Frame;

/// A ZZT scene from lines that may also be parted by "; ".
fn scene(lines: &str) -> String {
    let lines = lines.lines().flat_map(|line| line.trim().split("; "));
    lines.fold("game zzt\n".into(), |text: String, line| text + line + "\n")
}

#[track_caller]
fn claims(lines: &str) {
    support::assert_claims(&scene(lines));
}

#[track_caller]
fn run(lines: &str, ticks: u32) -> Simulation {
    support::run(&scene(lines), ticks)
}

/// The glyph and the colour on screen in a cell.
fn shown(simulation: &Simulation, x: usize, y: usize) -> (u8, u8) {
    let [.., glyph, color] = Frame::of(simulation).unwrap().cells[y * 60 + x].1;
    (glyph, color)
}
