//! MegaZeux's own words in a scene, and editing.

use tickscope::Simulation;
use tickscope::games::megazeux::{GAME, thing_of};
use tickscope::geometry::Point;
use tickscope::scene::Edit;

use crate::{cell, check, run, scene};

#[test]
fn named_fields_are_the_bits_of_the_param() {
    for (thing, numbers) in [
        ("snake direction west slow on intelligence 5", [80, 2, 0b0101_0111]),
        ("lit-bomb strength low fuse 3", [37, 8, 3]),
        ("door orientation vertical opens southwest locked on", [41, 7, 0b1101]),
        ("chest contents ring value 8", [27, 6, 0x88]),
        ("explosion param 255 size 2", [38, 239, 0x2f]),
        ("SpittingTiger weapon fire color c1e", [91, 0x1e, 0b0011_0010]),
    ] {
        assert_eq!(cell(&run(&format!("size 1 1; put 0 0 {thing}"), 0), 0, 0), numbers, "{thing}");
    }
}

#[test]
fn every_id_and_param_survives_being_put_into_words() {
    let mut simulation = run("size 1 1", 0);
    for id in 0..128 {
        for param in 0..=255 {
            let thing = thing_of([id, param, param], [127 - id, 1, param]).unwrap();
            let words = tickscope::text::write_thing(&GAME, &thing);
            let read = tickscope::text::parse_thing(&GAME, &words).unwrap();
            simulation.edit(Edit::Put(Point::new(0, 0), read)).unwrap();
            assert_eq!(cell(&simulation, 0, 0), [id, param, param], "{words}");
            assert_eq!(simulation.world().thing_at(Point::new(0, 0)), thing);
        }
    }
}

#[test]
fn putting_the_player_moves_them_and_uncovers_their_floor() {
    check(
        "size 3 1; put 0 0 player under ice; at 1 put 2 0 player
         expect 1 count player 1; expect 1 cell 0 0 ice; expect 1 counter x 2",
    );
}

#[test]
fn a_duplicate_only_stands_there() {
    check(
        "size 4 1; put 0 0 player; put 3 0 player duplicate on; input 1 right
         expect 1 cell 1 0 player; expect 1 cell 3 0 player duplicate on",
    );
}

#[test]
fn a_board_without_a_player_never_gets_one() {
    for lines in ["size 5 1; put 2 0 seeker", "board; @..; end; at 1 fill fire"] {
        let simulation = run(&format!("{lines}; set time-limit 1; input 1 right delete"), 50);
        assert!(!simulation.world().has_player());
        assert_eq!(simulation.count("player"), 0);
    }
}

#[test]
fn health_and_time_start_from_their_settings_unless_stated() {
    let settings = "board; @; end; set starting-health 40; set time-limit 9";
    check(&format!("{settings}; expect 0 counter health 40; expect 0 counter time 9"));
    check(&format!(
        "set health 7; set time 0; {settings}; expect 0 counter health 7; expect 0 counter time 0"
    ));
}

#[test]
fn a_chest_asks_before_it_gives_a_potion() {
    let chest = "legend c chest contents potion value 4; board; @c; end; input 1 right";
    let unanswered = run(chest, 1);
    let answers: Vec<_> =
        unanswered.world().windows()[0].lines.iter().map(|line| line.answer).collect();
    assert_eq!(answers, [None, Some(1), Some(2)]);
    check(&format!(
        "{chest}; expect 1 cell 1 0 chest contents potion; expect 1 counter health 100"
    ));
    check(&format!("{chest}; choice 1 2; expect 1 cell 1 0 chest contents potion"));
    check(&format!(
        "{chest}; choice 1 1; expect 1 cell 1 0 chest contents empty; expect 1 counter health 150"
    ));
}

#[test]
fn a_sign_shows_its_text() {
    let simulation =
        run("legend s sign number 3; scroll 3;Keep;out;end; board; @s; end; input 1 right", 1);
    let lines: Vec<_> =
        simulation.world().windows()[0].lines.iter().map(|line| &line.text).collect();
    assert_eq!(lines, ["Keep", "out"]);
}

#[test]
fn wrong_lines_are_refused_with_their_cause() {
    for (lines, cause) in [
        ("glyph 65 abc".into(), "28 hexadecimal digits"),
        ("size 3 1; overlay 2 0 7 ab".into(), "off the board"),
        ("key 1;".repeat(17), "only 16 keys"),
    ] {
        let error = Simulation::parse(&scene(&lines)).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn huge_and_long_thin_boards_run() {
    for (width, height) in [(2048, 2048), (32767, 1), (1, 32767)] {
        let (x, y) = (width - 1, height - 1);
        check(&format!(
            "size {width} {height}; put {x} {y} fire under ice; expect 1 cell {x} {y} still-water"
        ));
    }
}
