//! The hash that links carry, and the benchmark's end state.

use crate::support::replay::Replay;
use serde_json::Value;
use sha2::{Digest, Sha256};
use tickscope::games::zzt::files::data::Frame;

use crate::support::{project_path, recordings, run};

const NUMBERS: [&str; 11] = [
    "counter",
    "paused",
    "board",
    "health",
    "ammo",
    "gems",
    "torches",
    "score",
    "torch_ticks",
    "energizer_ticks",
    "board_seconds",
];

/// What `docs/games/zzt.md` says is hashed, taken from the original's own frames.
fn documented_bytes(frames: &[Value]) -> Vec<u8> {
    let latest = |name: &str| frames.iter().rev().find_map(|frame| frame.get(name)).unwrap();
    let entries = |name| frames.iter().filter_map(move |frame| frame[name].as_array()).flatten();
    let whole = |value: &Value| value.as_i64().unwrap_or_else(|| value.as_bool().unwrap().into());
    let number = |value: &Value| whole(value).to_le_bytes();
    let text = |text: &str| {
        let length = (text.chars().count() as i64).to_le_bytes();
        length.into_iter().chain(text.chars().map(|character| character as u8)).collect::<Vec<_>>()
    };
    let list = |value: &Value| value.as_array().unwrap().clone();

    let seed: i64 = latest("seed").as_str().unwrap().parse().unwrap();
    let mut bytes = seed.to_le_bytes().to_vec();
    bytes.extend(NUMBERS.map(latest).into_iter().flat_map(number));
    bytes.extend(list(latest("keys")).iter().map(|key| whole(key) as u8));
    bytes.extend(list(latest("flags")).iter().flat_map(|flag| text(flag.as_str().unwrap())));
    bytes.extend(text(latest("message").as_str().unwrap()));

    let mut cells = [[0, 0, 32, 15]; 1500];
    for cell in entries("cells") {
        let index = (whole(&cell[1]) - 1) * 60 + whole(&cell[0]) - 1;
        cells[index as usize] = [2, 3, 4, 5].map(|place| whole(&cell[place]) as u8);
    }
    bytes.extend(cells.as_flattened());

    bytes.extend(number(latest("stat_count")));
    for slot in 0..whole(latest("stat_count")) {
        let entry = |name| entries(name).rfind(|entry| entry[0] == slot);
        bytes.extend(list(entry("stats").unwrap())[1..].iter().flat_map(number));
        bytes.extend(text(entry("code").map_or("", |code| code[1].as_str().unwrap())));
    }
    bytes
}

#[test]
fn the_hash_is_fnv_1a_of_the_documented_bytes_and_never_moves() {
    let lines = recordings::read(&project_path("tests/recordings/zzt/bomb/bombed-label.jsonl.gz"));
    let fnv = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let expected = documented_bytes(&lines[1..]).into_iter().fold(0xcbf2_9ce4_8422_2325, fnv);
    assert_eq!(format!("{expected:016x}"), "2f3a1b4b898400a7");

    let replay = Replay::of(&lines[0]).unwrap();
    assert_eq!(run(&replay.scene_text, replay.ticks).hash(), expected);
}

#[test]
fn the_lions_workload_ends_as_it_does_in_the_original() {
    let text = std::fs::read_to_string(project_path("benches/workloads/zzt-lions.scene")).unwrap();
    let simulation = run(&text, 1000);
    assert_eq!(simulation.observe().hash, "3ab286d9667cac9a");
    assert_eq!(Frame::of(&simulation).unwrap().seed, 1_018_551_913);

    let world = simulation.world();
    let cells = world.size().bounds().points().map(|cell| world.raw_cell(cell).unwrap());
    let bytes: Vec<u8> = cells.flat_map(|[id, color, _]| [id, color]).collect();
    assert_eq!(
        format!("{:x}", Sha256::digest(bytes)),
        "0548bf73c77d49d2240a27004046f952526fde13ed9dcadd095eea5e44de6ea8"
    );
}
