use tickscope::editor::When::{Now, Start};
use tickscope::geometry::{Point, Rect, Size};

use super::Desk;
use crate::FOREST;
use crate::support::{files_below, project_path};

const RING: &str = "game megazeux\nlegend T tree\nboard\n.....\n.TTT.\n.T.T.\n.TTT.\nend\n";
const POOL: &str = "game spelunky
legend # block
legend w water
legend F piranha under water
board
#@..#
#wFw#
#####
end
";

#[test]
fn painting_the_start_changes_the_rows_from_any_tick() {
    let mut desk = Desk::new(FOREST);
    desk.seek(200);
    desk.paint(Start, 7, 1, "tree");
    desk.paint(Now, 0, 0, "lava");
    let expected = FOREST.replace("board\nT", "legend L lava\nboard\nL").replace("TT...", "TT..T");
    assert_eq!((desk.text(), desk.timeline.now()), (expected, 0));
}

#[test]
fn painting_the_player_moves_it() {
    let mut desk = Desk::new(FOREST);
    desk.paint(Start, 0, 0, "player");
    assert_eq!(desk.text(), FOREST.replace(".@.", "...").replace("board\nT", "board\n@"));
    assert_eq!(desk.notices(), "");
}

#[test]
fn a_blank_board_gets_rows() {
    let mut desk = Desk::new("game megazeux\nsize 3 2");
    desk.paint(Start, 1, 1, "tree");
    assert_eq!(desk.text(), "game megazeux\nsize 3 2\nlegend T tree\nboard\n...\n.T.\nend\n");
}

#[test]
fn a_cell_that_a_later_line_covers_gets_one_put_line() {
    let scene = format!("{FOREST}rect 0 0 2 2 lava\n");
    let mut desk = Desk::new(&scene);
    desk.paint(Start, 1, 1, "fire");
    desk.paint(Start, 1, 1, "ice");
    assert_eq!(desk.text(), scene + "put 1 1 ice\n");
}

#[test]
fn a_gap_in_the_ring_does_not_let_an_earlier_fill_out() {
    let mut filled = Desk::new(RING);
    filled.flood(Start, 2, 2, "still-water");
    assert!(!filled.text().contains("flood"), "{}", filled.text());
    for mut desk in [filled, Desk::new(&format!("{RING}flood 2 2 still-water\n"))] {
        desk.paint(Start, 2, 1, "space");
        assert_eq!((desk.count("still-water"), desk.count("tree")), (1, 7));
    }
}

#[test]
fn a_fill_keeps_its_cells_on_another_size() {
    let mut desk = Desk::new(&format!("{RING}flood 0 0 still-water\n"));
    desk.edit(|editing| editing.resize(Size::new(9, 9)));
    assert_eq!(desk.count("still-water"), 11);
}

#[test]
fn painting_over_a_scatter_changes_one_cell_and_keeps_the_slider() {
    let scene = "game megazeux\noption density 50\nsize 10 10\nscatter tree density\n";
    let mut desk = Desk::new(scene);
    let cells =
        |desk: &Desk| (1..100).map(|place| desk.at(place % 10, place / 10)).collect::<Vec<_>>();
    let before = cells(&desk);
    desk.paint(Start, 0, 0, "lava");
    assert_eq!((cells(&desk), desk.text()), (before, format!("{scene}put 0 0 lava\n")));
}

#[test]
fn resizing_cuts_and_pads_the_rows_and_tells_what_falls_off() {
    let mut desk =
        Desk::new(&format!("{FOREST}put 7 0 ice\nrect 2 0 5 1 lava\nat 9 put 5 0 ice\n"));
    desk.edit(|editing| editing.resize(Size::new(3, 4)));
    let text = desk.text();
    assert!(text.ends_with("board\nTTT\nTT^\nTTT\n...\nend\nrect 2 0 1 1 lava\n"), "{text}");
    let notices = desk.notices();
    assert!(notices.contains("The player") && notices.contains("One timed edit"), "{notices}");
}

#[test]
fn a_size_that_is_too_large_names_no_line() {
    let error =
        Desk::new("game zzt\n").try_edit(|editing| editing.resize(Size::new(61, 9))).unwrap_err();
    assert_eq!(error.to_string(), "the board is 61 by 9, and ZZT allows at most 60 by 25");
}

#[test]
fn the_board_that_is_shown_is_the_one_resized_and_painted() {
    let mut desk = Desk::gallery("zzt/passages");
    desk.seek(17);
    desk.edit(|editing| editing.resize(Size::new(18, 7)));
    desk.paint(Start, 9, 2, "ammo");
    assert_eq!((desk.timeline.now(), desk.world().size()), (17, Size::new(18, 7)));
    assert_eq!(desk.at(9, 2), "ammo");
    desk.seek(0);
    assert_eq!((desk.world().size(), desk.count("ammo")), (Size::new(21, 7), 0));
}

#[test]
fn painting_at_a_moment_outlives_a_key_and_a_resize() {
    let mut desk = Desk::new(FOREST);
    desk.seek(30);
    desk.paint(Now, 7, 1, "gem");
    desk.edit(|editing| editing.resize(Size::new(9, 3)));
    assert_eq!(desk.at(7, 1), "gem");
    desk.seek(0);
    desk.press("left");
    desk.seek(30);
    assert_eq!((desk.at(7, 1), desk.notices()), ("gem".into(), String::new()));

    desk.edit(|editing| editing.paint_from_start());
    assert_eq!((desk.at(7, 1), desk.timeline.now()), ("gem".into(), 0));
    assert!(!desk.text().contains("at 30"));
}

#[test]
fn painting_over_the_player_is_told() {
    for (scene, x, y, thing) in [
        (FOREST, 6, 2, "tree"),
        (POOL, 1, 0, "empty"),
        ("game zzt\nboard\n@.\nend\n", 0, 0, "solid"),
    ] {
        let mut desk = Desk::new(scene);
        desk.paint(Start, x, y, thing);
        assert_eq!(desk.notices(), "That removed the player.");
    }
}

#[test]
fn water_and_fish_leave_each_other_alone() {
    for (when, tick) in [(Start, 0), (Now, 1)] {
        let mut desk = Desk::new(POOL);
        desk.seek(tick);
        desk.rect(when, Rect::new(1, 1, 3, 1), "water");
        desk.flood(when, 1, 1, "water");
        assert_eq!((desk.count("water"), desk.count("piranha")), (3, 1));

        // The eraser comes back to the cell within its stroke.
        let empty = desk.thing("empty");
        desk.paint(when, 2, 1, "empty");
        desk.editing().paint(when, &[Point::new(2, 1)], &empty).unwrap();
        assert_eq!((desk.count("water"), desk.count("piranha")), (3, 0));
        desk.paint(when, 2, 1, "empty");
        assert_eq!(desk.count("water"), 2);
    }
}

#[test]
fn a_shark_keeps_the_water_that_it_is_put_on() {
    let mut desk = Desk::new("game zzt\nboard\n@..\nend\n");
    desk.paint(Start, 2, 0, "water");
    desk.paint(Start, 2, 0, "shark");
    assert_eq!(desk.at(2, 0), "shark under water");
}

#[test]
fn painting_takes_a_stat_line_with_the_thing_that_it_is_of() {
    let scene = "game zzt\nlegend O object stat off\nboard\n@.O\nend\nstat 2 0 p1 2 cycle 3\n";
    let mut desk = Desk::new(scene);
    desk.edit(|editing| editing.set_field(Start, super::cell(2, 0), "cycle", "1"));
    assert_eq!(desk.text(), scene.replace("cycle 3", "cycle 1"));
    desk.paint(Start, 2, 0, "empty");
    assert_eq!(desk.text(), "game zzt\nlegend O object stat off\nboard\n@..\nend\n");
}

#[test]
fn in_every_gallery_scene_a_dab_changes_one_cell() {
    for path in files_below(&project_path("scenes"), ".scene") {
        let mut desk = Desk::new(&std::fs::read_to_string(&path).unwrap());
        let catalogue = desk.timeline.scene().catalogue.clone();
        let wall =
            ["solid", "block", "wall"].iter().find_map(|name| catalogue.element(name)).unwrap();
        let board = desk.world().size().bounds();
        let elements = |desk: &Desk| {
            board.points().map(|cell| desk.world().element_at(cell)).collect::<Vec<_>>()
        };
        let mut expected = elements(&desk);
        let is_plain = |&id: &u16| {
            catalogue
                .element_by_id(id)
                .is_some_and(|old| !old.loose && old.name != catalogue.player)
        };
        let middle = expected.len() / 2;
        let place = middle + expected[middle..].iter().position(is_plain).unwrap();
        expected[place] = wall.id;
        desk.paint(Start, place as i32 % board.width, place as i32 / board.width, &wall.name);
        assert!(elements(&desk) == expected, "{}", path.display());
    }
}

#[test]
fn an_overlay_outlives_painting_and_is_cut_with_the_board() {
    let mut desk = Desk::new("game megazeux\nboard\n....\nend\noverlay 1 0 red abc\n");
    desk.paint(Start, 1, 0, "player");
    desk.edit(|editing| editing.resize(Size::new(3, 1)));
    assert_eq!(desk.text(), "game megazeux\nboard\n.@.\nend\noverlay 1 0 red ab\n");
}
