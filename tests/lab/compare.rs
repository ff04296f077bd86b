use tickscope::games::parse;
use tickscope::geometry::Rect;
use tickscope::lab::compare::{Differences, FirstDifference, Search, Unlike, unlike_cells};
use tickscope::ruleset::Reading;

use crate::FUSE;
use crate::support::run;

pub fn first_difference(one: &str, other: &str) -> FirstDifference {
    let mut search = Search::new(parse(one).unwrap(), parse(other).unwrap()).unwrap();
    while !search.advance(200, 3) {}
    search.first()
}

#[test]
fn a_scene_never_differs_from_itself() {
    let expected = FirstDifference { any: None, plain: None, compared: 200 };
    assert_eq!(first_difference(FUSE, FUSE), expected);
}

#[test]
fn the_first_difference_in_fields_is_told_apart_from_the_first_in_elements() {
    let steady = format!("{FUSE}set fire-pause-chance 256\n");
    let other = format!("{steady}at 1 set fire-pause-chance 0\nat 3 set fire-burns-trees off");
    let first = first_difference(&steady, &other);
    assert_eq!((first.any, first.plain), (Some(2), Some(4)));
}

#[test]
fn cells_and_counters_that_differ_are_named() {
    let one = run(&format!("{FUSE}put 6 0 gem color 1"), 2);
    let other =
        run(&format!("{FUSE}put 6 0 gem color 2\nset fire-burns-trees off\nset health 7"), 2);
    let cells: Vec<_> = unlike_cells(&one, &other, Rect::new(0, 0, 8, 1)).collect();
    use Unlike::{Element, Fields, No};
    assert_eq!(
        (&cells[..4], &cells[5..]),
        (&[No, No, Element, Element][..], &[No, Fields, No][..])
    );
    let differences = Differences::between(&one, &other);
    assert_eq!(differences.cells, 2);
    assert_eq!(differences.counters, [("health".into(), Reading::Whole(100), Reading::Whole(7))]);
}
