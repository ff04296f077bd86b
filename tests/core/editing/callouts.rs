use tickscope::geometry::Size;
use tickscope::text::parse_callout;

use super::Desk;

const BOARDS: &str = "game zzt\nboard\n@...\n....\nend\nnext-board\nboard\n..\nend\n";

fn set(desk: &mut Desk, place: Option<usize>, line: &str) -> Result<usize, String> {
    let callout = parse_callout(desk.timeline.simulation().catalogue(), line).ok();
    desk.editing().checkpoint();
    desk.editing().set_callout(place, callout).map_err(|error| error.into_cause())
}

#[test]
fn a_callout_is_added_under_its_board_changed_removed_and_undone() {
    let mut desk = Desk::new(BOARDS);
    desk.seek(5);
    assert_eq!(set(&mut desk, None, "label 1 1 Here"), Ok(0));
    assert_eq!(set(&mut desk, None, "at 2 to 9 arrow 0 0 3 1"), Ok(1));
    assert_eq!(set(&mut desk, Some(0), "label 2 1 There"), Ok(0));
    let both = desk.text();
    assert!(both.contains("end\nlabel 2 1 There\nat 2 to 9 arrow 0 0 3 1\nnext-board"), "{both}");
    assert_eq!(desk.timeline.now(), 5);

    assert!(set(&mut desk, Some(1), "arrow 0 0 4 1").unwrap_err().contains("outside the board"));
    assert_eq!(desk.text(), both);
    set(&mut desk, Some(0), "").unwrap();
    assert!(!desk.text().contains("label"));
    desk.editing().undo().unwrap();
    assert_eq!(desk.text(), both);
}

#[test]
fn resizing_keeps_the_callouts_that_fit_and_tells_of_the_rest() {
    let lines = "label 1 1 Stays\nlabel 3 0 Goes\noutline 1 0 3 2\nat 4 arrow 0 0 3 1\n";
    let mut desk = Desk::new(&format!("game zzt\nboard\n@...\n....\nend\n{lines}"));
    desk.edit(|editing| editing.resize(Size::new(3, 2)));
    assert!(desk.text().ends_with("end\nlabel 1 1 Stays\noutline 1 0 2 2\n"), "{}", desk.text());
    assert!(desk.editing().take_notices()[0].starts_with("2 timed edits, claims or callouts"));
}
