//! MegaZeux, through the public interface.

#[path = "../support/mod.rs"]
mod support;

mod as_rules;
mod chances;
mod explanations;
mod fire_page;
mod gallery;
mod hash;
mod language;
mod picture;
mod quirks;
mod random_boards;
mod random_programs;
mod recordings;
mod robotic;
mod scenes;
mod written;

use tickscope::Simulation;
use tickscope::geometry::Point;

/// A scene from its lines, which semicolons part.
fn scene(lines: &str) -> String {
    format!("game megazeux\n{}\n", lines.replace(';', "\n"))
}

#[track_caller]
fn check(lines: &str) {
    support::assert_claims(&scene(lines));
}

#[track_caller]
fn run(lines: &str, ticks: u32) -> Simulation {
    support::run(&scene(lines), ticks)
}

/// ID, colour and param.
fn cell(simulation: &Simulation, x: i32, y: i32) -> [u8; 3] {
    simulation.world().raw_cell(Point::new(x, y)).unwrap()
}

/// The picture of the first cell, as rows of RGB.
fn first_cell_pixels(simulation: &mut Simulation) -> Vec<[u8; 3]> {
    let screen = simulation.draw();
    let rows = screen.rgba().chunks(4 * screen.view().width as usize).take(14);
    rows.flat_map(|row| row.chunks(4).take(8)).map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect()
}
