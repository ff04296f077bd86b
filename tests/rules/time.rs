//! Who acts when, keys, clicks and the budget.

use tickscope::engine::Timeline;
use tickscope::geometry::Point;
use tickscope::scene::Edit;
use tickscope::{Simulation, games};

use crate::support::start;
use crate::{after, counter, rows, sandbox, thing};

#[test]
fn what_was_made_moved_or_uncovered_waits_for_the_next_tick() {
    assert_eq!(rows(&after(1, "element a\nmove east\nend", "a...")), ".a..");
    assert_eq!(rows(&after(2, "element a\nturn each empty east into a\nend", "a...")), "aaa.");
    let rules = "counter n\nelement a\nwhen some b east, move it east\nend\nelement b\nend\n\
        element g like empty\nadd 1 to n\nend\nput 1 0 b under g";
    assert_eq!([1, 2].map(|ticks| counter(&after(ticks, rules, "a.."), "n")), [0, 1]);
}

#[test]
fn what_lies_beneath_never_acts() {
    let rules = "counter n\nelement g like empty\nadd 1 to n\nend\nput 0 0 wall under g";
    assert_eq!(counter(&after(3, rules, "."), "n"), 0);
}

#[test]
fn acts_every_n_acts_in_the_ticks_that_n_divides() {
    let rules = "option k 3\ncounter n\nelement a\nacts every k\nadd tick to n\nend\nat 7 set k 0";
    assert_eq!(counter(&after(12, rules, "a"), "n"), 3 + 6);
}

#[test]
fn a_block_that_acts_together_sees_others_as_the_tick_began() {
    let dust = "element torch\nend\nelement dust\nhas power\nacts together\n\
        when some torch in sides, set power to 15\n\
        otherwise set power to highest power in sides minus 1\nend";
    let powers = |rules: &str| [1, 2, 3].map(|x| thing(&after(2, rules, "tddd"), x, 0));
    assert_eq!(powers(dust), ["dust power 15", "dust power 14", "dust"]);
    assert_eq!(powers(&dust.replace("acts together\n", ""))[2], "dust power 13");
}

#[test]
fn it_sees_itself_and_events_as_they_are() {
    let rules = "counter n\ncounter m\nelement a\nhas p\nacts together\n\
        set p 3, turn each wall east into empty, set n to highest p in oval 1 plus count wall east,\n\
        send look to each a anywhere\non look, set m to count wall east\nend";
    let simulation = after(1, rules, "a#");
    assert_eq!(["n", "m"].map(|name| counter(&simulation, name)), [4, 0]);
}

#[test]
fn an_edit_is_seen_by_the_next_generation() {
    let rules = "element a\nend\nchange empty\nacts together\nwhen some a west, become a\nend\nat 3 put 0 0 a";
    assert_eq!(rows(&after(5, rules, "....")), "aaa.");
}

#[test]
fn a_key_is_pressed_only_in_its_first_tick() {
    let rules = "counter held\ncounter fresh\nelement a\nadd 1 to held if key q\n\
        add 1 to fresh if pressed q\nend\ninput 2 q\ninput 5 shift\ninput 6 q shift\ninput 7 none";
    let simulation = after(9, rules, "a");
    assert_eq!(["held", "fresh"].map(|name| counter(&simulation, name)), [4, 2]);
    assert_eq!(simulation.catalogue().written.keys, ["q"]);
}

#[test]
fn the_arrow_is_the_first_that_is_pressed_or_else_held() {
    let rules = "element a\nmove arrow\nend\ninput 2 down\ninput 3 down right\ninput 5 none";
    let boards = [1, 2, 3, 4, 5].map(|ticks| rows(&after(ticks, rules, "a. .. .. ..")));
    assert_eq!(boards, ["a. .. .. ..", ".. a. .. ..", ".. .a .. ..", ".. .. .a ..", ".. .. .a .."]);
}

#[test]
fn a_click_is_an_edit_that_acts_at_once_and_replays() {
    let rules = "element a\nhas p\non click, add 1 to p\nend\nat 0 click 0 0";
    let mut timeline = Timeline::new(sandbox(rules, "a."));
    assert!(timeline.scene().catalogue.written.takes_clicks);
    timeline.seek(4, 4);
    timeline.edit(Edit::Click(Point::new(0, 0))).unwrap();
    assert_eq!(thing(timeline.simulation(), 0, 0), "a p 2");
    let text = timeline.simulation().to_scene();
    assert!(text.ends_with("at 4 click 0 0\n"), "{text}");
    assert_eq!(crate::support::run(&text, 4).hash(), timeline.simulation().hash());
    assert!(timeline.edit(Edit::Click(Point::new(2, 0))).is_err());
}

#[test]
fn a_tick_past_its_budget_stops_the_run_and_names_the_line() {
    let mut simulation = start(
        "game sandbox\nset edges wrap\nfill a\nelement a\nwhen tick is 3,\n\
         turn each wall in oval 2000000000 into a\nend",
    );
    let stop = simulation.run_to(9).unwrap_err();
    assert_eq!(simulation.now(), 3);
    assert!(stop.0.starts_with("line 6: ") && stop.0.contains("budget"), "{stop}");
}

#[test]
fn long_turns_count_against_the_budget_without_reading_a_cell() {
    let rules = format!("when tick is 0{}\n", ", stop".repeat(200)).repeat(300);
    let scene = format!("game sandbox\nsize 50 40\nchange empty\nstop\n{rules}end");
    let mut simulation = Simulation::of(games::parse(&scene).unwrap()).unwrap();
    assert!(simulation.tick().unwrap_err().0.starts_with("line 3: "));
}
