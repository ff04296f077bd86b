use proptest::prelude::*;
use tickscope::editor::History;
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
    timeline.set(&setting, value).unwrap();
}

fn added_lines(timeline: &Timeline) -> String {
    timeline.simulation().to_scene().strip_prefix(FOREST).unwrap().into()
}

#[derive(Clone, Debug)]
enum Action {
    Seek(u32),
    Press(&'static str, u8),
    Paint(i32, i32, &'static str),
    Toggle(&'static str, &'static str),
    Undo,
    Redo,
}

fn action() -> impl Strategy<Value = Action> {
    use proptest::sample::select;
    prop_oneof![
        (0..700_u32).prop_map(Action::Seek),
        select(&[0, 127, 128, 129, 256]).prop_map(Action::Seek),
        (select(&["left", "right", "up", "none"]), 1..4_u8)
            .prop_map(|(keys, ticks)| Action::Press(keys, ticks)),
        (0..8, 0..3, select(&["tree", "fire", "player"]))
            .prop_map(|(x, y, element)| Action::Paint(x, y, element)),
        (select(&["fire-burns-space", "fire-burns-forever"]), select(&["on", "off"]))
            .prop_map(|(name, value)| Action::Toggle(name, value)),
        Just(Action::Undo),
        Just(Action::Redo),
    ]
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

    #[test]
    fn whatever_is_done_the_text_replays_to_the_state(actions in proptest::collection::vec(action(), 1..25)) {
        let (mut timeline, mut history) = (timeline_at(FOREST, 0), History::default());
        for action in actions {
            let mut target = None;
            match action {
                Action::Seek(tick) => target = Some(tick),
                Action::Press(keys, ticks) => (0..ticks).for_each(|_| press(&mut timeline, keys)),
                Action::Paint(x, y, element) => {
                    history.checkpoint(&timeline);
                    timeline.paint(&[Point::new(x, y)], &Thing::new(element)).unwrap();
                }
                Action::Toggle(name, value) => set(&mut timeline, name, value),
                Action::Undo => target = history.undo(&mut timeline).unwrap(),
                Action::Redo => target = history.redo(&mut timeline).unwrap(),
            }
            timeline.seek(target.unwrap_or(timeline.now()), u32::MAX);
            let replayed = run(&timeline.simulation().to_scene(), timeline.now());
            prop_assert_eq!(timeline.simulation().observe(), replayed.observe());
        }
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
fn editing_the_past_starts_a_new_future_and_undo_brings_the_old_one_back() {
    let script = "input 20 left\nat 30 put 7 1 tree\nnote 40 Kept\n";
    let mut timeline = timeline_at(&format!("{FOREST}{script}"), 50);
    let old_hash = timeline.simulation().hash();
    let mut history = History::default();

    timeline.seek(10, u32::MAX);
    history.checkpoint(&timeline);
    timeline.edit(Edit::Put(Point::new(0, 0), Thing::new("fire"))).unwrap();
    assert_eq!(added_lines(&timeline), "note 40 Kept\nat 10 put 0 0 fire\n");
    assert_eq!(timeline.furthest(), 10);

    assert_eq!(history.undo(&mut timeline), Ok(Some(10)));
    timeline.seek(timeline.furthest(), u32::MAX);
    assert_eq!((timeline.now(), timeline.simulation().hash()), (50, old_hash));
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
