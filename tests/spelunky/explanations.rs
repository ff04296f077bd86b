//! What the log says.

use tickscope::ruleset::{EventKind, Subject};

use crate::support::start;
use crate::{events, gallery, room};

/// The first thing that the lines put is the subject.
#[track_caller]
fn assert_told(lines: &str, kind: EventKind, words: &str) {
    let told = events(&mut start(&room(lines)), 4);
    let mut own = told.iter().filter(|event| event.subject == Subject::Thing(1));
    assert!(own.any(|event| event.kind == kind && event.sentence().contains(words)), "{told:#?}");
}

#[test]
fn the_bone_explains_what_did_not_happen() {
    for (speed, other, words) in [
        (
            2,
            "snake timer 9",
            "too slow to hurt: 2 across and 0.2 vertically, where one must be over 2",
        ),
        (6, "caveman timer 9 invincible on", "a Caveman that is invincible"),
        (6, "magma-man timer 9", "flies on: the nearest monster is a Magma Man"),
        (6, "damsel state dead", "because she is dead"),
        (3, "player", "cannot hurt him"),
    ] {
        let lines = format!("put 9 5 fish-bone dx -7 dy -4 vx {speed}\nput 9 5 {other}");
        assert_told(&lines, EventKind::Refusal, words);
    }
}

#[test]
fn a_strike_gives_the_speeds_that_decided_it() {
    let lines = "put 9 5 fish-bone dx -7 dy -4 vx 6\nput 9 5 snake timer 9";
    assert_told(lines, EventKind::Change, "At 6 across and 0.2 vertically (over 2 hurts)");
}

#[test]
fn the_clips_bone_has_a_whole_history() {
    let told = events(&mut start(&gallery("fish-bone-clip")), 300);
    let birth = told.iter().find(|event| event.sentence().starts_with("This Fish Bone is what"));
    let bone = birth.unwrap().subject;
    let changes =
        told.iter().filter(|event| event.subject == bone && event.kind == EventKind::Change);
    let history: Vec<_> = changes.map(|event| event.sentence()).collect();
    let expected = ["a Piranha", "first free step", "lifts", "throws", "a Snake, and breaks"];
    assert_eq!(history.len(), expected.len(), "{history:#?}");
    for (sentence, words) in history.iter().zip(expected) {
        assert!(sentence.contains(words), "{sentence}");
    }
}

#[test]
fn hurts_and_sounds_are_events() {
    let told = events(&mut start(&room("put 2 5 player\nput 2 5 snake timer 9")), 1);
    let kinds: Vec<_> = told.iter().map(|event| event.kind).collect();
    assert_eq!(kinds, [EventKind::Sound(5), EventKind::Hurt]);
}
