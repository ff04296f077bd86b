//! Each sentence on when written rules run and roll, in ZZT. From seed 1, rolls of 10 give 6, 9, 6.

use crate::{claims, run};

#[test]
fn cells_act_row_by_row_after_the_stats() {
    claims("element pad; has a; add 1 to score, set a to score; end; put 9 1 pad; put 1 2 pad; put 3 1 pad
         put 9 9 object cycle 1 script a; script a; #give score 10; end
         expect 1 cell 3 1 pad a 11; expect 1 cell 9 1 pad a 12; expect 1 cell 1 2 pad a 13");
}

#[test]
fn the_limit_of_150_stats_does_not_apply() {
    claims(
        "element pad; add 1 to score; end; rect 0 0 60 10 pad; expect 1 counter score 600; expect 1 counter stats 1",
    );
}

#[test]
fn a_changed_element_keeps_its_stats_turn_and_cycle() {
    claims("change bomb; add 1 to score; end; put 1 1 bomb p1 9
         expect 1 counter score 1; expect 6 counter score 1; expect 7 counter score 2; expect 7 cell 1 1 bomb p1 7");
    claims(
        "change bomb instead; add 1 to score; end; put 1 1 bomb p1 9; expect 7 counter score 2; expect 7 cell 1 1 bomb p1 9",
    );
    claims(
        "change bomb; add 1 to score; end; put 1 1 bomb cycle 0; put 2 1 bomb stat off; expect 5 counter score 5",
    );
}

#[test]
fn the_own_turn_follows_a_rule_that_moved_it_or_slid_its_slot() {
    claims(
        "change pusher; move south; end; put 1 1 pusher step east cycle 1; expect 1 cell 2 2 pusher",
    );
    claims("change pusher; hurt each lion in west 1; end; put 1 1 lion cycle 0; put 2 1 pusher step east cycle 1
         put 2 3 pusher step east cycle 1; expect 1 count lion 0; expect 1 cell 3 1 pusher; expect 1 cell 3 3 pusher");
}

#[test]
fn an_element_with_no_turn_gets_one() {
    claims("size 4 3; no-player; change empty; become gem; end; expect 1 count gem 12");
}

#[test]
fn what_was_made_moved_or_uncovered_does_not_act_in_that_tick() {
    claims("element pad; turn each empty in east into pad; end; put 1 1 pad; expect 2 count pad 3");
    claims("element pad like boulder; add 1 to score; end; put 0 0 player; put 1 0 pad; input 2 right; input 3 none
         expect 2 cell 2 0 pad; expect 2 counter score 1; expect 3 counter score 2");
    claims(
        "change bomb; turn each empty in east into bullet step east; end; put 1 1 bomb
         expect 1 cell 2 1 bullet; expect 2 cell 3 1 bullet",
    );
    claims("change bomb; when some bullet in east, move it south; end; put 1 1 bomb; put 2 1 bullet step east
         expect 1 cell 2 2 bullet; expect 2 cell 3 2 bullet");
}

#[test]
fn what_lies_beneath_never_acts() {
    claims(
        "element mat like fake; add 1 to score; end; put 1 1 mat; put 1 1 player; input 3 right
         expect 3 counter score 0; expect 3 cell 1 1 mat; expect 4 counter score 1",
    );
}

#[test]
fn a_block_that_acts_together_sees_the_tick_as_it_began() {
    claims("size 9 9; no-player; change gem; acts together; when not count gem in around is 2 or 3, become empty; end
         change empty; acts together; when count gem in around is 3, become gem; end; rect 3 4 3 1 gem
         expect 1 cell 4 3 gem; expect 1 cell 4 5 gem; expect 1 count gem 3; expect 2 cell 3 4 gem");
    claims("element pad; acts together; add 1 to score if some bullet in east; end; put 1 1 pad; put 2 1 bullet step east
         expect 1 counter score 1; expect 2 counter score 1");
}

#[test]
fn acts_every_counts_ticks_from_1_whatever_the_counter() {
    claims(
        "set counter 1; element pad; acts every 3; add 1 to score; end; put 1 1 pad
         expect 2 counter score 0; expect 3 counter score 1; expect 6 counter score 2",
    );
}

#[test]
fn a_sent_event_runs_at_once() {
    claims("element pad; send ping to each bomb in east, set score to highest p1 in east; end
         change bomb; on ping, add 4 to p1; end; put 1 1 pad; put 2 1 bomb cycle 0; expect 1 counter score 4");
}

#[test]
fn chance_is_one_roll_of_the_games_generator_where_it_is_reached() {
    claims(
        "element pad; when ammo is 1 and chance 1 in 2, stop; add 1 to score if chance 6 in 10
         add 2 to score if chance 10 in 10; roll 10, set ammo to rolled, vanish; end; put 1 1 pad
         expect 1 counter score 2; expect 1 counter ammo 6",
    );
}

#[test]
fn some_rolls_only_where_several_match_and_it_is_used() {
    let rolls = |rule: &str| {
        let lines = format!(
            "element pad; {rule}; end; put 1 1 pad; put 0 1 gem; put 2 1 gem; put 1 0 ammo"
        );
        tickscope::games::zzt::files::data::Frame::of(&run(&lines, 1)).unwrap().seed != 1
    };
    assert!(rolls("when some gem in sides, turn it into torch"));
    assert!(!rolls("when some gem in sides, add 1 to score"));
    assert!(!rolls("when some ammo in sides, turn it into torch"));
    assert!(!rolls("when not some gem in sides, turn it into torch"));
}

#[test]
fn no_rule_has_a_turn_in_a_pause() {
    claims(
        "set paused on; element pad; add 1 to score; end; put 1 1 pad; put 5 5 player; input 4 up
         expect 4 counter score 0; expect 5 counter score 1",
    );
}

#[test]
fn a_tick_past_the_budget_stops_the_run_and_names_the_line() {
    // A long kind is dear, which keeps this test cheap.
    let greedy =
        format!("add count pad facing north{} in anywhere to score", " or gem".repeat(240));
    let stop = run(&format!("element pad; {greedy}; end; fill pad"), 0).tick().unwrap_err();
    assert!(stop.0.starts_with("line 3") && stop.0.contains("budget"), "{stop}");
}

#[test]
fn what_makes_the_game_redraw_counts_against_the_budget() {
    for action in [
        "say \"Hello\"",
        "set health 100, hurt player 1",
        "set torch-ticks 5, set torch-ticks 0",
        "swap with it",
    ] {
        let rules = format!("{action}\n").repeat(40);
        let scene = format!("game zzt\nset dark on\nelement a\n{rules}end\nfill a\nput 5 5 player");
        let stop = crate::support::start(&scene).tick().unwrap_err();
        assert!(stop.0.contains("budget"), "{action}: {stop}");
    }
}
