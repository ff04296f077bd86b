//! Real worlds, against what ZZT 3.2 loads and plays.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tickscope::formats::{Choice, GameFile};
use tickscope::games;
use tickscope::games::zzt::files::data::WorldData;

use crate::zzt::{boards_of, without_junk};
use crate::{import, open, read_json, samples, title};

fn each_world(check: impl Fn(&GameFile, &Value, &[u8])) {
    let folder = samples("zzt");
    for expected in read_json(folder.join("expected.json"))["files"].as_array().unwrap() {
        let bytes = std::fs::read(folder.join(expected["file"].as_str().unwrap())).unwrap();
        check(&open(&bytes), expected, &bytes);
    }
}

#[test]
#[ignore = "needs the sample files"]
fn every_board_loads_as_in_the_original() {
    each_world(|file, expected, _| {
        let name = &expected["file"];
        assert_eq!(file.name, expected["member"].as_str().unwrap_or(""), "{name}");
        assert_eq!(file.title, title(&expected["world_name"]), "{name}");
        assert_eq!(file.start, expected["start_board"], "{name}");
        let boards = expected["boards"].as_array().unwrap();
        let world = WorldData::of(&import(file, file.start).simulation).unwrap();
        assert_eq!([file.boards.len(), world.boards.len()], [boards.len(); 2], "{name}");

        for (index, expected) in boards.iter().enumerate() {
            let is_corrupt = expected["corrupt"] == true;
            assert_eq!(file.boards[index].fault.is_some(), is_corrupt, "{name} {index}");
            if is_corrupt {
                continue;
            }
            let mut elements = BTreeMap::<u8, u32>::new();
            for tile in &world.boards[index].tiles {
                *elements.entry(tile.id.0).or_default() += 1;
            }
            assert_eq!(json!(elements), expected["elements"], "{name} {index}");
            assert_eq!(world.boards[index].stats.len(), expected["stat_count"], "{name} {index}");
            assert_eq!(file.boards[index].title, title(&expected["title"]), "{name} {index}");
        }
    });
}

#[test]
#[ignore = "needs the sample files"]
fn every_board_plays_100_ticks_as_in_the_original() {
    each_world(|file, expected, _| {
        for (index, board) in expected["boards"].as_array().unwrap().iter().enumerate() {
            let Some(hash) = board["sha256"].as_str() else { continue };
            let mut simulation = import(file, index).simulation;
            simulation.run_to(100).unwrap();
            let world = simulation.world();
            let cells = world.size().bounds().points().map(|cell| world.raw_cell(cell).unwrap());
            let bytes: Vec<u8> = cells.flat_map(|[id, color, _]| [id, color]).collect();
            assert_eq!(
                format!("{:x}", Sha256::digest(bytes)),
                hash,
                "{} {index}",
                expected["file"]
            );
        }
    });
}

#[test]
#[ignore = "needs the sample files"]
fn every_board_keeps_its_tiles_stats_and_scripts_through_an_export() {
    each_world(|file, expected, bytes| {
        let stored = match file.kind.as_str() {
            _ if !file.name.is_empty() => {
                let mut zip = zip::ZipArchive::new(std::io::Cursor::new(bytes)).unwrap();
                let mut world = Vec::new();
                std::io::copy(&mut zip.by_name(&file.name).unwrap(), &mut world).unwrap();
                boards_of(&world)
            }
            "ZZT board" => vec![bytes.to_vec()],
            _ => boards_of(bytes),
        };
        let whole = games::files::export(&import(file, file.start).simulation, "x.zzt").unwrap();
        let whole = boards_of(&whole.bytes);
        for board in (0..file.boards.len()).filter(|&board| file.boards[board].fault.is_none()) {
            let alone = file.import(&Choice { board, alone: true, ..Choice::default() }).unwrap();
            let alone = games::files::export(&alone.simulation, "x.brd").unwrap().bytes;
            let original = without_junk(&stored[board]);
            assert!(without_junk(&whole[board]) == original, "{} {board}", expected["file"]);
            assert!(without_junk(&alone) == original, "{} {board} alone", expected["file"]);
        }
    });
}
