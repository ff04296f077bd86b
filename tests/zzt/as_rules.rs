//! "Show its rules": each text plays as its built-in element does.

use std::fmt::Debug;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use tickscope::Simulation;
use tickscope::games::zzt::files::data::{Frame, Id};
use tickscope::ruleset::AsRules;

use crate::support::replay::Replay;
use crate::support::{files_below, project_path, recordings, seeded, start};

const STATED: [&str; 6] = ["ammo", "gem", "torch", "bomb", "forest", "segment"];

/// Parted by commas. Those that are stated come more often.
const THINGS: &str = "empty,empty,empty,empty,empty,empty,bomb,bomb,bomb p1 2,bomb p1 3 cycle 1,\
    bomb p1 5 cycle 2 under fake,bomb p1 1,bomb p1 200 cycle 0,bomb stat off,ammo,ammo,gem,gem,torch,\
    forest,forest,segment,segment color 0,segment,head,lion,lion under fake,tiger p2 130,bear p1 0,ruffian,\
    shark under water,water,fake,breakable,normal,boulder,slime p2 9,pusher step east,clockwise,\
    duplicator step west p2 8,spinninggun,energizer,ricochet,blinkwall step south,star p2 90,\
    player clone on,object cycle 1 script a,object p2 1 script a,scroll script a,lion stat off";
const KEYS: &str = "up,down,left,right,right,down,shift right,shift down,none,t";
const SETTINGS: &str = "set ammo 9,set dark on,set reenter on,set energizer-ticks 20,set bomb-reach 9,\
    set bomb-reach 200,set bomb-damage 0,set bomb-damage 35,set bomb-fuse 2,set counter 77,set health 15";

fn rules_of(element: &str) -> String {
    match start("game zzt").as_rules(element) {
        AsRules::Rules(text) => text,
        AsRules::Reason(reason) => panic!("{element}: {reason}"),
    }
}

/// In all that a recording shows, but for the screen and the colour of a Star.
fn difference(runs: [&Simulation; 2]) -> Option<String> {
    fn first<T: PartialEq + Debug>(what: &str, one: &[T], other: &[T]) -> Option<String> {
        let at = (0..one.len().max(other.len())).find(|&at| one.get(at) != other.get(at))?;
        Some(format!("{what} {at}: {:?} and {:?}", one.get(at), other.get(at)))
    }
    let [one, other] = runs.map(|run| Frame::of(run).unwrap());
    let tile = |&(_, [id, color, ..]): &(_, [u8; 4])| (id, (Id(id) != Id::STAR).then_some(color));
    let tiles = |frame: &Frame| frame.cells.iter().map(tile).collect::<Vec<_>>();
    first("seed", &[one.seed], &[other.seed])
        .or_else(|| first("number", &one.numbers, &other.numbers))
        .or_else(|| first("letter", &one.message, &other.message))
        .or_else(|| first("cell", &tiles(&one), &tiles(&other)))
        .or_else(|| first("stat", &one.stats, &other.stats))
        .or_else(|| first("sound", runs[0].world().sounds(), runs[1].world().sounds()))
}

fn first_difference(scene: &str, rules: &str, ticks: u32) -> Option<String> {
    let (mut own, mut written) = (start(scene), start(&format!("{scene}\n{rules}")));
    (1..=ticks).find_map(|tick| {
        assert_eq!(own.tick(), written.tick());
        Some(format!("in tick {tick}, {}", difference([&own, &written])?))
    })
}

pub fn crowded_scene() -> impl Strategy<Value = String> {
    let one_of = |list: &'static str| select(list.split(',').collect::<Vec<_>>());
    let parts = (
        any::<u32>(),
        vec(one_of(THINGS), 14 * 7),
        vec(one_of(KEYS), 20),
        vec(one_of(SETTINGS), 0..3),
    );
    parts.prop_map(|(seed, things, keys, settings)| {
        let mut lines = vec![format!("game zzt\nseed {seed}\nsize 22 9\nset health 900")];
        lines.extend(settings.into_iter().map(String::from));
        lines.extend(
            (0..).zip(things).map(|(at, thing)| format!("put {} {} {thing}", at % 14, at / 14)),
        );
        lines.extend((1..).zip(keys).map(|(at, keys)| format!("input {} {keys}", 2 * at)));
        lines.push("put 6 3 player\nscript a\n#end\n:bombed\n#give score 7\n?rnd\nend".into());
        lines.join("\n")
    })
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(100) })]

    #[test]
    fn the_stated_elements_play_as_the_built_in_ones_do(scene in crowded_scene()) {
        let rules = STATED.map(rules_of).concat();
        prop_assert_eq!(first_difference(&scene, &rules, 50), None);
    }
}

#[test]
fn the_written_bomb_plays_each_recording_of_the_original() {
    for path in files_below(&project_path("tests/recordings/zzt/bomb"), ".jsonl.gz") {
        let Replay { scene_text, ticks, .. } = Replay::of(&recordings::read(&path)[0]).unwrap();
        assert_eq!(
            first_difference(&scene_text, &rules_of("bomb"), ticks),
            None,
            "{}",
            path.display()
        );
    }
}

#[test]
fn an_edit_to_any_of_the_texts_shows() {
    let scene = "game zzt\nput 9 9 segment\nput 20 9 bomb p1 2\ninput 1 right
legend a ammo\nlegend g gem\nlegend t torch\nlegend f forest\nsize 30 15\nboard\n@agtf\nend";
    let edits = [
        ("add 5", "add 6"),
        ("add 10", "add 9"),
        ("add 1", "add 2"),
        ("9 to 15", "9 to 14"),
        ("A path", "A way"),
        ("to -2", "to -3"),
    ];
    for (element, (old, new)) in STATED.into_iter().zip(edits) {
        assert_eq!(first_difference(scene, &rules_of(element), 9), None, "{element}");
        assert!(
            first_difference(scene, &rules_of(element).replace(old, new), 9).is_some(),
            "{element}"
        );
    }
}

#[test]
fn every_other_element_says_why_it_has_none() {
    let run = start("game zzt");
    for element in
        run.catalogue().elements.iter().filter(|element| !STATED.contains(&&*element.name))
    {
        let AsRules::Reason(reason) = run.as_rules(&element.name) else {
            panic!("{}", element.name)
        };
        let does_nothing = ["empty", "solid", "normal", "breakable", "element-46", "unknown"];
        let is_inert = does_nothing.contains(&&*element.name) || element.name.ends_with("-text");
        assert_eq!(reason.starts_with("It has no rules"), is_inert, "{}", element.name);
    }
}
