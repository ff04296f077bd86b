//! The hash, which links rely on for good.

use std::collections::BTreeMap;

use crate::support::replay::Replay;
use serde_json::Value as Json;
use tickscope::games::megazeux::MegaZeux;

use crate::support::{self, project_path, recordings};

const PLAYER_NUMBERS: &str = "x y facing health lives ammo gems coins score low_bombs high_bombs \
                              time invincible blind firewalker freeze_time slow_time wind";

fn numbers(list: &Json) -> Vec<i64> {
    list.as_array().into_iter().flatten().map(|number| number.as_i64().unwrap()).collect()
}

/// From the engine's own frames, by the recipe in `docs/games/megazeux.md`.
fn documented_hash(setup: &Json, frames: &[Json]) -> u64 {
    let latest =
        |pointer: &str| frames.iter().rev().find_map(|frame| frame.pointer(pointer)).unwrap();
    let player = |name: &str| latest(&format!("/player/{name}"));
    let cells = frames.iter().flat_map(|frame| frame["cells"].as_array().into_iter().flatten());
    let cells: BTreeMap<_, _> = cells.map(numbers).map(|cell| ((cell[1], cell[0]), cell)).collect();
    let narrow = |list: &[i64]| list.iter().map(|&number| number as u8).collect::<Vec<_>>();

    let mut bytes = latest("/rng").as_str().unwrap().parse::<u64>().unwrap().to_le_bytes().to_vec();
    bytes.extend(
        ["width", "height"].iter().flat_map(|side| setup[side].as_i64().unwrap().to_le_bytes()),
    );
    bytes.extend(cells.values().flat_map(|cell| narrow(&cell[2..])));
    let counters = PLAYER_NUMBERS.split(' ').map(|name| player(name).as_i64().unwrap());
    let switches = [player("bomb_type") == "high", player("game_over") == true].map(i64::from);
    bytes.extend(counters.chain(switches).flat_map(i64::to_le_bytes));
    for list in [
        narrow(&numbers(player("keys"))),
        latest("/message").as_str().unwrap().into(),
        narrow(&numbers(&frames.last().unwrap()["sfx"])),
    ] {
        bytes.extend((list.len() as i64).to_le_bytes());
        bytes.extend(list);
    }
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.into_iter().fold(0xcbf2_9ce4_8422_2325, mix)
}

/// Checks the hash at each tick of a recording, and gives the last.
fn last_hash(name: &str) -> u64 {
    let lines =
        recordings::read(&project_path(&format!("tests/recordings/megazeux/{name}.jsonl.gz")));
    let (setup, frames) = lines.split_first().unwrap();
    let mut simulation = support::start(&Replay::of(setup).unwrap().scene_text);
    for tick in 0..frames.len() {
        simulation.run_to(tick as u32).unwrap();
        assert_eq!(
            simulation.hash(),
            documented_hash(setup, &frames[..=tick]),
            "{name}, tick {tick}"
        );
    }
    simulation.hash()
}

#[test]
fn the_hash_is_as_documented_and_has_not_moved() {
    assert_eq!(last_hash("fire/player-dies"), 13_581_748_371_722_951_406);
    assert_eq!(last_hash("elements/keys-full"), 6_856_374_882_127_862_336);
}

/// No recording has a board this large, where the scan skips whole regions.
#[test]
fn the_workloads_make_the_same_draws_as_the_original_and_keep_their_hashes() {
    for (workload, state, hash) in [
        ("forest-100", 15_231_338_928_839_377_906, 0x2683_af2c_2772_77f4),
        ("forest-1000", 15_231_338_928_839_377_906, 0x7f87_0828_3ecd_3674),
        ("sparse-1000", 3_856_701_174_016_600_061, 0x67a6_3416_4228_cf6f),
        ("dense-200", 13_298_930_049_792_076_534, 0xf185_e17d_0dda_9456),
    ] {
        let path = project_path(&format!("benches/workloads/megazeux-{workload}.scene"));
        let simulation = support::run(&std::fs::read_to_string(path).unwrap(), 300);
        let world: &MegaZeux = simulation.world_as().unwrap();
        assert_eq!(world.generator_state(), state, "{workload}");
        assert_eq!(simulation.hash(), hash, "{workload}");
    }
}
