//! A wrong rule gets its line, its column and the nearest word, and a limit is refused at once.

use tickscope::Simulation;
use tickscope::limits::rules as limits;

#[track_caller]
fn refusal(lines: &str) -> String {
    Simulation::parse(&format!("game sandbox\n{lines}")).err().expect(lines).to_string()
}

/// `^` marks the place of the error, within a block of `sand`.
#[track_caller]
fn assert_marked(rule: &str, words: &str) {
    assert_marked_in(
        &format!("element sand\n  has fuse\n  {rule}\nend\nelement water\nend"),
        words,
    );
}

#[track_caller]
fn assert_marked_in(lines: &str, words: &str) {
    let before = lines.split('^').next().unwrap();
    let (line, column) = (
        before.split('\n').count() + 1,
        before.split('\n').next_back().unwrap().chars().count() + 1,
    );
    let error = refusal(&lines.replace('^', ""));
    let place = format!("line {line}, column {column}: ");
    assert!(error.starts_with(&place) && error.contains(words), "{lines}\n{error}");
}

#[test]
fn a_slip_gets_the_nearest_word() {
    for (rule, nearest) in [
        ("^wehn fuse is 1, stop", "when"),
        ("when fuse is 1, ^vansh", "vanish"),
        ("when ^chanse 1 in 2, stop", "chance"),
        ("when ^fuze is 1, stop", "fuse"),
        ("when fuse ^atlest 1, stop", "at-least"),
        ("when some ^watre in sides, stop", "water"),
        ("when some water in ^sids, stop", "sides"),
        ("when some water in north ^suoth, stop", "south"),
        ("when some sand ^fuze 1 in sides, stop", "fuse"),
        ("when key ^spce, stop", "space"),
        ("when fuse is 1,\n    add 1 to fuse,\n    turn it ^itno water", "into"),
        ("become ^watr", "water"),
        ("become sand ^fuze 1", "fuse"),
        ("move ^nroth", "north"),
        ("set facing to ^esat", "east"),
        ("stop ^fi fuse is 1", "if"),
        ("on ^tuch, stop", "touch"),
        ("looks \"♂\" ^yelow", "yellow"),
        ("acts ^togther", "together"),
    ] {
        assert_marked(rule, &format!("did you mean \"{nearest}\"?"));
    }
    assert_marked_in("^elemnt a\nend", "did you mean \"element\"?");
    assert_marked_in("element a like ^emty\nend", "did you mean \"empty\"?");
    assert_marked_in("change wall ^insted\nend", "did you mean \"instead\"?");
}

#[test]
fn what_the_language_forbids_is_named() {
    for (rule, words) in [
        ("on touch, ^send hit to it", "cannot send"),
        ("on touch when fuse is 1, stop\n  otherwise ^send hit to it", "cannot send"),
        ("^otherwise stop", "needs a rule above"),
        ("stop\n  ^otherwise on click, stop", "shares the event"),
        ("face ^northeast", "never a corner"),
        ("when some sand fuse ^count water sides in sides, stop", "cannot hold"),
        ("when some sand in oval ^highest fuse sides, stop", "cannot hold"),
        ("^looks \"x\" red if chance 1 in 2", "cannot roll"),
        ("when fuse is 1 ^vanish", "comma"),
        ("when fuse is 1 or fuse ^is 2, stop", "only \"and\""),
        ("when fuse is 1,^", "is missing"),
        ("say ^\"oops", "closing quote"),
        ("has ^north", "cannot be a name"),
        ("acts every ^0", "from 1"),
        ("set fuse ^99999999999", "whole number"),
        ("when some sand in sides ^until wall, stop", "up-to"),
    ] {
        assert_marked(rule, words);
    }
    for (lines, words) in [
        ("^element a\n  stop", "no \"end\""),
        ("element a\n  stop\n^element b\nend", "on line 2 needs its \"end\""),
        ("element ^wall\nend", "\"change wall\""),
        ("element ^thing\nend", "cannot be a name"),
        ("element a\nend\nelement b\n  has p\nend\nchange a\n  set ^p 1\nend", "no field \"p\""),
        ("option k 1\nchange wall\n  set ^k 2\nend", "needs a counter"),
        ("option k 1\ncounter ^k", "already"),
        ("element a like ^a\nend", "like itself"),
        ("group g h\ngroup h ^g", "holds itself"),
        ("shape s\nxo\n.^o\nend", "second centre"),
        ("shape ^s\nxx\nend", "no centre"),
        ("shape s\no\nend\nelement ^s\nend", "a shape named"),
        ("sprite s\nx^q\nend", "\"q\""),
        ("^board\n@\nend", "no player"),
    ] {
        assert_marked_in(lines, words);
    }
}

#[test]
fn a_game_without_a_grid_refuses_definitions() {
    let error = Simulation::parse("game spelunky\ncounter n").err().unwrap().to_string();
    assert!(error.starts_with("line 2, column 1: ") && error.contains("grid"), "{error}");
}

#[test]
fn a_word_that_nothing_sends_is_pointed_out() {
    let simulation = Simulation::parse("game sandbox\nchange wall\non boom, vanish\nend").unwrap();
    assert_eq!(simulation.world().notices(), ["Line 3 never runs: no rule sends \"boom\"."]);
}

#[test]
fn each_limit_is_met_and_not_passed() {
    fn each(count: usize, line: fn(usize) -> String) -> String {
        (0..count).map(line).collect()
    }
    type SceneOf = fn(usize) -> String;
    let scenes: [(usize, SceneOf); 8] = [
        (limits::ELEMENTS, |count| each(count, |n| format!("element e{n}\nend\n"))),
        (limits::BLOCKS, |count| "change wall\nend\n".repeat(count)),
        (limits::NAMES, |count| each(count, |n| format!("counter c{n}\n"))),
        (limits::NAMES, |count| each(count, |n| format!("shape s{n}\no\nend\n"))),
        (limits::FIELDS, |count| {
            format!("element a\n{}end", each(count, |n| format!("has f{n}\n")))
        }),
        (limits::SENTENCES, |count| format!("change wall\n{}end", "stop\n".repeat(count - 1))),
        (limits::SHAPE_SIDE, |count| format!("shape s\no{}\nend", "x".repeat(count - 1))),
        (limits::DEPTH, |count| format!("change wall\nroll {}1\nend", "any 1 to ".repeat(count))),
    ];
    for (limit, scene) in scenes {
        assert!(Simulation::parse(&format!("game sandbox\n{}", scene(limit))).is_ok(), "{limit}");
        assert!(refusal(&scene(limit + 1)).contains(&format!("limit of {limit} ")), "{limit}");
    }
    assert!(
        refusal(&format!("change wall\n#{}\nend", "x".repeat(limits::BYTES))).contains("limit")
    );
    let fields = each(limits::FIELDS, |n| format!("has f{n}\n"));
    assert!(
        refusal(&format!("size 4096 2048\nelement a\n{fields}end")).contains("limit of 128 MiB")
    );
}
