//! "Show its rules": each text is held equal to the built-in element, cell for cell.

use proptest::collection::vec;
use proptest::prelude::*;
use tickscope::Simulation;
use tickscope::games::megazeux::{GAME, thing_of};
use tickscope::geometry::{Point, Size};
use tickscope::ruleset::{AsRules, Log};
use tickscope::scene::{Edit, Scene, Thing};
use tickscope::text::print;

use crate::random_boards::{self, layer};
use crate::support::{self, project_path, seeded, start};
use crate::{run, scene};

#[rustfmt::skip]
const STATED: [&str; 25] = [
    "ice", "lava", "gem", "magic-gem", "health", "energizer", "goop", "ammo", "bomb", "lit-bomb",
    "open-gate", "coin", "lazer", "missile", "fire", "forest", "life", "whirlpool-1", "whirlpool-2",
    "whirlpool-3", "whirlpool-4", "invisible-wall", "spike", "custom-hurt", "shooting-fire",
];
const TICKS: u32 = 50;

fn rules_of(simulation: &Simulation, name: &str) -> Option<String> {
    match simulation.as_rules(name) {
        AsRules::Rules(rules) => Some(rules),
        AsRules::Reason(_) => None,
    }
}

/// The hash holds both layers of every cell, the generator, the player, the message and the sounds.
#[track_caller]
fn assert_same_run(text: &str, rules: &str, ticks: u32) {
    let (mut built_in, mut written) = (start(text), start(&format!("{text}\n{rules}")));
    let mut explained = written.clone();
    while built_in.now() < ticks && built_in.tick().is_ok() {
        written.tick().unwrap();
        explained.tick_logged(&mut Log::keeping(1_000, None)).unwrap();
        let hashes = [written.hash(), explained.hash()];
        assert!(hashes == [built_in.hash(); 2], "tick {} of:\n{text}\n{rules}", built_in.now());
    }
}

prop_compose! {
    /// A random board, with many of one element, and many brown things.
    fn scene_with(name: &'static str)(
        mut scene in random_boards::scene(),
        cells in vec((0..11, 0..8, any::<bool>(), layer(0), layer(3)), 12),
    ) -> Scene {
        let size: Size = Simulation::of(scene.clone()).unwrap().world().size();
        for (x, y, is_brown, [_, color, param], under) in cells {
            let top = [GAME.element(name).unwrap().id as u8, if is_brown { 6 } else { color }, param];
            let point = Point::new(x % size.width, y % size.height);
            scene.push_edit(Edit::Put(point, thing_of(top, under).unwrap()));
        }
        let middle = Point::new(size.width / 2, size.height / 2);
        scene.push_edit(Edit::Put(middle, Thing::new("player")));
        scene
    }
}

fn fire_settings() -> impl Strategy<Value = String> {
    let chance =
        || prop_oneof![3 => Just(None), 2 => (0..3).prop_map(Some), 2 => (0..=256).prop_map(Some)];
    (any::<[bool; 5]>(), chance(), chance()).prop_map(|(switches, spread, burn_out)| {
        let names = ["space", "fakes", "trees", "brown", "forever"].into_iter().zip(switches);
        let mut lines: Vec<_> =
            names.map(|(name, on)| format!("set fire-burns-{name} {on}")).collect();
        lines.extend(spread.map(|chance| format!("set fire-spread-chance {chance}")));
        lines.extend(burn_out.map(|chance| format!("set fire-burn-out-chance {chance}")));
        lines.join("\n")
    })
}

fn stated_element() -> impl Strategy<Value = (&'static str, Scene)> {
    proptest::sample::select(&STATED[..]).prop_flat_map(|name| (Just(name), scene_with(name)))
}

proptest! {
    #![proptest_config(seeded(50))]

    #[test]
    fn fire_in_each_version_equals_its_rules(scene in scene_with("fire"), settings in fire_settings()) {
        for version in ["documented", "2.93", "dos"] {
            let text = format!("{}{settings}\nset fire-rules {version}", print(&scene));
            assert_same_run(&text, &rules_of(&start(&text), "fire").unwrap(), TICKS);
        }
    }

    #[test]
    fn the_gallerys_fire_page_equals_the_documented_fire(scene in scene_with("fire"), switches: [bool; 2]) {
        let example = std::fs::read_to_string(project_path("scenes/megazeux/written-fire.scene"));
        let rules = print(&tickscope::games::parse(&example.unwrap()).unwrap().declarations());
        let is_own_number = |line: &&str| line.contains("-chance") || line.contains("fire-damage");
        let text = print(&scene);
        let text: Vec<_> = text.lines().filter(|line| !is_own_number(line)).collect();
        let text = format!(
            "{}\nset fire-rules documented\nset fire-burns-space {}\nset fire-burns-brown {}",
            text.join("\n"), switches[0], switches[1]
        );
        assert_same_run(&text, rules.split_once('\n').unwrap().1, TICKS);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn each_other_stated_element_equals_its_rules((name, scene) in stated_element()) {
        let text = format!("{}set collect-bombs on", print(&scene));
        assert_same_run(&text, &rules_of(&start(&text), name).unwrap(), TICKS);
    }
}

#[test]
fn every_element_has_rules_or_a_plain_reason() {
    let simulation = run("size 1 1", 0);
    for element in GAME.elements.iter() {
        let is_stated = STATED.contains(&&*element.name);
        match simulation.as_rules(&element.name) {
            AsRules::Rules(rules) => assert!(is_stated && rules.ends_with("end\n"), "{rules}"),
            AsRules::Reason(reason) => {
                assert!(!is_stated && reason.contains(&*element.label), "{reason}");
            }
        }
    }
}

#[test]
fn rules_that_the_scene_has_or_that_would_clash_are_not_offered() {
    let fire = rules_of(&run("size 1 1", 0), "fire").unwrap();
    for (lines, name, reason) in [
        (&*fire, "fire", "has the Fire's rules already"),
        ("element water; end", "water", "the scene's own"),
        ("group fakes tree", "fire", "a group named \"fakes\" already"),
    ] {
        let offered = start(&scene(&format!("size 1 1; {lines}"))).as_rules(name);
        assert!(matches!(&offered, AsRules::Reason(it) if it.contains(reason)), "{offered:?}");
    }
    assert!(rules_of(&run("size 1 1; change fire; sound 1; end", 0), "fire").is_some());
}

#[test]
fn the_written_workloads_are_the_built_in_ones_with_fires_rules_shown() {
    let read = |name: String| {
        std::fs::read_to_string(project_path(&format!("benches/workloads/{name}.scene"))).unwrap()
    };
    for name in ["forest-100", "forest-1000", "dense-200"] {
        let built_in = read(format!("megazeux-{name}"));
        let rules = rules_of(&start(&built_in), "fire").unwrap();
        assert_eq!(read(format!("megazeux-written-{name}")), format!("{built_in}{rules}"));
    }
    let [built_in, written] = ["", "written-"]
        .map(|kind| support::run(&read(format!("megazeux-{kind}forest-100")), 300).hash());
    assert_eq!(built_in, written);
}
