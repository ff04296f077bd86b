//! What the inspector, explanations and stepping learn of robots.

use tickscope::geometry::Point;
use tickscope::lab::steps::{Goal, Halt, Stepper};
use tickscope::ruleset::{EventKind, Log, Reading, Subject};
use tickscope::scene::Bound;

use super::play;
use crate::support::replay::Replay;
use crate::support::{files_below, project_path, recordings, start};

const PROGRAM: &str = r#"set "local2" 4;inc "n" 1;: "l";zap "l" 1;put c07 Boulder p00 e;wait 9"#;
const CELL: Subject = Subject::Cell(Point::new(4, 1));

#[test]
fn the_inspector_has_the_program_as_it_is_now_with_its_line_and_counters() {
    let simulation = play(PROGRAM, "store other 2", 1);
    let script = simulation.world().inspect(CELL).unwrap().script.unwrap();
    assert_eq!(script.code.split(|&byte| byte == b'\r').nth(2).unwrap(), br#"| "l""#);
    assert_eq!(script.line, Some(5));

    let [runner] = &simulation.world().runners()[..] else { panic!("there is one robot") };
    assert_eq!((&*runner.name, runner.subject, runner.line), ("me", CELL, Some(5)));
    let counters = [("local2", 4), ("n", 1), ("other", 2)];
    let counters = counters.map(|(name, value)| (name.to_string(), Reading::Whole(value)));
    assert_eq!(simulation.world().program_counters(Some(runner.number))[..3], counters);
}

#[test]
fn a_change_names_its_robot_and_its_line() {
    let mut log = Log::keeping(100, Some(Subject::Cell(Point::new(5, 1)))).quoting();
    play(PROGRAM, "", 0).tick_logged(&mut log).unwrap();
    let change = log.into_events().into_iter().find(|it| it.kind == EventKind::Change).unwrap();
    assert_eq!(change.by.unwrap().to_string(), "me ran line 5: put c07 Boulder p00 to EAST");
}

/// With the log on, a run takes none of its short cuts.
#[test]
fn an_explanation_replays_each_recording_alike() {
    for path in files_below(&project_path("tests/recordings/megazeux/robotic"), ".jsonl.gz") {
        let replay = Replay::of(&recordings::read(&path)[0]).unwrap();
        let mut plain = start(&replay.scene_text);
        let mut logged = plain.clone();
        for _ in 0..replay.ticks.min(20) {
            plain.tick().unwrap();
            logged.tick_logged(&mut Log::of_kinds(1, |_| false)).unwrap();
        }
        assert_eq!(logged.observe(), plain.observe(), "{}", path.display());
    }
}

#[test]
fn stepping_stops_within_a_tick() {
    let goal = Goal::Counter { name: "n".into(), bound: Bound::Exactly, value: 1 };
    let halt = Stepper::new(&play(PROGRAM, "counter n 0", 0), None, goal).advance(1);
    let Some(Halt::Within(midway)) = halt else { panic!("it ran through") };
    assert_eq!((midway.next.line, midway.simulation.count("boulder")), (2, 0));
}
