//! A test for each `QUIRK` that is not Fire's, and the boards that the original does not survive.

use crate::{check, run};

#[test]
fn young_slime_keeps_an_odd_count() {
    // A delay of 3 makes four turns, of two ticks each. The child needs three.
    check(
        "legend s slime delay 1; board; s...; end
         expect 8 cell 1 0 slime count 1; expect 13 cell 2 0 space; expect 14 cell 2 0 slime",
    );
}

#[test]
fn walking_into_a_thief_costs_one_gem_less() {
    for (greedy, left) in [("off", 5), ("on", 4)] {
        check(&format!(
            "set gems 5; legend t thief delay 3 greedy {greedy}; board; @t; end; input 1 right
             expect 1 sound 44; expect 1 counter gems {left}"
        ));
    }
}

#[test]
fn enemy_bullets_wound_fish_spiders_and_bears() {
    for (creature, left) in [("fish", 0), ("spider", 0), ("bear", 0), ("snake", 1), ("goblin", 1)] {
        check(&format!(
            "size 2 1; put 0 0 bullet direction east side enemy; put 1 0 {creature}
             expect 1 count {creature} {left}"
        ));
    }
}

#[test]
fn a_dragon_breathes_from_the_cell_it_left() {
    // It steps east, so its breath goes into its own back, and only the sound shows.
    let breaths = (1..100).filter(|seed| {
        let lines = format!(
            "seed {seed}; set dragons-move-randomly off
             legend D dragon moves on count 3 rate 3; board; D....@; end"
        );
        let simulation = run(&lines, 1);
        assert_eq!(simulation.count("shooting-fire"), 0);
        simulation.world().sounds() == [46]
    });
    assert!(breaths.count() > 0);
}

#[test]
fn a_tiger_can_shoot_itself() {
    for (version, left) in [("2.93", 0), ("2.84", 0), ("2.70", 1)] {
        check(&format!(
            "size 1 1; set world-version {version}; set enemy-bullets-hurt-enemies on
             put 0 0 tiger intelligence 0 rate 7; expect 500 count tiger {left}"
        ));
    }
}

#[test]
fn missile_guns_have_three_rates() {
    let missiles = |rate| {
        let lines =
            format!("size 99 1; put 0 0 missile-gun direction east rate {rate}; put 98 0 player");
        run(&lines, 80).count("missile")
    };
    assert_eq!((missiles(0), missiles(7)), (0, 40));
    assert!((10..=30).contains(&missiles(1)));
    assert_eq!(missiles(1), missiles(6));
}

#[test]
fn out_of_time_inherits_the_old_message_timer() {
    let clock = "set time-limit 500; set time 10; legend g goop; board; @g; end";
    check(&format!("{clock}; expect 179 message Out of time!; expect 180 message"));
    check(&format!(
        "{clock}; input 1 right; input 2 none; expect 160 message Out of time!; expect 161 message"
    ));
}

#[test]
fn a_trial_transport_really_pushes() {
    // The player would have stood on the Sensor, but the trial has pushed it away.
    check(
        "legend P pusher direction east; legend E transport direction east; legend s sensor
         board; P@Es.; end; expect 2 cell 3 0 player under space; expect 2 cell 4 0 sensor",
    );
}

#[test]
fn a_dragged_sensor_replaces_what_follows() {
    check(
        "legend P pusher direction east; legend o boulder; legend @ player under sensor
         board; Po@.; end
         expect 2 cell 3 0 player under sensor; expect 2 cell 2 0 sensor; expect 2 count boulder 0",
    );
}

#[test]
fn wind_records_the_wrong_last_step() {
    // Seed 1 rolls 2 of 9: a gust to the east, which is blocked, and is noted as south.
    check(
        "set wind 2; legend @ player under ice; board; @; .; end
         expect 1 cell 0 0 player; expect 2 cell 0 1 player",
    );
}

#[track_caller]
fn assert_stops(lines: &str, cause: &str) {
    let stop = run(lines, 0).run_to(2).unwrap_err();
    assert!(stop.0.contains(cause), "{stop}");
}

#[test]
fn an_endless_ricochet_stops_the_run() {
    assert_stops(
        "size 2 1; put 0 0 bullet direction east under ricochet; put 1 0 ricochet",
        "ricochets for ever",
    );
}

#[test]
fn an_endless_search_through_transports_stops_the_run() {
    for pairs in [40, 10_000] {
        let legend = "legend o boulder; legend T transport direction any";
        assert_stops(
            &format!("{legend}; board; @{}; end; input 1 right", "oT".repeat(pairs)),
            "hang",
        );
    }
}

#[test]
fn a_tick_that_would_push_without_end_stops_the_run_and_a_full_board_does_not() {
    assert_stops("size 32000 10; fill runner direction east", "at most 8388608 cells");
    check("size 100 100; fill runner direction east; expect 1 count runner 10000");
}
