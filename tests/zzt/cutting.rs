//! Sharing only the boards that a run has been on.

use tickscope::engine::Timeline;
use tickscope::games::parse;
use tickscope::text::print;

use crate::{claims, scene, support};

/// Play starts on board 1. Board 2 is through the passage, and board 3 is over the north edge.
const WORLD: &str = "set ammo 3; set start-board 1; flag open; set board-title Secret0
    legend g gem; legend O object script Secret_0; board; gO; end; script secret-0; Secret0; end
    script hello; Hello; end; scatter ammo 50
    next-board; set exit-north 3; size 9 2; board; g@; end; put 2 0 passage p3 2
    put 0 1 object script Hello; scatter torch 50
    next-board; size 3 1; put 1 0 passage; put 2 0 object script two; script two; Secret2; end
    next-board; set board-title Secret3; put 0 0 player";

/// The cut text, which must replay to the same states.
#[track_caller]
fn cut(lines: &str, tick: u32) -> String {
    let whole = scene(&format!("{WORLD}; {lines}"));
    let mut timeline = Timeline::of(parse(&whole).unwrap()).unwrap();
    timeline.seek(tick, u32::MAX);
    let text = print(&timeline.cut().unwrap().scene);
    for tick in [0, tick, 9] {
        assert_eq!(support::run(&text, tick).hash(), support::run(&whole, tick).hash(), "{text}");
    }
    timeline.load(parse(&text).unwrap()).unwrap();
    timeline.seek(tick, u32::MAX);
    assert!(timeline.cut().is_none(), "{text}");
    text
}

#[test]
fn boards_that_the_run_was_not_on_go_with_their_scripts() {
    let text = cut("input 1 left", 3);
    assert!(!text.to_lowercase().contains("secret") && text.contains("Hello"), "{text}");
    assert_eq!(support::start(&text).world().notices().len(), 1);
}

#[test]
fn a_board_that_the_scenes_keys_lead_to_stays_wherever_the_timeline_is() {
    for tick in [0, 5] {
        let text = cut("input 2 right; input 3 none", tick);
        assert!(text.contains("Secret2") && !text.contains("Secret3"), "{text}");
    }
}

#[test]
fn a_board_that_only_barred_an_edge_stays_only_if_its_touch_did_something() {
    assert!(!cut("put 1 24 normal; input 1 up", 3).contains("Secret3"));
    assert!(cut("put 1 24 water; input 1 up", 3).contains("Secret3"));
}

#[test]
fn the_ways_to_a_board_that_is_left_out_are_shut() {
    claims(
        "set exit-north 1; put 0 0 player; put 1 0 passage p3 1; next-board; left-out
         input 1 up; input 2 right
         expect 3 counter board 0; expect 3 message That board is left out of this scene.",
    );
}
