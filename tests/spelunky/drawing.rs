//! The picture, and the settings that change nothing else.

use std::collections::BTreeSet;

use tickscope::engine::View;
use tickscope::games::spelunky::GAME;
use tickscope::geometry::Rect;

use crate::gallery;
use crate::support::{run, start};

#[test]
fn every_element_has_an_icon_of_its_own() {
    let icon = |name: &str| {
        let mut simulation = start(&format!("game spelunky\nsize 3 3\nput 1 1 {name}"));
        simulation.set_view(Some(View::Pixels(Rect::new(16, 16, 16, 16))));
        simulation.draw().rgba().to_vec()
    };
    let icons: BTreeSet<_> = GAME.elements.iter().map(|element| icon(&element.name)).collect();
    assert_eq!(icons.len(), GAME.elements.len());
}

#[test]
fn each_drawing_setting_changes_the_picture_and_not_the_hash() {
    let mut plain = run(&gallery("fish-bone-off-screen"), 24);
    let picture = plain.draw().rgba().to_vec();
    for setting in [
        "show-hit-boxes on",
        "show-view-edge off",
        "show-path off",
        "bone-unturned on",
        "show-hud off",
    ] {
        let mut changed = run(&format!("{}set {setting}", gallery("fish-bone-off-screen")), 24);
        assert_eq!(changed.hash(), plain.hash(), "{setting}");
        assert!(changed.draw().rgba() != picture, "{setting}");
    }
}

#[test]
fn the_camera_follows_the_player_and_stays_on_the_board() {
    let view = |lines| start(&format!("game spelunky\n{lines}")).default_view();
    assert_eq!(view("size 5 4\nput 1 1 player"), Rect::new(0, 0, 80, 64));
    assert_eq!(view("put 39 31 player"), Rect::new(320, 272, 320, 240));
    assert_eq!(view("put 20 0 player"), Rect::new(136, 0, 320, 240));
}

#[test]
fn the_hud_is_one_row_high_and_never_covers_the_player() {
    let picture = |x: i32, y: i32, hud: &str, area: Rect| {
        let scene = format!("game spelunky\nsize 12 4\nput {x} {y} player\nset show-hud {hud}");
        let mut simulation = start(&scene);
        let rgba = simulation.draw().rgba();
        area.points().map(|at| rgba[(at.y * 12 * 16 + at.x) as usize * 4]).collect::<Vec<_>>()
    };
    let is_drawn_on = |x, y, area| picture(x, y, "on", area) != picture(x, y, "off", area);
    for (x, y) in [(0, 0), (3, 0), (1, 1), (1, 2), (11, 0)] {
        assert!(!is_drawn_on(x, y, Rect::new(x * 16, y * 16, 16, 16)), "{x}, {y}");
        assert!(is_drawn_on(x, y, Rect::new(0, 0, 192, 16)), "{x}, {y}");
        assert!(!is_drawn_on(x, y, Rect::new(0, 16, 192, 48)), "{x}, {y}");
    }
}
