use tickscope::engine::Timeline;
use tickscope::lab::marks::{MOST_MARKS, Mark, MarkKind, Marks};
use tickscope::scene::Edit;

use crate::{FUSE, timeline_at};

pub fn caught_up(marks: &mut Marks, timeline: &Timeline) -> Vec<Mark> {
    while !marks.advance(timeline, 7) {}
    marks.all(timeline)
}

#[test]
fn keys_edits_captions_and_events_are_marked() {
    let scene = format!("{FUSE}note 2 Look\ninput 6 up\ninput 8 none\nat 9 set fire-damage 1");
    let marks = caught_up(&mut Marks::default(), &timeline_at(&scene, 20));
    let marks: Vec<_> = marks.iter().map(|mark| (mark.tick, mark.kind, &*mark.text)).collect();
    let expected = [
        (2, MarkKind::Caption, "Look"),
        (4, MarkKind::Event, "The last Tree is gone."),
        (6, MarkKind::Keys, "up"),
        (9, MarkKind::Edit, "An edit set Fire's damage to 1."),
    ];
    assert_eq!(marks, expected);
}

#[test]
fn marks_follow_an_edit_of_the_past() {
    let mut timeline = timeline_at(&format!("{FUSE}at 200 put 6 0 fire"), 300);
    let mut marks = Marks::default();
    let is_hurt = |marks: &[Mark]| marks.iter().any(|mark| mark.text.contains("damage"));
    assert!(is_hurt(&caught_up(&mut marks, &timeline)));

    timeline.seek(150, u32::MAX);
    timeline.edit(Edit::Set("fire-spread-chance".into(), 0.into())).unwrap();
    timeline.seek(300, u32::MAX);
    let kept_up = caught_up(&mut marks, &timeline);
    assert!(!is_hurt(&kept_up));
    assert_eq!(kept_up, caught_up(&mut Marks::default(), &timeline));
}

#[test]
fn a_long_noisy_run_has_a_bounded_number_of_marks_spread_over_it() {
    let scene = format!("{FUSE}set fire-damage 0\nput 6 0 fire");
    let marks = caught_up(&mut Marks::default(), &timeline_at(&scene, 5000));
    assert!((MOST_MARKS / 2..=MOST_MARKS).contains(&marks.len()), "{}", marks.len());
    assert!(marks.windows(2).all(|pair| pair[1].tick - pair[0].tick < 50));
}
