//! Where the original crashes, hangs or reads stray memory, a run goes on or says why it cannot.

use crate::{claims, run, scene, shown, support};

#[track_caller]
fn assert_stops(lines: &str, cause: &str) {
    let stop = support::start(&scene(lines)).run_to(20).unwrap_err();
    assert!(stop.0.contains(cause), "{stop}");
}

/// It touches cell 4, 3 in tick 1, with no direction.
const DUPLICATOR: &str = "put 2 3 player; put 3 3 duplicator step east p1 5 cycle 1";

#[test]
fn a_push_with_no_direction_moves_nothing() {
    claims(&format!("{DUPLICATOR}; put 4 3 boulder; expect 9 cell 4 3 boulder"));
    claims(&format!("{DUPLICATOR}; put 4 3 bomb p1 9; expect 9 cell 4 3 bomb"));
}

#[test]
fn a_transporter_with_no_step_carries_nothing() {
    claims(&format!("{DUPLICATOR}; put 4 3 transporter step idle; expect 9 cell 4 3 transporter"));
}

#[test]
fn a_transporter_is_drawn_whatever_its_cycle_and_step() {
    for (fields, glyph) in [("cycle 0", b'^'), ("cycle -2", b'^'), ("step-y 5", b' ')] {
        assert_eq!(shown(&run(&format!("put 3 3 transporter {fields}"), 1), 3, 3).0, glyph);
    }
}

#[test]
fn code_that_ends_in_a_hash_stops_the_run() {
    assert_stops(r"put 3 3 object script a; script a; #\; end", "ends in #");
}

#[test]
fn a_scroll_may_move_or_remove_itself() {
    let reads = |code| format!("put 2 3 player; put 3 3 scroll script a; script a; {code}; end");
    claims(&format!("{}; input 1 right; expect 1 cell 3 2 scroll", reads("/n")));
    claims(&format!("{}; input 1 right; expect 1 counter stats 1", reads("#die")));
}

#[test]
fn a_statless_scroll_or_slime_can_be_touched() {
    claims("put 2 3 player; put 3 3 scroll stat off; input 1 right; expect 1 cell 3 3 player");
    claims("put 2 3 player; put 3 3 slime stat off; input 1 right; expect 1 cell 3 3 breakable");
}

#[test]
fn a_conveyor_carries_what_lacks_its_stat() {
    for name in ["lion", "bomb", "scroll", "player"] {
        claims(&format!(
            "put 3 3 clockwise; put 3 2 {name} stat off
             expect 1 cell 4 2 {name} stat off; expect 1 cell 3 2 empty"
        ));
    }
}

#[test]
fn a_loop_of_followers_stops_the_run() {
    assert_stops("put 5 5 head follower 2; put 4 5 segment follower 2", "form a loop");
    assert_stops("put 0 0 player follower 0; put 5 5 head follower 0", "form a loop");
}

#[test]
fn a_follower_that_is_no_slot_ends_the_chain() {
    for follower in [-7, 200, 30000] {
        claims(&format!(
            "put 5 5 head p1 0 p2 0 step east follower {follower}; expect 5 cell 8 5 head"
        ));
    }
}

#[test]
fn binding_to_itself_or_while_bound_keeps_the_code() {
    claims(
        "rect 3 3 2 1 object cycle 1 script a bound on
         script a; @a; #give score 1; /i; #bind a; end
         expect 10 counter score 20",
    );
}

#[test]
fn the_last_object_reads_on_after_removing_itself() {
    claims(
        "put 3 3 object cycle 1 script a; script a; #change object gem; #give score 7; end
         expect 1 cell 3 3 gem; expect 1 counter score 7",
    );
}

#[test]
fn change_with_a_bad_kind_changes_nothing() {
    claims(
        "put 3 3 object cycle 1 script a; put 9 9 gem; script a; #change gem nonsense; end
         expect 1 message ERR: Bad #CHANGE; expect 1 count gem 1",
    );
}

#[test]
fn all_beyond_the_ring_is_edge() {
    claims("put 3 3 bullet step-x -30000; expect 1 count bullet 0");
    claims("stat 200 200 cycle 1; expect 9 counter stats 2");
    claims(
        "set reenter on; set entry-x 200; put 2 3 player; put 3 3 lion cycle 0; input 1 right
         expect 9 counter x 200; expect 9 counter paused on",
    );
}

#[test]
fn an_unknown_element_is_a_wall_with_a_notice() {
    let lines = "put 2 3 player; put 3 3 unknown id 200 cycle 1; input 1 right";
    claims(&format!("{lines}; expect 9 cell 3 3 unknown id 200; expect 9 counter x 2"));
    assert_eq!(run(lines, 0).world().notices().len(), 1);
}

#[test]
fn zapping_restart_in_too_little_code_writes_nothing() {
    claims(
        r"put 3 3 object cycle 1 script a; put 5 5 object cycle 1 script b; put 7 7 object
          script a; #zap others:restart; #restore others:restart; end; script b; x\; end
          expect 1 message x",
    );
}

#[test]
fn a_window_keeps_its_first_1024_lines() {
    let lines = format!("put 3 3 object cycle 1 script a; script a; {}end", "x; ".repeat(2000));
    assert_eq!(run(&lines, 1).world().windows()[0].lines.len(), 1024);
}

#[test]
fn a_board_too_large_to_store_survives_a_trip() {
    claims(&format!(
        "set exit-east 1; put 59 3 player; put 9 9 object script a; script a; #end; {}end
         next-board; set exit-west 2; next-board; set exit-west 0; put 58 3 passage
         input 1 right; input 2 left
         expect 1 counter board 1; expect 3 counter board 0; expect 3 cell 9 9 object script a",
        "123456789; ".repeat(3000)
    ));
}

#[test]
fn edges_that_lead_round_in_a_circle_stop_the_run() {
    let lines =
        "set start-board 1; next-board; set exit-east 1; put 59 3 player; put 0 3 board-edge";
    assert_stops(&format!("{lines}; input 1 right"), "in a circle");
}

#[test]
fn a_push_that_multiplies_through_transporters_stops_the_run() {
    let row = format!("@{}#", "o)(".repeat(19));
    let legend = "legend o boulder; legend ) transporter step east; legend ( transporter step west";
    let board = format!("legend # solid; board; {row}; {}; end", row.replace('@', "P"));
    let pusher = "legend P pusher step east cycle 1";
    assert_stops(&format!("{legend}; {pusher}; {board}; input 1 right"), "would hang");
}

#[test]
fn rewriting_more_code_than_fits_in_memory_stops_the_run() {
    let filler = "123456789; ".repeat(3000);
    assert_stops(
        &format!("rect 0 0 20 1 object script a; script a; #zap x; #end; :x; {filler}end"),
        "more code than ZZT has memory for",
    );
}

#[test]
fn a_monitor_that_sees_p_ends_the_run() {
    assert_stops("set health 0; put 3 3 monitor; input 1 p", "Monitor");
}

#[test]
fn long_runs_of_words_need_no_stack() {
    let turns = "cw ".repeat(4001);
    let denials = "not ".repeat(4001);
    claims(&format!(
        "put 3 3 object cycle 1 script a; script a; #if {denials}flag go {turns}n; end
         expect 1 cell 4 3 object"
    ));
}
