//! Programs that would hang or crash the original, or exhaust its memory.

use tickscope::engine::Timeline;
use tickscope::games;

use super::{check, play, stop, with_robot};
use crate::scene;

const UNLIMITED: &str = "set commands 2147483647";

#[test]
fn a_program_that_never_yields_meets_the_budget() {
    // Each of these is dear, so the budget is soon spent.
    for line in ["sfx 1", "ask \"?\"", "set \"$copy\" \"$long\""] {
        let program = format!(r#"set "$long.4000000" 1;: "top";{line};goto "top""#);
        let cause = stop(&program, UNLIMITED);
        assert!(cause.starts_with("robot \"me\", on line "), "{cause}");
        assert!(cause.ends_with("passed the budget of 33554432 steps in one tick"), "{cause}");
    }
}

#[test]
fn strings_stop_the_run_at_their_memory() {
    let cause = stop(r#": "top";inc "n" 1;set "$s&n&.4000000" 1;goto "top""#, UNLIMITED);
    assert!(cause.ends_with("past their 256 MiB"), "{cause}");
}

#[test]
fn exit_game_ends_the_run() {
    assert!(stop(r#"set "exit_game" 1"#, "").ends_with("ended the game with exit_game"));
}

#[test]
fn snapshots_count_what_programs_store() {
    let footprint = |program| play(program, "", 1).world().footprint();
    for program in [
        r#"set "$s.3000000" 1"#,
        r#"set "vlayer_size" "(2000000)";set "vlayer_width" 2000;set "vch1999,999" 1"#,
    ] {
        assert!(footprint(program) > footprint("end") + 3_000_000, "{program}");
    }

    let program = r#"set "$s.3000000" 1;: "top";inc "$s.0" 1;wait 1;goto "top""#;
    let scene = games::parse(&scene(&with_robot(program, ""))).unwrap();
    let mut timeline = Timeline::of(scene).unwrap();
    let measured = allocation_counter::measure(|| assert!(timeline.seek(4000, u32::MAX)));
    assert!(measured.bytes_max < 48 << 20, "{}", measured.bytes_max);
}

#[test]
fn what_is_undefined_in_the_original_has_a_value() {
    for (program, value) in [
        (r#"set "n" "overlay_char""#, -1),
        (r#"set "n" "(3^2000000000)""#, 3i32.wrapping_pow(2_000_000_000)),
        (r#"set "$s" "ab";dec "$s" -2;set "n" "$s.3""#, 32),
        (r#"set "xpos" 99;rel counters;if blocked n "l";end;: "l";set "n" 1"#, 1),
        (r#"abort loop;set "n" 1"#, 1),
        (r#"if "(0-5)" Sprite p?? 0 0 "l";set "n" 1;: "l""#, 1),
        (r#"set "n" "('a&&b'+1)""#, 0),
        (r#"copyrobot 4 1;set "n" 1"#, 0),
    ] {
        check(program, &format!("expect 3 counter n {value}"));
    }
}

#[test]
fn a_robot_that_its_sensor_pushes_leaves_a_wall_when_it_dies() {
    check(
        r#"send "s" "e";die"#,
        "put 3 1 sensor name s; expect 3 cell 5 1 pushable-robot; put 4 1 pushable-robot script me",
    );
}

#[test]
fn no_program_reaches_a_file_or_the_clock() {
    check(
        r#"set "Cargo.toml" "fread_open";set "n" "fread";wait 125;set "s" "time_seconds""#,
        "expect 1 counter n -1; expect 1 counter date_year 2000; expect 130 counter s 6",
    );
}
