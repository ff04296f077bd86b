//! Fire's chances: measured over many Fires, and draw by draw against a second generator.

use tickscope::scene::{Edit, Value};

use crate::{cell, check, run};

const FIRES: u64 = 256 * 256;

/// Fails unless the count is within four standard deviations of the chance.
#[track_caller]
fn assert_share(count: u64, in_256: u64) {
    let chance = in_256 as f64 / 256.0;
    let (mean, deviation) =
        (FIRES as f64 * chance, (FIRES as f64 * chance * (1.0 - chance)).sqrt());
    assert!((count as f64 - mean).abs() <= 4.0 * deviation, "{count}, where {mean} is expected");
}

fn burn_outs_in_one_tick(rules: &str) -> u64 {
    let lines =
        format!("size 256 256; set fire-rules {rules}; set fire-burns-fakes off; fill fire");
    run(&lines, 1).count("floor")
}

#[test]
fn documented_fire_spreads_and_goes_out_once_in_32_cycles() {
    assert_share(burn_outs_in_one_tick("documented"), 8);
}

#[test]
fn one_spread_in_nine_burns_out() {
    assert_share(burn_outs_in_one_tick("2.93"), 1);
}

#[test]
fn dos_fire_goes_out_twice_as_often() {
    assert_share(burn_outs_in_one_tick("dos"), 2);
}

#[test]
fn the_stage_pauses_in_20_cycles_of_256() {
    let simulation =
        run("size 256 256; set fire-rules documented; set fire-burns-forever on; fill fire", 1);
    let cells = simulation.world().size().bounds().points();
    assert_share(cells.filter(|at| cell(&simulation, at.x, at.y)[2] == 0).count() as u64, 20);
}

/// xorshift64*, as rolls of 256.
fn rolls(mut state: u64) -> impl FnMut() -> u8 {
    move || {
        state ^= state >> 12;
        state ^= state << 25;
        state ^= state >> 27;
        state.wrapping_mul(0x2545_f491_4f6c_dd1d).to_be_bytes()[0]
    }
}

#[test]
fn each_version_follows_its_rolls_exactly() {
    for (rules, spreads, goes_out) in
        [("documented", 0..8, 0..8), ("2.93", 0..9, 1..2), ("dos", 0..9, 0..2)]
    {
        for seed in 1..=300 {
            let lines = format!(
                "seed {seed}; set fire-rules {rules}; legend ^ fire; legend T tree; board; ^T; end"
            );
            let mut simulation = run(&lines, 0);
            let (mut roll, mut stage) = (rolls(seed), 0);
            while simulation.count("tree") == 1 {
                simulation.tick().unwrap();
                stage = (stage + u8::from(roll() >= 20)) % 6;
                let second = roll();
                let expected =
                    if goes_out.contains(&second) { [15, 8, stage] } else { [63, 12, stage] };
                assert_eq!(cell(&simulation, 0, 0), expected, "{rules}, seed {seed}");
                assert_eq!(
                    simulation.count("tree") == 0,
                    spreads.contains(&second),
                    "{rules}, seed {seed}"
                );
            }
        }
    }
}

/// A setting as it is in force, and as the game has it.
fn stated_and_original(lines: &str, name: &str) -> (i32, i32) {
    let simulation = run(&format!("size 1 1; {lines}"), 0);
    (simulation.setting(name).whole(), simulation.world().original(name).unwrap().whole())
}

#[test]
fn the_numbers_follow_the_rules_chosen() {
    for (rules, spread, burn_out) in [("documented", 8, 8), ("2.93", 9, 1), ("dos", 9, 2)] {
        for (name, number) in [
            ("fire-spread-chance", spread),
            ("fire-burn-out-chance", burn_out),
            ("fire-pause-chance", 20),
            ("fire-damage", 5),
        ] {
            let numbers = stated_and_original(&format!("set fire-rules {rules}"), name);
            assert_eq!(numbers, (number, number), "{rules}: {name}");
        }
    }
}

#[test]
fn the_pages_fire_is_not_the_games_and_a_changed_number_is_set_against_an_engines() {
    for (rules, versions, burn_out) in
        [("documented", (0, 1), 1), ("2.93", (1, 1), 1), ("dos", (2, 2), 2)]
    {
        let lines = format!(
            "set fire-rules {rules}; set fire-spread-chance 50; set fire-burn-out-chance 40"
        );
        assert_eq!(stated_and_original(&lines, "fire-rules"), versions);
        assert_eq!(stated_and_original(&lines, "fire-spread-chance"), (50, 9));
        assert_eq!(stated_and_original(&lines, "fire-burn-out-chance"), (40, burn_out));
    }
}

#[test]
fn fire_burns_out_as_often_as_its_number_says_whatever_the_spread() {
    for rules in ["documented", "2.93", "dos"] {
        for (spread, stated) in [(0, None), (1, None), (0, Some(1)), (1, Some(1)), (8, Some(100))] {
            let burn_out = stated.map(|chance| format!("set fire-burn-out-chance {chance}"));
            let lines = format!(
                "size 256 256; set fire-rules {rules}; set fire-burns-fakes off; fill fire
                 set fire-spread-chance {spread}; {}",
                burn_out.unwrap_or_default()
            );
            let (simulation, chance) = (run(&lines, 1), stated.unwrap_or(spread));
            assert_eq!(simulation.setting("fire-burn-out-chance"), Value::from(chance));
            assert_share(simulation.count("floor"), chance as u64);
        }
    }
}

#[test]
fn a_fire_that_burns_out_without_spreading_lights_nothing() {
    check(
        "set fire-spread-chance 0; set fire-burn-out-chance 256; legend ^ fire; legend T tree
         board; ^T; end; expect 1 cell 0 0 floor; expect 1 cell 1 0 tree",
    );
}

#[test]
fn a_number_that_is_put_back_follows_the_rules_again() {
    let mut simulation = run("size 1 1; set fire-spread-chance 100", 1);
    simulation.edit(Edit::Set("fire-spread-chance".into(), 9.into())).unwrap();
    simulation.edit(Edit::Set("fire-rules".into(), 0.into())).unwrap();
    assert_eq!(simulation.world().setting("fire-spread-chance"), Value::from(8));
}

#[test]
fn a_scene_can_try_other_numbers() {
    check("size 1 1; set fire-damage 30; put 0 0 player under fire; expect 1 counter health 70");
    check("size 9 9; set fire-burn-out-chance 0; fill fire; expect 500 count fire 81");
    check(
        "size 9 9; set fire-pause-chance 256; set fire-spread-chance 0
         fill fire stage 2; expect 50 cell 8 8 fire stage 2",
    );
}
