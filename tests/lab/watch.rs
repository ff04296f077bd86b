use tickscope::lab::watch::{Condition, Sighting, Watch};
use tickscope::text::parse_keys;

use crate::support::start;
use crate::{FUSE, cell, timeline_at};

/// Takes the id of an element of the scene's game.
pub fn until(scene: &str, condition: impl Fn(&dyn Fn(&str) -> u16) -> Condition) -> (u32, String) {
    let simulation = start(scene);
    let condition = condition(&|name| simulation.catalogue().element(name).unwrap().id);
    let mut watch = Watch::new(&simulation, condition);
    match watch.advance(1000) {
        Sighting::Met(sentence) => (watch.now(), sentence),
        other => panic!("{other:?} for {condition:?} in\n{scene}"),
    }
}

#[test]
fn an_element_is_gone_when_its_last_one_goes() {
    let (tick, sentence) = until(FUSE, |id| Condition::Gone(id("tree")));
    assert_eq!((tick, sentence.as_str()), (4, "The last Tree is gone."));
}

#[test]
fn an_element_appears_when_there_are_more_of_it() {
    assert_eq!(until(FUSE, |id| Condition::Appears(id("fire"))).0, 1);
    let scene = format!("{FUSE}at 9 put 5 0 gem");
    assert_eq!(until(&scene, |id| Condition::Appears(id("gem"))).0, 9);
}

#[test]
fn a_cell_changes_by_a_rule_or_an_edit_but_not_by_routine() {
    let (tick, sentence) = until(FUSE, |_| Condition::Changes(cell(2, 0)));
    assert!(tick == 2 && sentence.ends_with("this Tree caught."), "{tick}: {sentence}");
    let scene = format!("{FUSE}at 30 put 4 0 gem");
    assert_eq!(until(&scene, |_| Condition::Changes(cell(4, 0))), (30, "This is now Gem.".into()));
}

#[test]
fn the_player_is_hurt_when_the_fire_arrives() {
    let scene = format!("{FUSE}at 20 put 6 0 fire");
    let (tick, sentence) = until(&scene, |_| Condition::Hurt);
    assert!(tick == 21 && sentence.contains("damage"), "{tick}: {sentence}");
    assert_eq!(Watch::new(&start(FUSE), Condition::Hurt).advance(50), Sighting::NotYet);
}

#[test]
fn a_watch_sees_what_live_keys_bring_about() {
    let mut timeline = timeline_at(FUSE, 0);
    let left = parse_keys(timeline.simulation().catalogue(), "left").unwrap();
    let mut watch = Watch::new(timeline.simulation(), Condition::Changes(cell(6, 0)));
    timeline.step(None);
    assert_eq!(watch.follow(&timeline), Sighting::NotYet);
    timeline.step(Some(left));
    assert!(matches!(watch.follow(&timeline), Sighting::Met(_)));
}
