//! Real files, against what MegaZeux 2.93d holds after loading them.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use tickscope::Simulation;
use tickscope::formats::Choice;
use tickscope::games;

use crate::{import, open, read_json, samples, title};

fn facts(simulation: &Simulation) -> Value {
    let world = simulation.world();
    let size = world.size();
    let (mut tops, mut unders) = (BTreeMap::<_, u32>::new(), BTreeMap::<_, u32>::new());
    let mut colors = Vec::new();
    for cell in size.bounds().points() {
        let [id, color, _] = world.raw_cell(cell).unwrap();
        *tops.entry(id).or_default() += 1;
        *unders.entry(world.thing_at(cell).fields.whole("under").unwrap_or(0)).or_default() += 1;
        colors.push(color);
    }
    let mut facts = json!({
        "width": size.width,
        "height": size.height,
        "id_counts": tops,
        "under_id_counts": unders,
        "player": world.has_player().then(|| [world.counter("x"), world.counter("y")]),
        "color_crc32": crc32fast::hash(&colors),
    });
    for what in ["space", "fakes", "trees", "brown", "forever"] {
        facts[format!("fire_burns_{what}")] =
            world.setting(&format!("fire-burns-{what}")).is_on().into();
    }
    facts
}

#[test]
#[ignore = "needs the sample files"]
fn every_sample_gives_the_engines_values() {
    let folder = samples("megazeux");
    for (name, expected) in read_json(folder.join("expected.json")).as_object().unwrap() {
        let file = open(&std::fs::read(folder.join(name)).unwrap());
        let kind = expected["kind"].as_str().unwrap();
        assert!(file.kind.ends_with(kind), "{name} is no {}", file.kind);
        assert_eq!(file.title, title(&expected["title"]), "{name}");
        let boards = expected["boards"].as_array().unwrap();
        assert_eq!(file.boards.len(), boards.len(), "{name}");

        for (index, board) in boards.iter().enumerate() {
            assert_eq!(file.boards[index].title, title(&board["title"]), "{name} {index}");
            let simulation = import(&file, index).simulation;
            for (fact, value) in facts(&simulation).as_object().unwrap() {
                if !(kind == "image" && fact.starts_with("fire")) {
                    assert_eq!(value, &board[fact], "{fact} of board {index} of {name}");
                }
            }
            let rules = match expected["version"].as_str().unwrap_or("0x025D") {
                "0x0100" => "1.00",
                "0x0205" => "2.51",
                "0x0208" => "2.51s1",
                "0x0209" => "2.60",
                "0x0248" => "2.69c",
                number => &format!("2.{}", u8::from_str_radix(&number[4..], 16).unwrap()),
            };
            let (_, rules) =
                tickscope::text::parse_setting(simulation.catalogue(), "world-version", rules)
                    .unwrap();
            assert_eq!(simulation.world().setting("world-version"), rules, "{name}");
        }
    }
}

#[test]
#[ignore = "needs the sample files"]
fn every_sample_board_survives_an_export() {
    let folder = samples("megazeux");
    for name in read_json(folder.join("expected.json")).as_object().unwrap().keys() {
        let file = open(&std::fs::read(folder.join(name)).unwrap());
        for index in 0..file.boards.len() {
            let before = import(&file, index).simulation;
            let bytes = games::files::export(&before, "board.mzb").unwrap().bytes;
            // A board without a player gains two rows for one.
            let own_cells =
                Choice { crop: Some(before.world().size().bounds()), ..Choice::default() };
            let again = open(&bytes).import(&own_cells).unwrap().simulation;
            assert_eq!(facts(&again), facts(&before), "{name} {index}");
        }
    }
}
