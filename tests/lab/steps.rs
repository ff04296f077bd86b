//! Stepping through programs, and the lines that explanations quote.

use tickscope::Simulation;
use tickscope::lab::steps::{Goal, Halt, Midway, Stepper};
use tickscope::lab::why::TickLog;
use tickscope::ruleset::Reading;
use tickscope::scene::Bound;

use crate::support::start;
use crate::{cell, timeline_at};

const OBJECT: &str = "game zzt
script mint
@mint
#give gems 1
#give gems 2
#put e boulder
#idle
:again
#give gems 4
#idle
#again
end
size 5 1
put 0 0 player
put 2 0 object script mint cycle 1
";

#[track_caller]
fn halt(simulation: &Simulation, from: Option<&Midway>, goal: Goal) -> Halt {
    Stepper::new(simulation, from, goal).advance(50).expect("it halts")
}

#[track_caller]
fn within(simulation: &Simulation, from: Option<&Midway>, goal: Goal) -> Midway {
    match halt(simulation, from, goal) {
        Halt::Within(midway) => *midway,
        _ => panic!("it does not halt within a tick"),
    }
}

/// The tick before, the next line from 1, and a counter.
fn state(midway: &Midway, counter: &str) -> (u32, usize, i32) {
    let Reading::Whole(value) = midway.simulation.world().counter(counter) else { panic!() };
    (midway.tick, midway.next.line + 1, value)
}

#[test]
fn an_object_runs_one_command_at_a_time() {
    let simulation = start(OBJECT);
    let runners = simulation.world().runners();
    assert_eq!((runners[0].name.as_str(), runners[0].subject), ("mint", cell(2, 0)));
    let step = || Goal::Step(runners[0].number);

    let mut midway = within(&simulation, None, step());
    for expected in [(0, 2, 0), (0, 3, 1), (0, 4, 3)] {
        assert_eq!(state(&midway, "gems"), expected);
        assert_eq!(midway.simulation.count("boulder"), 0);
        midway = within(&simulation, Some(&midway), step());
    }
    assert_eq!(midway.simulation.count("boulder"), 1);
    assert_eq!(midway.simulation.world().runners()[0].line, Some(4));
    assert!(matches!(halt(&simulation, Some(&midway), step()), Halt::Reached(1)));
}

#[test]
fn an_object_runs_until_a_line_and_on_to_its_next_visit() {
    let simulation = start(OBJECT);
    let line = || Goal::Line { runner: 1, line: 6 };
    let first = within(&simulation, None, line());
    assert_eq!(state(&first, "gems"), (1, 7, 3));
    let simulation = crate::support::run(OBJECT, first.tick);
    assert_eq!(state(&within(&simulation, Some(&first), line()), "gems"), (2, 7, 7));
}

#[test]
fn a_value_is_caught_though_it_passes_within_a_tick() {
    let gems = |bound, value| Goal::Counter { name: "gems".into(), bound, value };
    let simulation = start(OBJECT);
    assert_eq!(state(&within(&simulation, None, gems(Bound::Exactly, 1)), "gems"), (0, 3, 1));
    assert_eq!(state(&within(&simulation, None, gems(Bound::AtLeast, 9)), "gems"), (2, 8, 11));
    assert!(Stepper::new(&simulation, None, gems(Bound::Exactly, 2)).advance(50).is_none());
}

#[test]
fn stepping_stops_for_a_window_that_has_no_answer() {
    let scene = OBJECT.replace("#put e boulder", "One\nTwo");
    let line = || Goal::Line { runner: 1, line: 7 };
    assert!(matches!(halt(&start(&scene), None, line()), Halt::Asked(1)));
    assert_eq!(within(&start(&format!("{scene}choice 1 0")), None, line()).tick, 1);
}

/// The runner, line and text that the last tick's first change of a cell is put down to.
fn author_of(scene: &str, tick: u32, x: i32, y: i32) -> (String, usize, String) {
    let entries = TickLog::new(&timeline_at(scene, tick), 100, false).advance(u32::MAX).unwrap();
    let by = entries.into_iter().find(|entry| entry.subject == cell(x, y)).unwrap().by.unwrap();
    (by.runner.name, by.runner.line.unwrap() + 1, by.text)
}

#[test]
fn a_change_names_the_object_and_its_line() {
    assert_eq!(author_of(OBJECT, 1, 3, 0), ("mint".into(), 4, "#put e boulder".into()));
}
