//! What the log says.

use tickscope::geometry::Point;
use tickscope::ruleset::{EventKind, Log, Subject};

use crate::run;

/// The events of the first tick, without the routine ones.
fn first_tick(lines: &str) -> Vec<(Subject, EventKind, String)> {
    let mut log = Log::keeping(usize::MAX, None);
    run(lines, 0).tick_logged(&mut log).unwrap();
    let events = log.into_events().into_iter().filter(|event| event.kind != EventKind::Routine);
    events.map(|event| (event.subject, event.kind, event.sentence())).collect()
}

/// What is said of a thing east of a Fire that spreads. Seed 1's second roll is 171.
fn beside_fire(settings: &str, thing: &str) -> (EventKind, String) {
    let lines =
        format!("size 2 1; set fire-spread-chance 200; {settings}; put 0 0 fire; put 1 0 {thing}");
    let there = Subject::Cell(Point::new(1, 0));
    let (_, kind, sentence) =
        first_tick(&lines).into_iter().find(|event| event.0 == there).unwrap();
    let rest = sentence.strip_prefix("The Fire to the west rolled 171 of 256 (spreads below 200)");
    (kind, rest.unwrap_or_else(|| panic!("{sentence}")).into())
}

#[test]
fn a_tree_that_catches_names_the_roll_and_the_setting() {
    let why = ", and Fire burns trees is on, so this Tree caught.";
    assert_eq!(beside_fire("", "tree"), (EventKind::Change, why.into()));
}

#[test]
fn what_stands_says_why() {
    for (settings, thing, why) in [
        ("set fire-burns-trees off", "tree", "Fire burns trees is off, so this Tree stood"),
        ("", "crate", "Fire burns brown is off, so this Crate stood"),
        (
            "",
            "space color 6",
            "Fire burns space and Fire burns brown are off, so this brown Space stood",
        ),
        ("", "box", "this Box is not brown (c06), and no other setting burns it"),
        ("set fire-burns-brown on", "sign", "no Sign burns, not even a brown one"),
        ("set firewalker 9", "player", "Firewalker is active"),
        (
            "set fire-rules dos",
            "tree color 6",
            "Fire burns brown is off and the DOS rules never ask Fire burns trees, so this brown Tree stood",
        ),
    ] {
        assert_eq!(beside_fire(settings, thing), (EventKind::Refusal, format!(", but {why}.")));
    }
}

#[test]
fn sounds_messages_and_hurts_are_events_in_the_engines_order() {
    let events = first_tick("size 1 1; put 0 0 player under fire");
    let kinds: Vec<_> = events.iter().map(|event| event.1).collect();
    assert_eq!(kinds, [EventKind::Sound(43), EventKind::Message, EventKind::Hurt]);
    assert!(events[2].2.contains("standing on Fire: 5 damage"), "{}", events[2].2);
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
