//! Why names the line that fired, or the test that failed with its roll.

use tickscope::geometry::Point;
use tickscope::rules::{Finding, Outcome, Report};
use tickscope::ruleset::{Event, EventKind, Log, Subject, Xorshift};

use crate::support::start;

fn first_tick(scene: &str, x: i32) -> Vec<Event> {
    let mut log = Log::keeping(99, Some(Subject::Cell(Point::new(x, 0))));
    start(scene).tick_logged(&mut log).unwrap();
    log.into_events()
}

fn sentences(scene: &str, x: i32) -> Vec<String> {
    first_tick(scene, x).iter().map(Event::sentence).collect()
}

const EMBER: &str = "game sandbox
size 3 1
element ember
  when chance 0 in 256, vanish
  when chance 256 in 256,
    turn each wall in sides into ember
end
put 1 0 ember
put 2 0 wall
";

#[test]
fn a_failed_test_gives_its_line_and_its_roll() {
    let roll = Xorshift::new(1).below(256) as i32;
    let events = first_tick(EMBER, 1);
    let report = events[0].cause::<Report>().unwrap();
    let finding = Finding::Roll { roll, below: 0, sides: 256 };
    assert_eq!((report.line, report.outcome), (4, Outcome::Failed(finding)));
    let sentence = format!(
        "Line 4 did not fire for the Ember at 1, 0: “chance 0 in 256” did not hold, \
         since it rolled {roll} of 256, which is not below 0."
    );
    assert_eq!(events[0].sentence(), sentence);
}

#[test]
fn a_change_names_the_line_that_fired_and_a_miss_says_so() {
    let mut dice = Xorshift::new(1);
    let [_, roll] = [256; 2].map(|sides| dice.below(sides));
    let start = format!(
        "Line 6 fired for the Ember at 1, 0, as “chance 256 in 256” held (it rolled {roll}): \
         “turn each wall in sides into ember”"
    );
    assert_eq!(sentences(EMBER, 2), [format!("{start} turned the Wall into Ember.")]);
    assert_eq!(sentences(EMBER, 0), [format!("{start} passed over this Empty.")]);
}

#[test]
fn a_cell_that_a_table_decides_is_explained_by_its_rule() {
    let scene = "game sandbox\nsize 3 3\nelement a\nacts together\n\
        when count a in around is 0, become empty\nend\nput 0 0 a\nput 2 0 a\nput 2 1 a";
    assert!(sentences(scene, 0)[0].ends_with("“become empty” turned the A into Empty."));
    assert!(sentences(scene, 2)[0].ends_with("did not hold, since the value was 1."));
}

#[test]
fn moves_can_be_followed_and_a_click_is_explained() {
    let scene = "game sandbox\nsize 3 1\nelement a\nmove east\non click, vanish\nend\nput 0 0 a\nat 1 click 1 0";
    let events = first_tick(scene, 1);
    let kinds: Vec<_> = events.iter().map(|event| event.kind).collect();
    assert_eq!(kinds, [EventKind::Move(Point::new(0, 0)), EventKind::Change]);
    assert!(events[1].sentence().starts_with("Line 5 fired for the A at 1, 0 on click"));
}
