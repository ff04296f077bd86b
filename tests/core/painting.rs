use tickscope::engine::Timeline;
use tickscope::games::parse;
use tickscope::geometry::{Point, Size};
use tickscope::text::parse_thing;

use crate::FOREST;

fn after(scene: &str, change: impl FnOnce(&mut Timeline)) -> String {
    let mut timeline = Timeline::of(parse(scene).unwrap()).unwrap();
    change(&mut timeline);
    timeline.simulation().to_scene()
}

fn paint(timeline: &mut Timeline, x: i32, y: i32, thing: &str) {
    let thing = parse_thing(timeline.simulation().catalogue(), thing).unwrap();
    timeline.paint(&[Point::new(x, y)], &thing).unwrap();
}

#[test]
fn painting_at_tick_0_changes_the_rows() {
    let text = after(FOREST, |timeline| {
        paint(timeline, 7, 1, "tree");
        paint(timeline, 0, 0, "lava");
    });
    let expected = FOREST.replace("board\nT", "legend L lava\nboard\nL").replace("TT...", "TT..T");
    assert_eq!(text, expected);
}

#[test]
fn painting_the_player_moves_it() {
    let text = after(FOREST, |timeline| paint(timeline, 0, 0, "player"));
    assert_eq!(text, FOREST.replace(".@.", "...").replace("board\nT", "board\n@"));
}

#[test]
fn a_blank_board_gets_rows() {
    let text = after("game megazeux\nsize 3 2", |timeline| paint(timeline, 1, 1, "tree"));
    assert_eq!(text, "game megazeux\nsize 3 2\nlegend T tree\nboard\n...\n.T.\nend\n");
}

#[test]
fn a_cell_that_a_later_line_covers_gets_one_put_line() {
    let scene = format!("{FOREST}rect 0 0 2 2 lava\n");
    let text = after(&scene, |timeline| {
        paint(timeline, 1, 1, "fire");
        paint(timeline, 1, 1, "ice");
    });
    assert_eq!(text, scene + "put 1 1 ice\n");
}

#[test]
fn resizing_cuts_and_pads_the_rows_and_drops_what_falls_off() {
    let scene = format!("{FOREST}put 7 0 ice\nrect 2 0 5 1 lava\n");
    let text = after(&scene, |timeline| timeline.resize(Size::new(3, 4)).unwrap());
    assert!(text.ends_with("board\nTTT\nTT^\nTTT\n...\nend\nrect 2 0 1 1 lava\n"), "{text}");
}
