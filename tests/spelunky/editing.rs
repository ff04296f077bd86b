//! Putting, erasing and reading things.

use tickscope::Simulation;
use tickscope::games::spelunky::GAME;
use tickscope::geometry::Point;
use tickscope::scene::Edit;
use tickscope::text::{parse_thing, write_thing};

use crate::support::start;
use crate::{claim, room};

#[test]
fn a_thing_lies_over_its_cell_and_stands_on_the_floor() {
    claim(
        "put 2 5 ladder\nput 2 5 rock\nput 4 5 snake timer 9\nput 6 5 player
        expect 5 cell 2 5 ladder
        expect 5 cell 2 5 rock x 56 y 108
        expect 5 cell 4 5 snake x 80 y 96
        expect 5 cell 6 5 player x 120 y 104",
    );
}

#[test]
fn empty_erases_the_things_in_its_cell_and_no_others() {
    claim(
        "put 2 5 player holding rock\nput 2 5 jar\nput 3 5 jar\nat 2 put 2 5 empty
        expect 2 count player 0
        expect 2 count rock 0
        expect 2 count jar 1",
    );
}

#[test]
fn putting_the_player_moves_him_with_what_he_holds() {
    claim(
        "put 2 5 player holding rock\nat 2 put 9 5 player
        expect 3 count player 1
        expect 3 cell 9 5 rock held on",
    );
}

#[test]
fn the_eyedropper_gives_what_was_put() {
    for words in [
        "block style ice",
        "lava spout 9",
        "player",
        "player facing left holding rock",
        "snake",
        "skull dx 4",
        "piranha facing left under water",
        "bomb state lit fuse 7",
        "caveman state stunned hp 3 timer 200 vx 0",
    ] {
        let simulation = start(&room(&format!("put 4 2 {words}")));
        assert_eq!(write_thing(&GAME, &simulation.world().thing_at(Point::new(4, 2))), words);
    }
}

#[test]
fn a_refused_put_names_its_cause_and_changes_nothing() {
    let mut simulation = start(&room("put 2 5 player holding rock"));
    let before = simulation.hash();
    for (words, cause) in [
        ("rock under snake", "only terrain"),
        ("rock under water x 900", "outside the room"),
        ("rock under water dx 9", "middle in its cell"),
        ("player under water holding explosion", "can hold only"),
    ] {
        let put = Edit::Put(Point::new(4, 2), parse_thing(&GAME, words).unwrap());
        let error = simulation.edit(put).unwrap_err();
        assert!(error.cause.contains(cause), "{error}");
        assert_eq!(simulation.hash(), before);
    }
}

#[test]
fn too_many_things_are_refused() {
    let error = Simulation::parse("game spelunky\nsize 256 256\nfill snake").err().unwrap();
    assert_eq!(
        error.to_string(),
        "line 3, column 1: a Spelunky scene may hold at most 2500 things"
    );
    let rooms = "game spelunky\nfill rock\nnext-room\nfill rock";
    assert_eq!(Simulation::parse(rooms).err().unwrap().line, 4);
}
