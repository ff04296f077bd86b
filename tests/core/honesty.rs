//! Nothing says what did not happen: changed rules are named, and captions stop.

use tickscope::engine::{DepartureKind, Narration, Timeline};
use tickscope::games;
use tickscope::scene::Tick;

use crate::support::start;

const BOMB: &str = "game zzt\nsize 9 3\nput 0 0 player\nput 2 1 bomb p1 2\n";

fn warning(lines: &str) -> Option<String> {
    start(&format!("{BOMB}{lines}")).rules_warning()
}

#[test]
fn a_changed_number_is_named_whenever_it_holds() {
    let says = |clause: &str| Some(format!("Not the game's rules: {clause} (the game has 10)."));
    assert_eq!(warning("set bomb-damage 50"), says("Bomb's damage is 50"));
    assert_eq!(warning("set bomb-damage 50\nat 1 set bomb-damage 10"), says("Bomb's damage is 50"));
    assert_eq!(
        warning("at 9 set bomb-damage 10\nat 5 set bomb-damage 50"),
        says("Bomb's damage is 50 from tick 5")
    );
    assert_eq!(warning("option harm 7\nset bomb-damage harm"), says("Bomb's damage is 7"));
}

#[test]
fn a_number_that_no_tick_runs_under_is_no_departure() {
    for lines in [
        "",
        "set bomb-damage 10",
        "set health 5\noption size 3",
        "set bomb-damage 50\nat 0 set bomb-damage 10",
        "at 5 set bomb-damage 50\nat 5 set bomb-damage 10",
    ] {
        assert_eq!(warning(lines), None, "{lines}");
    }
}

#[test]
fn only_the_documented_fire_is_the_wikis() {
    let departures = |rules| start(&format!("game megazeux\nset fire-rules {rules}")).departures();
    assert_eq!(departures("2.93"), []);
    assert_eq!(departures("dos"), []);
    let [only] = &departures("documented")[..] else { panic!("one departure is expected") };
    assert_eq!((only.kind, only.original.as_deref()), (DepartureKind::Wiki, Some("2.93")));
}

#[test]
fn written_rules_depart_from_a_game_but_not_from_the_sandbox() {
    let warning = |game| start(&format!("game {game}\nelement keg\nend")).rules_warning();
    assert_eq!(warning("zzt").unwrap(), "Not the game's rules: written rules for Keg.");
    assert_eq!(warning("sandbox"), None);
}

#[test]
fn a_number_that_is_moved_and_moved_back_leaves_no_line() {
    let scene = "game megazeux\nset fire-rules documented\n";
    let mut timeline = Timeline::new(start(scene));
    let setting = *timeline.scene().catalogue.setting("fire-spread-chance").unwrap();
    for value in [10, 9] {
        timeline.set_from_start(&setting, value.into()).unwrap();
        assert_eq!(timeline.simulation().setting("fire-spread-chance").whole(), value);
    }
    timeline.set_from_start(&setting, 8.into()).unwrap();
    assert_eq!(timeline.simulation().to_scene(), scene);
}

#[test]
fn observations_and_exported_files_name_changed_rules() {
    let simulation = start(&format!("{BOMB}set bomb-damage 50"));
    assert_eq!(simulation.observe().changed_rules, ["Bomb's damage is 50 (the game has 10)"]);
    let notices = games::files::export(&simulation, "a.zzt").unwrap().notices;
    assert!(notices.iter().any(|text| text.starts_with("Not the game's rules")), "{notices:?}");
}

const NARRATED: &str = "game megazeux
size 9 3
put 1 1 player
note 0 He walks east
input 30 none
input 5 right
";

fn end_of_notes(scene: &str) -> Option<Tick> {
    Narration::of(&start(NARRATED)).unwrap().end_in(&games::parse(scene).unwrap())
}

#[test]
fn notes_end_where_the_run_leaves_its_authors() {
    for (lines, end) in [
        ("input 12 left", 12),
        ("at 20 put 0 0 tree", 20),
        ("at 8 set fire-burns-trees off", 8),
        ("set fire-burns-trees off", 0),
        ("put 0 0 tree", 0),
        ("seed 2", 0),
    ] {
        assert_eq!(end_of_notes(&format!("{NARRATED}{lines}")), Some(end), "{lines}");
    }
    assert_eq!(end_of_notes(&NARRATED.replace("input 30 none\n", "")), Some(30));
}

#[test]
fn notes_outlast_what_leaves_the_run_as_it_is() {
    for lines in ["title A walk", "seed 1", "set fire-burns-trees on", "choice 7 0", "loop 40"] {
        assert_eq!(end_of_notes(&format!("{NARRATED}{lines}")), None, "{lines}");
    }
}

#[test]
fn the_end_of_the_notes_travels_in_the_text() {
    let mut timeline = Timeline::new(start(NARRATED));
    timeline.set_notes_until(Some(12));
    let scene = games::parse(&timeline.simulation().to_scene()).unwrap();
    assert_eq!([11, 12].map(|tick| scene.caption_at(tick)), [Some("He walks east"), None]);
}
