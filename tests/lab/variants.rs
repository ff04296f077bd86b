use proptest::prelude::*;
use tickscope::engine::Timeline;
use tickscope::engine::parting;
use tickscope::games::parse;
use tickscope::lab::variants::{Tried, Variation, course_of, tried, without_changes};
use tickscope::text::print;

use crate::support::{run, seeded};
use crate::{FUSE, timeline_at};

fn vary(timeline: &mut Timeline, name: &str, value: Option<&str>) -> String {
    timeline
        .vary(&Variation::parse(timeline.simulation().catalogue(), name, value).unwrap())
        .unwrap();
    print(timeline.scene())
}

#[test]
fn a_tried_rule_is_one_line_and_its_reset_removes_that() {
    let mut timeline = timeline_at(&format!("{FUSE}input 3 left\nat 5 set fire-damage 9\n"), 10);
    let text = vary(&mut timeline, "fire-damage", Some("2"));
    assert!(text.contains("\nset fire-damage 2\n") && text.matches("fire-damage").count() == 1);
    assert_eq!((timeline.now(), timeline.furthest()), (0, 10));
    let text = vary(&mut timeline, "fire-damage", None);
    assert_eq!(text, print(&parse(&format!("{FUSE}input 3 left")).unwrap()));
}

#[test]
fn a_wrong_variation_names_its_cause() {
    let game = &parse(FUSE).unwrap().catalogue;
    let cause = |name, value| Variation::parse(game, name, Some(value)).unwrap_err().into_cause();
    assert!(cause("fire-rule", "dos").contains("fire-rules"));
    assert!(cause("seed", "many").contains("many"));
}

#[test]
fn scenes_part_at_the_first_line_that_acts_differently() {
    let part = |one: &str, other: &str| {
        let [one, other] = [one, other].map(|lines| parse(&format!("{FUSE}{lines}")).unwrap());
        assert_eq!(parting(&one, &other), parting(&other, &one));
        parting(&one, &other)
    };
    assert_eq!(part("", "title Other\nseed 1\nnote 3 Look\nexpect 4 count tree 0"), None);
    assert_eq!(part("", "seed 2"), Some(0));
    assert_eq!(part("", "put 0 0 gem"), Some(0));
    assert_eq!(part("input 9 up\ninput 4 left", "input 4 left\ninput 7 up"), Some(7));
    assert_eq!(part("input 4 left", "input 4 left\nat 30 fill space"), Some(30));
}

fn forest_with_acts() -> impl Strategy<Value = String> {
    let act = (0..300_u32, 0..8_u8, 0..3_u8).prop_map(|(tick, x, kind)| match kind {
        0 => format!("at {tick} put {} 0 fire\n", x % 5),
        1 => format!("input {} left\n", tick + 1),
        _ => format!("at {tick} set fire-spread-chance {x}\n"),
    });
    prop::collection::vec(act, 0..3).prop_map(|acts| format!("{FUSE}{}", acts.concat()))
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_timeline_that_adopts_a_scene_runs_as_that_scene(
        steps in prop::collection::vec((forest_with_acts(), 0..300_u32), 1..5),
    ) {
        let mut timeline = timeline_at(FUSE, 300);
        for (scene, tick) in steps {
            timeline.adopt(parse(&scene).unwrap()).unwrap();
            timeline.seek(tick, u32::MAX);
            prop_assert_eq!(timeline.simulation().observe(), run(&scene, tick).observe());
        }
    }
}

#[test]
fn a_number_changed_from_now_leaves_one_line_and_its_course_is_told() {
    let mut timeline = timeline_at(FUSE, 2);
    let setting = *timeline.scene().catalogue.setting("fire-spread-chance").unwrap();
    for value in [5, 0] {
        timeline.vary_from_now(&setting, value.into()).unwrap();
    }
    assert_eq!(timeline.simulation().to_scene(), format!("{FUSE}at 2 set fire-spread-chance 0\n"));
    assert_eq!(course_of(timeline.simulation(), &setting), "256, then 0 from tick 2");
}

#[test]
fn a_number_counts_as_tried_while_the_scene_has_a_line_for_it() {
    let lines = "set fire-rules documented\nset fire-spread-chance 9\nat 4 set fire-damage 1";
    let timeline = timeline_at(&format!("game megazeux\n{lines}"), 0);
    let course = Some("5, then 1 from tick 4".into());
    assert_eq!(
        tried(timeline.simulation()),
        [
            Tried { name: "fire-spread-chance".into(), course: None },
            Tried { name: "fire-damage".into(), course }
        ]
    );
}

#[test]
fn a_scene_without_its_changes_keeps_the_numbers_of_its_other_lines() {
    let changes = "change fire\n  vanish\nend\nchange tree\n  has age\n  vanish\nend";
    let scene = parse(&format!("game megazeux\n{changes}\nelement keg\n  vanish\nend")).unwrap();
    let [own, twin] =
        [&scene, &without_changes(&scene).unwrap()].map(|it| it.lines.last().unwrap().number);
    assert_eq!((own, twin), (9, 9));
}
