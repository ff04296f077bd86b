//! The log and the inspector.

use crate::support::replay::Replay;
use tickscope::games::zzt::explain::{Cause, Fact, Report};
use tickscope::geometry::Point;
use tickscope::ruleset::{Event, EventKind, Log, Subject};

use crate::run;
use crate::support::{files_below, project_path, recordings, start};

fn events_of_tick_1(lines: &str, subject: Subject) -> Vec<Event> {
    let mut log = Log::keeping(1000, Some(subject));
    run(lines, 0).tick_logged(&mut log).unwrap();
    log.into_events()
}

#[track_caller]
fn assert_explains(lines: &str, (x, y): (i32, i32), kind: EventKind, words: &str) {
    let events = events_of_tick_1(lines, Subject::Cell(Point::new(x, y)));
    let says_so = |event: &Event| event.kind == kind && event.sentence().contains(words);
    assert!(events.iter().any(says_so), "{events:#?}");
}

#[test]
fn a_blast_explains_what_it_did_and_what_it_did_not() {
    let blast = "put 20 12 bomb p1 2 cycle 1; put 21 12 shark; put 22 12 lion; put 23 12 player
                 put 28 12 gem; put 19 12 bomb; put 18 12 object p2 1 script a
                 script a; #end; :bombed; end";
    assert_explains(blast, (21, 12), EventKind::Refusal, "the Shark is not destructible");
    assert_explains(blast, (22, 12), EventKind::Change, "the Lion is gone");
    assert_explains(blast, (23, 12), EventKind::Hurt, "from 100 to 90");
    assert_explains(blast, (28, 12), EventKind::Refusal, "is 64, and must be below 50");
    assert_explains(blast, (19, 12), EventKind::Refusal, "only a touch lights");
    assert_explains(blast, (18, 12), EventKind::Refusal, "it is locked");
    // From seed 1 the first roll is 2056, which is 5 modulo 7.
    assert_explains(blast, (13, 12), EventKind::Change, "rolled 5 of 7, which is yellow");

    let sounds = events_of_tick_1(blast, Subject::World);
    assert_eq!(sounds[0].sentence(), "Sound 25 played: Bomb explodes.");
}

#[test]
fn a_cause_is_a_value_with_the_roll_that_decided_it() {
    let events = events_of_tick_1(
        "put 0 5 player; put 9 5 lion p1 6 cycle 1",
        Subject::Cell(Point::new(8, 5)),
    );
    let Fact::Moved { cause, .. } = events[0].cause::<Report>().unwrap().fact else {
        panic!("{events:?}")
    };
    assert_eq!(cause, Cause::Prowled { roll: 6, intelligence: 6 });
}

#[test]
fn a_move_names_its_roll_and_where_it_came_from() {
    let lion = "put 0 5 player; put 9 5 lion p1 6 cycle 1";
    assert_explains(lion, (8, 5), EventKind::Move(Point::new(9, 5)), "rolled 6 of 10");
}

#[test]
fn every_change_of_element_is_explained_and_the_log_changes_nothing() {
    for path in files_below(&project_path("tests/recordings/zzt"), ".jsonl.gz") {
        let replay = Replay::of(&recordings::read(&path)[0]).unwrap();
        let (mut plain, mut logged) = (start(&replay.scene_text), start(&replay.scene_text));
        for tick in 1..=replay.ticks.min(40) {
            let mut log = Log::keeping(usize::MAX, None);
            logged.tick_logged(&mut log).unwrap();
            let events = log.into_events();
            let (before, after) = (plain.world(), logged.world());
            let changed = |&cell: &Point| before.element_at(cell) != after.element_at(cell);
            let has_travelled = events.iter().any(|event| event.sentence().contains("of board"));
            for cell in after.size().bounds().points().filter(changed) {
                let names_it = |event: &Event| {
                    event.subject == Subject::Cell(cell) || event.kind == EventKind::Move(cell)
                };
                let place = path.display();
                assert!(has_travelled || events.iter().any(names_it), "{place}, {tick}, {cell:?}");
            }
            plain.tick().unwrap();
        }
        assert_eq!(plain.hash(), logged.hash(), "{}", path.display());
    }
}

#[test]
fn the_inspector_gives_the_slot_the_coordinates_and_the_next_line() {
    let lines = "put 1 1 lion; put 3 4 object under fake script a; script a; @a; /i; /i; /i; end";
    let inspection = run(lines, 2).world().inspect(Subject::Cell(Point::new(3, 4))).unwrap();
    let fact = |label| &*inspection.facts.iter().find(|fact| fact.0 == label).unwrap().1;
    assert_eq!([fact("ZZT's coordinates"), fact("Stat slot")], ["4, 5", "2"]);
    assert_eq!(fact("Next turn"), "in 3 ticks");
    assert_eq!(inspection.thing.fields.whole("cycle"), Some(3));
    assert_eq!(inspection.thing.fields.whole("under"), Some(27));
    assert_eq!(inspection.script.unwrap().line, Some(2));
}

#[test]
fn a_window_shows_its_lines_without_their_marks() {
    let lines = "put 3 3 object cycle 1 script a; script a; @Shop; $Hello; !buy;Buy; :buy; end";
    let simulation = run(lines, 1);
    let window = &simulation.world().windows()[0];
    let lines: Vec<_> =
        window.lines.iter().map(|line| (&*line.text, line.centred, line.answer)).collect();
    assert_eq!(window.title, "Shop");
    assert_eq!(lines, [("Hello", true, None), ("Buy", false, Some(2))]);
}
