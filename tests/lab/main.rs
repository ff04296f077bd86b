//! Histories, logs, run until, marks, comparisons, odds and proposed claims.

#[path = "../support/mod.rs"]
mod support;

mod command;
mod compare;
mod luck;
mod marks;
mod odds;
mod outcomes;
mod proposals;
mod spelunky;
mod steps;
mod variants;
mod watch;
mod why;
mod why_not;
mod zzt;

use tickscope::engine::Timeline;
use tickscope::geometry::Point;
use tickscope::ruleset::Subject;

/// A Fire that spreads in every tick, so that it takes a known time to reach each Tree.
const FUSE: &str = "game megazeux
set fire-spread-chance 256
set fire-burns-forever on
legend T tree
legend ^ fire
board
TTTT^..@
end
";

/// One Fire between a Tree and the board's edge.
const SPARK: &str = "game megazeux\nsize 2 1\nput 0 0 tree\nput 1 0 fire\n";

#[track_caller]
fn timeline_at(scene: &str, tick: u32) -> Timeline {
    let timeline = tickscope::games::parse(scene).and_then(Timeline::of);
    let mut timeline = timeline.unwrap_or_else(|error| panic!("{error}\n{scene}"));
    timeline.seek(tick, u32::MAX);
    timeline
}

fn cell(x: i32, y: i32) -> Subject {
    Subject::Cell(Point::new(x, y))
}

/// The text of every gallery scene, of every game.
fn gallery() -> Vec<String> {
    let paths = support::files_below(&support::project_path("scenes"), ".scene");
    assert!(!paths.is_empty());
    paths.iter().map(|path| std::fs::read_to_string(path).unwrap()).collect()
}
