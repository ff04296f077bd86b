//! What the log says.

use tickscope::games::megazeux::causes::{Cause, Fuel, Harm, Spared, Spark};
use tickscope::games::megazeux::{Direction, Id};
use tickscope::geometry::Point;
use tickscope::ruleset::{Event, EventKind, Log, Subject};

use crate::run;

/// Seed 1's second roll is 171.
const SPARK: Spark = Spark { from: Direction::West, roll: 171, chance: 200 };

/// The events of the first tick, without the routine ones.
fn first_tick(lines: &str) -> Vec<Event> {
    let mut log = Log::keeping(usize::MAX, None);
    run(lines, 0).tick_logged(&mut log).unwrap();
    log.into_events().into_iter().filter(|event| event.kind != EventKind::Routine).collect()
}

/// What happens to a thing east of a Fire that spreads.
fn beside_fire(settings: &str, thing: &str) -> (EventKind, Cause) {
    let lines =
        format!("size 2 1; set fire-spread-chance 200; {settings}; put 0 0 fire; put 1 0 {thing}");
    let there = Subject::Cell(Point::new(1, 0));
    let event = first_tick(&lines).into_iter().find(|event| event.subject == there).unwrap();
    (event.kind, *event.cause().unwrap())
}

#[test]
fn a_tree_that_catches_names_the_roll_and_the_setting() {
    let cause = Cause::Caught { spark: SPARK, fuel: Fuel::Trees, id: Id::TREE };
    assert_eq!(beside_fire("", "tree"), (EventKind::Change, cause));
    assert_eq!(
        cause.to_string(),
        "The Fire to the west rolled 171 of 256 (spreads below 200), \
         and Fire burns trees is on, so this Tree caught."
    );
}

#[test]
fn what_stands_says_why() {
    let dos_bug = Spared::Unasked { off: Fuel::Brown, on: Fuel::Trees };
    for (settings, thing, id, spared) in [
        ("set fire-burns-trees off", "tree", Id::TREE, Spared::Off(Fuel::Trees)),
        ("", "crate", Id::CRATE, Spared::Off(Fuel::Brown)),
        ("", "space color 6", Id::SPACE, Spared::BothOff(Fuel::Space, Fuel::Brown)),
        ("", "box", Id::BOX, Spared::NotBrown),
        ("set fire-burns-brown on", "sign", Id::SIGN, Spared::Fireproof),
        ("set firewalker 9", "player", Id::PLAYER, Spared::Firewalker),
        ("set fire-rules documented", "player", Id::PLAYER, Spared::Documented),
        ("set fire-rules dos", "tree color 6", Id::TREE, dos_bug),
    ] {
        let cause = Cause::Spared { spark: SPARK, spared, id };
        assert_eq!(beside_fire(settings, thing), (EventKind::Refusal, cause));
    }
}

#[test]
fn sounds_messages_and_hurts_are_events_in_the_engines_order() {
    let events = first_tick("size 1 1; put 0 0 player under fire");
    let kinds: Vec<_> = events.iter().map(|event| event.kind).collect();
    assert_eq!(kinds, [EventKind::Sound(43), EventKind::Message, EventKind::Hurt]);
    let hurt = Cause::Hurt { harm: Harm::StoodOn(Id::FIRE), amount: 5, health: 100 };
    assert_eq!(events[2].cause(), Some(&hurt));
}

#[test]
fn the_inspector_uses_the_wikis_words() {
    let simulation = run("size 1 1; put 0 0 fire stage 3", 0);
    let inspection = simulation.world().inspect(Subject::Cell(Point::new(0, 0))).unwrap();
    assert_eq!(inspection.thing.fields.whole("stage"), Some(3));
    let facts: Vec<_> =
        inspection.facts.iter().map(|(label, text)| format!("{label}: {text}")).collect();
    assert_eq!(
        facts,
        ["ID: 63", "Shown as: char 178 in c0e", "Attributes: Floor, Active", "ID damage: 5"]
    );
}
