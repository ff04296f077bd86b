//! What ZZT's scene words mean.

use tickscope::Simulation;
use tickscope::geometry::Point;
use tickscope::scene::Edit;
use tickscope::text::{parse_thing, write_thing};

use crate::{claims, run, scene, shown};

fn refusal(lines: &str) -> String {
    Simulation::parse(&scene(lines)).err().expect("the scene is refused").to_string()
}

#[test]
fn an_absent_player_sits_in_the_bottom_right_cell() {
    claims("expect 0 cell 59 24 player");
    claims("fill water; expect 0 cell 59 24 player under water");
    claims("size 5 4; expect 0 cell 4 3 player");
    claims("put 1 1 player; fill empty; expect 0 cell 59 24 player; expect 0 count player 1");
}

#[test]
fn an_absent_player_replaces_nothing() {
    claims("put 59 24 gem; expect 0 cell 59 24 gem; expect 0 cell 58 24 player");
    claims("fill gem; put 3 3 empty; expect 0 cell 3 3 player; expect 0 count gem 1499");
    claims("fill gem; expect 9 count gem 1500");
}

#[test]
fn no_player_leaves_none_in_sight_or_reach() {
    for (width, height) in [(5, 4), (40, 16), (41, 16), (59, 25), (60, 24), (60, 25)] {
        let (x, y) = (width - 1, height - 1);
        let lines = format!(
            "size {width} {height}; no-player; set bomb-reach 400; input 1 left
             put {x} {y} bomb p1 2; put 0 {y} bear p1 0"
        );
        let mut simulation = run(&lines, 0);
        assert_eq!((simulation.count("player"), simulation.count("bear")), (0, 1));
        simulation.run_to(9).unwrap();
        assert!(simulation.observe().player.is_none());
        assert_eq!(simulation.setting("health").whole(), 100, "{width} by {height}");
    }
    claims("no-player; put 1 1 player; expect 0 cell 1 1 player");
    claims("no-player; at 1 put 1 1 player; input 2 right; expect 2 cell 2 1 player");
    claims(
        "set exit-east 1; put 59 3 player; next-board; no-player; input 1 right
         expect 2 cell 1 3 player; expect 2 count empty 1499",
    );
}

#[test]
fn a_time_limit_counts_its_first_second_at_once() {
    let hurt_at = |lines, tick: u32| {
        claims(&format!(
            "set time-limit 3; board; @.; end; {lines}
             expect {} counter health 100; expect {tick} counter health 90",
            tick - 1
        ))
    };
    hurt_at("seed 1", 31);
    hurt_at("set board-clock 5990", 31);
    hurt_at("set time-of-day 0", 40);
}

#[test]
fn a_small_board_that_uses_its_corner_shows_no_player() {
    let simulation = run("size 5 4; fill gem", 9);
    assert_eq!(simulation.observe().counts.0, [("gem".into(), 20)]);
    assert!(simulation.observe().player.is_none());
}

#[test]
fn a_small_board_is_walled_in_and_still_has_its_message() {
    claims(
        "size 3 1; put 1 0 player; put 2 0 gem; input 1 right
         expect 5 counter x 2; expect 5 count solid 0; expect 5 message Gems give you Health!",
    );
}

#[test]
fn new_stats_have_the_editors_defaults() {
    for thing in [
        "lion p1 4 p2 0 cycle 2",
        "tiger p1 4 p2 4 cycle 2",
        "bear p1 8 cycle 3",
        "object p1 1 cycle 3 follower -1 leader -1",
        "blinkwall p1 4 p2 4 cycle 1 step north",
        "duplicator p1 0 p2 4 step north",
        "passage cycle 0 stat on",
        "boulder stat off",
    ] {
        let name = thing.split(' ').next().unwrap();
        claims(&format!("put 1 1 {name}; expect 0 cell 1 1 {thing}"));
    }
}

#[test]
fn the_wikis_spellings_are_understood() {
    for (spelling, name) in [
        ("Blink Wall", "blinkwall"),
        ("spinning-gun", "spinninggun"),
        ("Centipede Head", "head"),
        ("slider_ns", "sliderns"),
        ("Breakable Wall", "breakable"),
        ("solid-wall", "solid"),
    ] {
        claims(&format!("put 1 1 {spelling}; expect 0 count {name} 1"));
    }
}

#[test]
fn a_door_suits_the_key_of_its_colour() {
    for color in ["blue", "green", "cyan", "red", "purple", "yellow", "white", "dark-red"] {
        claims(&format!(
            "put 0 0 player; put 1 0 key color {color}; put 2 0 door color {color}
             input 1 right; expect 2 count door 0"
        ));
    }
}

#[test]
fn water_and_fakes_stay_under_a_new_stat() {
    claims("fill water; put 1 1 shark; expect 0 cell 1 1 shark under water");
    claims("fill normal; put 1 1 lion; expect 0 cell 1 1 lion under empty");
}

#[test]
fn putting_the_player_moves_it_and_edits_in_play_spare_it() {
    claims(
        "put 1 1 fake; put 1 1 player; at 1 put 5 5 player; at 2 fill gem
         expect 1 cell 1 1 fake; expect 1 count player 1; expect 2 cell 5 5 player",
    );
}

#[test]
fn putting_a_thing_back_changes_nothing() {
    let mut simulation = run(
        "put 1 1 player p3 7; rect 2 1 2 1 object cycle 1 script a bound on under unknown under-id 99
         put 4 1 lion cycle 0; put 5 1 door exact-color 9; put 6 1 red-text glyph 3
         put 7 1 player clone on; put 8 1 bomb stat off; put 9 1 boulder step-x 9 leader 2
         script a; #zap x; /i; :x; :x; end",
        1,
    );
    let hash = simulation.hash();
    for cell in (1..10).map(|x| Point::new(x, 1)) {
        let text = write_thing(simulation.catalogue(), &simulation.world().thing_at(cell));
        simulation
            .edit(Edit::Put(cell, parse_thing(simulation.catalogue(), &text).unwrap()))
            .unwrap();
        assert_eq!(simulation.hash(), hash, "{text}");
    }
}

#[test]
fn a_refused_put_changes_nothing() {
    let mut simulation = run("rect 0 0 50 3 object; put 9 9 gem", 0);
    let hash = simulation.hash();
    for (x, y, text) in [(9, 9, "lion"), (0, 0, "scroll script missing")] {
        let thing = parse_thing(simulation.catalogue(), text).unwrap();
        assert!(simulation.edit(Edit::Put(Point::new(x, y), thing)).is_err());
        assert_eq!(simulation.hash(), hash);
    }
}

#[test]
fn refusals_name_their_cause() {
    assert!(refusal("fill lion").contains("only 150 stats"));
    assert!(refusal("put 1 1 object script a").contains("no script block is named a"));
    assert!(refusal("script a; end; script A; end").contains("a second script"));
    assert!(refusal("set start-board 2").contains("the boards are 0 to 0"));
    assert!(refusal("stat 1 1 slot 5").contains("the next free slot is 1"));
    assert!(refusal(&format!("script a; {}; end", "x".repeat(40000))).contains("at most 32767"));
    let flags: String = ('a'..='k').map(|name| format!("flag {name}; ")).collect();
    assert!(refusal(&flags).contains("only 10 flags"));
}

#[test]
fn a_flag_line_is_seen_by_scripts() {
    claims(
        "flag open; put 1 1 object script a; script a; #if open char 3; end
         at 5 flag \"\" place 0; expect 3 cell 1 1 object p1 3; expect 5 counter flags none",
    );
}

#[test]
fn edits_in_play_show_at_once() {
    assert_eq!(shown(&run("put 5 5 line; at 0 put 6 5 line", 0), 5, 5).0, 198);
    assert_eq!(shown(&run("put 5 5 gem; at 0 set dark on", 0), 5, 5), (176, 7));
}

#[test]
fn a_snapshot_of_a_hundred_boards_is_small() {
    let board = "rect 0 0 50 3 object script a; next-board; ".repeat(100);
    let simulation = run(&format!("{board}script a; #end; {}end", "123456789; ".repeat(3000)), 9);
    assert!(simulation.world().footprint() < 32 << 10);
}
