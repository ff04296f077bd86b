use serde_json::json;
use tickscope::editor::When::Start;
use tickscope::geometry::Size;

use super::Desk;
use crate::FOREST;

#[test]
fn redo_outlives_an_edit_that_is_refused_or_does_nothing() {
    let mut desk = Desk::new(FOREST);
    desk.paint(Start, 0, 0, "lava");
    desk.undo();
    assert!(desk.try_edit(|editing| editing.resize(Size::new(0, 0))).is_err());
    desk.paint(Start, 0, 0, "tree");
    assert!(!desk.editor.can_undo(&desk.timeline) && desk.editor.can_redo(&desk.timeline));
    desk.redo();
    assert_eq!(desk.at(0, 0), "lava");
}

#[test]
fn a_key_over_a_recording_is_told_and_undone() {
    let scene = format!("{FOREST}input 5 left\ninput 9 none\n");
    let mut desk = Desk::new(&scene);
    desk.press("up");
    assert_eq!(desk.notices(), "You took over, so the play recorded from tick 1 to 8 is gone.");
    desk.press("up");
    assert_eq!(desk.notices(), "");
    assert!(desk.undo() && desk.undo());
    assert_eq!(desk.text(), scene);
}

#[test]
fn reset_keeps_the_switches_that_were_flipped_and_not_undone() {
    let scene = format!("{FOREST}at 5 set fire-burns-forever on\n");
    let mut desk = Desk::new(&scene);
    desk.seek(20);
    desk.set("fire-burns-trees", "off");
    desk.set("fire-burns-space", "on");
    desk.undo();
    assert_eq!(desk.editing().switched(), ["fire-burns-trees"]);
    desk.edit(|editing| editing.reset());
    assert_eq!((desk.text(), desk.timeline.now()), (scene.replace("trees on", "trees off"), 0));
    assert_eq!(desk.notices(), "");

    desk.set("fire-burns-forever", "off");
    assert!(desk.notices().contains("at tick 5"));
}

#[test]
fn a_saved_history_is_bounded_and_a_wrong_one_is_refused() {
    let mut desk = Desk::new(FOREST);
    for step in 0..150 {
        desk.editing().checkpoint();
        desk.editing().set_note(0, &format!("Étape {step}")).unwrap();
    }
    let saved = serde_json::to_value(desk.editing().save_history()).unwrap();
    let mut again = Desk::new(&desk.text());
    for (place, wrong) in
        [("/version", json!(2)), ("/past/1/head", json!(1e9 as u32)), ("/past/0/tail", json!(1))]
    {
        let mut damaged = saved.clone();
        *damaged.pointer_mut(place).unwrap() = wrong;
        assert!(!again.editing().restore_history(serde_json::from_value(damaged).unwrap()));
    }
    assert!(again.editing().restore_history(serde_json::from_value(saved).unwrap()));
    assert_eq!(std::iter::from_fn(|| again.undo().then_some(())).count(), 100);
    assert_eq!(again.text(), format!("{FOREST}note 0 Étape 49\n"));
}
