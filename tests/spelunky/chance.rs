//! The seeded stream, and the hash.

use tickscope::games::spelunky::Facing;
use tickscope::games::spelunky::causes::{Change, Routine};
use tickscope::games::spelunky::order::Kind;

use crate::support::{project_path, run};
use crate::{causes, gallery, room};

#[test]
fn the_stream_gives_a_jar_the_odds_of_its_list() {
    const JARS: usize = 2250;
    let scene =
        format!("game spelunky\nsize 15 10\n{}", "fill jar under block\n".repeat(JARS / 150));
    let changes: Vec<Change> = causes(&scene, 1);
    let share = |cause| changes.iter().filter(|&&it| it == cause).count() as f64 / JARS as f64;
    let snake = 2.0 / 3.0 * (5.0_f64 / 6.0).powi(2) * (11.0_f64 / 12.0).powi(3) / 12.0;
    assert!((share(Change::HeldFind { find: Kind::GoldChunk, odds: 3 }) - 1.0 / 3.0).abs() < 0.03);
    assert!((share(Change::HeldFind { find: Kind::GoldNugget, odds: 6 }) - 1.0 / 9.0).abs() < 0.02);
    assert!((share(Change::HeldFind { find: Kind::Snake, odds: 12 }) - snake).abs() < 0.011);
}

#[test]
fn keyed_draws_are_alike_within_a_tick_and_the_streams_are_not() {
    let ways = |chance| {
        let told: Vec<Routine> =
            causes(&room(&format!("set chance {chance}\nrect 1 5 16 1 snake")), 1);
        [Facing::Left, Facing::Right].map(|way| told.contains(&Routine::SetOff(way)))
    };
    assert_ne!(ways("keyed")[0], ways("keyed")[1]);
    assert_eq!(ways("stream"), [true, true]);
}

#[test]
fn the_seed_decides_the_run() {
    let hash = |seed| run(&room(&format!("seed {seed}\nrect 1 5 8 1 snake")), 100).hash();
    assert_eq!(hash(1), hash(1));
    assert_ne!(hash(1), hash(2));
}

/// Links carry these, so they may never change.
#[test]
fn hashes_are_pinned() {
    for (scene, tick, hash) in [
        ("fish-bone-clip", 150, "fd5ccc0dadc0b30a"),
        ("fish-bone-clip", 286, "f2a70dcaa3ed963c"),
        ("spelunky-lava", 200, "6129e045e200c374"),
        ("spelunky-vampire", 50, "b3e60380addfd4df"),
    ] {
        assert_eq!(run(&gallery(scene), tick).observe().hash, hash, "{scene} at {tick}");
    }
}

/// Their claims only count what is left, which a changed rule may well not alter.
#[test]
fn the_workloads_hashes_are_pinned() {
    for (name, ticks, hash) in [
        ("200", 1200, "1127fcad58fb9848"),
        ("200-wide", 100, "d1e3da1bf2d51c30"),
        ("2000", 100, "6f2af5dda3a1ec58"),
    ] {
        let path = project_path(&format!("benches/workloads/spelunky-{name}.scene"));
        let scene = std::fs::read_to_string(path).unwrap();
        assert_eq!(run(&scene, ticks).observe().hash, hash, "{name}");
    }
}
