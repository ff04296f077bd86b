//! Spelunky Classic, through the public interface.

#[path = "../support/mod.rs"]
mod support;

mod bad_input;
mod chance;
mod drawing;
mod editing;
mod explanations;
mod gallery_scenes;
mod numbers;
mod order;
mod page;
mod quirks;
mod random_rooms;
mod recordings;
mod rules;
mod unrecorded;

use tickscope::Simulation;
use tickscope::games::spelunky::causes::{Cause, Told};
use tickscope::ruleset::{Event, Log};

/// 18 by 8 cells with a floor at y = 112. Row 5 stands on it, and cell 2, 5 is at 56, 104.
fn room(lines: &str) -> String {
    format!("game spelunky\nsize 18 8\nrect 0 6 18 2 block\n{lines}")
}

#[track_caller]
fn claim(lines: &str) {
    support::assert_claims(&room(lines));
}

fn gallery(name: &str) -> String {
    std::fs::read_to_string(support::project_path(&format!("scenes/spelunky/{name}.scene")))
        .unwrap()
}

fn events(simulation: &mut Simulation, ticks: u32) -> Vec<Event> {
    let mut log = Log::keeping(usize::MAX, None);
    for _ in 0..ticks {
        simulation.tick_logged(&mut log).unwrap();
    }
    log.into_events()
}

/// The causes of one type, in order.
fn causes<C: Cause>(scene: &str, ticks: u32) -> Vec<C> {
    let told = events(&mut support::start(scene), ticks);
    told.iter().filter_map(|event| Some(event.cause::<Told<C>>()?.cause)).collect()
}
