use proptest::prelude::*;
use tickscope::engine::Timeline;
use tickscope::games::parse;
use tickscope::geometry::Point;
use tickscope::scene::{Edit, Thing};
use tickscope::text::{parse_keys, parse_setting};

use crate::FOREST;
use crate::support::{files_below, project_path, run, seeded, start};

fn timeline_at(scene: &str, tick: u32) -> Timeline {
    let mut timeline = Timeline::of(parse(scene).unwrap()).unwrap();
    timeline.seek(tick, u32::MAX);
    timeline
}

fn press(timeline: &mut Timeline, keys: &str) {
    timeline.step(Some(parse_keys(timeline.simulation().catalogue(), keys).unwrap()));
}

fn set(timeline: &mut Timeline, name: &str, value: &str) {
    let (setting, value) = parse_setting(timeline.simulation().catalogue(), name, value).unwrap();
    let tick = timeline.set(&setting, value).unwrap();
    timeline.seek(tick, u32::MAX);
}

fn added_lines(timeline: &Timeline) -> String {
    timeline.simulation().to_scene().strip_prefix(FOREST).unwrap().into()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_seeks_end_in_the_state_of_a_straight_run(
        path in proptest::sample::select(files_below(&project_path("scenes"), ".scene")),
        seeks in proptest::collection::vec((0..400_u32, 1..300_u32), 1..6),
    ) {
        let scene = std::fs::read_to_string(path).unwrap();
        let mut timeline = timeline_at(&scene, 0);
        for &(tick, budget) in &seeks {
            while !timeline.seek(tick, budget) {}
        }
        let mut straight = start(&scene);
        let _ = straight.run_to(seeks[seeks.len() - 1].0);
        prop_assert_eq!(timeline.simulation().observe(), straight.observe());
    }
}

#[test]
fn held_keys_are_two_lines() {
    let mut timeline = timeline_at(FOREST, 4);
    (0..3).for_each(|_| press(&mut timeline, "left"));
    press(&mut timeline, "none");
    assert_eq!(added_lines(&timeline), "input 5 left\ninput 8 none\n");
}

#[test]
fn keys_take_the_place_of_later_keys_and_of_nothing_else() {
    let script = "input 20 left\ninput 25 none\nat 30 put 7 1 tree\nnote 40 Kept\n";
    let mut timeline = timeline_at(&format!("{FOREST}{script}"), 50);
    timeline.seek(10, u32::MAX);
    timeline.edit(Edit::Put(Point::new(0, 0), Thing::new("fire"))).unwrap();
    assert_eq!(added_lines(&timeline), format!("{script}at 10 put 0 0 fire\n"));
    assert_eq!(timeline.recorded_until(), 24);

    press(&mut timeline, "up");
    let kept = "at 30 put 7 1 tree\nnote 40 Kept\nat 10 put 0 0 fire\n";
    assert_eq!(added_lines(&timeline), format!("{kept}input 11 up\ninput 12 none\n"));
    assert_eq!((timeline.furthest(), timeline.recorded_until()), (11, 11));
}

#[test]
fn a_number_that_is_put_back_leaves_no_line() {
    let mut timeline = timeline_at(FOREST, 100);
    let usual = timeline.simulation().setting("fire-spread-chance").whole();
    set(&mut timeline, "fire-spread-chance", "200");
    let stated = FOREST.replace("trees on\n", "trees on\nset fire-spread-chance 200\n");
    assert_eq!((timeline.simulation().to_scene(), timeline.now()), (stated, 100));
    set(&mut timeline, "fire-spread-chance", &usual.to_string());
    assert_eq!(timeline.simulation().to_scene(), FOREST);
}

#[test]
fn an_option_of_the_set_up_replays_the_run() {
    let scene = |density| {
        format!("game megazeux\noption density {density}\nsize 10 10\nscatter tree density\n")
    };
    let mut timeline = timeline_at(&scene(20), 30);
    set(&mut timeline, "density", "70");
    assert_eq!(timeline.simulation().observe(), run(&scene(70), 30).observe());
    set(&mut timeline, "density", "20");
    assert_eq!(timeline.simulation().to_scene(), scene(20));
}

#[test]
fn steps_back_after_the_first_replay_only_a_few_ticks() {
    let mut timeline = timeline_at(FOREST, 250);
    timeline.seek(249, u32::MAX);
    for target in (242..249).rev() {
        assert!(timeline.seek(target, 8), "tick {target}");
        assert_eq!(timeline.simulation().hash(), run(FOREST, target).hash());
    }
}

#[test]
fn so_do_steps_back_on_a_forest_of_a_million_cells() {
    let forest = "game megazeux\nsize 1000 1000\nfill tree\nput 500 500 fire";
    let mut timeline = timeline_at(forest, 100);
    timeline.seek(99, u32::MAX);
    for target in (94..99).rev() {
        assert!(timeline.seek(target, 8), "tick {target}");
    }
}

#[test]
fn a_toggle_rewrites_its_line_at_tick_0_and_is_timed_later() {
    let mut timeline = timeline_at(FOREST, 0);
    set(&mut timeline, "fire-burns-trees", "off");
    timeline.seek(7, u32::MAX);
    set(&mut timeline, "fire-burns-space", "on");
    let expected = FOREST.replace("trees on", "trees off") + "at 7 set fire-burns-space on\n";
    assert_eq!(timeline.simulation().to_scene(), expected);
}

#[test]
fn a_run_of_100000_ticks_keeps_few_snapshots_and_seeks_quickly() {
    let mut timeline = timeline_at("game megazeux\nsize 100 100\nput 0 0 fire", 100_000);
    assert!(timeline.snapshots().bytes() <= 28 << 20, "{} bytes", timeline.snapshots().bytes());
    for target in [99_999, 50_175, 1] {
        assert!(timeline.seek(target, 256), "tick {target} is over 256 ticks from a snapshot");
    }
}
