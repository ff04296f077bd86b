//! Random rooms and keys.

use std::fmt::Write;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use tickscope::games::spelunky::GAME;
use tickscope::ruleset::Subject;

use crate::events;
use crate::support::{run, seeded, start};

const TICKS: u32 = 240;
const WIDTH: i32 = 26;
const HEIGHT: i32 = 9;

fn thing() -> impl Strategy<Value = String> {
    let loose: Vec<_> = GAME.elements.iter().filter(|element| element.loose).collect();
    (select(loose), -14..14, -14..14, 0..100_usize).prop_map(|(element, vx, vy, choice)| {
        let mut words = element.name.to_string();
        for field in element.fields {
            match (field.name.as_str(), field.kind) {
                ("vx", _) if choice % 2 == 0 => write!(words, " vx {vx}.3 vy {vy}.5").unwrap(),
                ("fuse", _) => write!(words, " fuse {choice}").unwrap(),
                ("state", tickscope::catalogue::Kind::Choice(states)) => {
                    write!(words, " state {}", states[choice % states.len()]).unwrap();
                }
                _ => {}
            }
        }
        words
    })
}

fn room() -> impl Strategy<Value = String> {
    let tiles = GAME.elements.iter().filter(|element| !element.loose).map(|it| it.name.as_str());
    let tile = select(tiles.chain(["block"; 8]).collect::<Vec<_>>());
    let patches = vec((0..WIDTH - 4, 0..HEIGHT - 2, 1..6, 1..4, tile), 0..16);
    let held = select(
        "empty fish-bone jar bomb damsel mantrap bow mattock teleporter rope-end idol"
            .split(' ')
            .collect::<Vec<_>>(),
    );
    let things = vec((0..WIDTH, 0..HEIGHT, thing()), 0..30);
    (patches, things, 0..WIDTH, held).prop_map(|(patches, things, x, held)| {
        let mut lines = format!("size {WIDTH} {HEIGHT}\n");
        for (x, y, width, height, tile) in patches {
            writeln!(lines, "rect {x} {y} {width} {height} {tile}").unwrap();
        }
        for (x, y, thing) in things {
            writeln!(lines, "put {x} {y} {thing}").unwrap();
        }
        lines + &format!("put {x} {} player holding {held} under exit\n", HEIGHT - 1)
    })
}

fn scene() -> impl Strategy<Value = String> {
    let names: Vec<_> = GAME.keys.iter().map(|key| key.name).collect();
    let inputs = vec((1..TICKS, subsequence(names, 1..4)), 0..60);
    (any::<u32>(), room(), room(), inputs).prop_map(|(seed, first, second, inputs)| {
        let mut scene =
            format!("game spelunky\nseed {seed}\nset health 30\nset arrows 3\nset has-paste on\n{first}next-room\n{second}");
        for (tick, keys) in inputs {
            writeln!(scene, "input {tick} {}", keys.join(" ")).unwrap();
        }
        scene
    })
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn any_room_runs_and_ends_alike_whether_or_not_it_is_watched(scene in scene()) {
        let mut watched = start(&format!("{scene}set show-hit-boxes on\nset show-path on"));
        while watched.now() < TICKS {
            for event in events(&mut watched, 40) {
                prop_assert!(event.sentence().ends_with('.'), "{}", event.sentence());
            }
            watched.draw();
            for thing in watched.world().loose_things() {
                prop_assert!(watched.world().inspect(Subject::Thing(thing.id)).is_some());
            }
        }
        prop_assert_eq!(watched.hash(), run(&scene, TICKS).hash());
    }
}
