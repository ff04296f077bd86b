//! A test for each of Robotic's `QUIRK` comments, and for rules that no recording reaches.

use super::{check, play};

#[test]
fn a_pattern_seeks_one_byte_in_its_exact_case() {
    for (pattern, misses) in [("%b%", 1), ("%B%", 0), ("a%c", 0)] {
        let program =
            format!(r#"set "$s" "ABC";if "$s" ?= "{pattern}" "hit";inc "misses" 1;: "hit""#);
        check(&program, &format!("expect 1 counter misses {misses}"));
    }
}

#[test]
fn drawing_cuts_a_message_at_the_last_row() {
    let program = r#"message row 23;* "one\ntwo\nthree";wait 1;message row 0"#;
    check(program, "expect 2 message one two");
}

#[test]
fn a_box_at_the_end_of_a_program_loses_its_choice() {
    let program = r#"goto "box";: "l";inc "n" 1;end;: "box";? "l" "Hi""#;
    check(program, "choice 1 1; expect 3 counter n 0");
    check(&format!("{program};end"), "choice 1 1; expect 3 counter n 1");
}

#[test]
fn a_side_that_was_shot_at_is_blocked_and_not() {
    check(
        r#"shoot e;if blocked e "a";end;: "a";if not blocked e "b";end;: "b";set "both" 1"#,
        "expect 1 counter both 1",
    );
}

#[test]
fn alignedrobot_tests_the_next_name() {
    for (version, jumps) in [("2.70", 0), ("2.80", 1), ("2.92", 1), ("2.93", 0)] {
        check(
            r#"if alignedrobot "absent" "l";end;: "l";inc "jumps" 1"#,
            &format!("set world-version {version}; expect 1 counter jumps {jumps}"),
        );
    }
}

#[test]
fn a_fade_to_the_present_volume_never_ends() {
    for (volume, is_done) in [(255, 0), (250, 1)] {
        let program = format!(r#"mod fade {volume} 1;wait mod fade;set "done" 1"#);
        check(&program, &format!("expect 300 counter done {is_done}"));
    }
}

#[test]
fn setview_takes_the_column_for_the_row() {
    // The plain view is 20, 0. The sprite's centre is 30 rows down, so the view should be at 25.
    crate::check(
        r#"size 50 50; set viewport-width 10; set viewport-height 10; put 25 0 player
           global-robot script g;script g;set "spr0_unbound" 1;set "spr0_y" 420
           set "spr0_setview" 1;end script; expect 1 counter scrolledy 5"#,
    );
}

#[test]
fn old_ccheck_takes_the_other_layers_width() {
    // Sprite 0 has its one glyph in its second row, which is sought nine cells on in the vlayer.
    for (cell, hits) in [("0,1", 0), ("9,0", 1)] {
        let sprite = |n| {
            format!(
                r#"set "spr{n}_width" 1;set "spr{n}_height" 2;set "spr{n}_cwidth" 1;set "spr{n}_cheight" 2;put c?? Sprite {n} 7 0"#
            )
        };
        let program = format!(
            r#"set "vch{cell}" 65;set "spr0_vlayer" 1;set "spr0_ccheck" 1;set "spr1_refx" 4;{};{}
               set "spr0_clist" 1"#,
            sprite(0),
            sprite(1)
        );
        check(&program, &format!("set world-version 2.84; expect 1 counter spr_collisions {hits}"));
    }
}

#[test]
fn a_scroll_lock_is_clamped_only_after_the_offset() {
    let program = "viewport size 3 3;put player 8 0;lockscroll;viewport size 7 3;scrollview w 5";
    check(program, "expect 2 counter scrolledx 1");
}

#[test]
fn the_overlay_hides_a_sprite_from_a_blind_player() {
    let cell = |overlay: &str| {
        let program = format!(
            r#"blind 9;overlay on;{overlay};set "spr0_width" 1;set "spr0_height" 1;put c?? Sprite 0 2 2"#
        );
        let simulation = play(&program, "", 1);
        let world: &tickscope::games::megazeux::MegaZeux = simulation.world_as().unwrap();
        world.robotic_record().unwrap().screen().unwrap()[2 * 80 + 2].glyph
    };
    assert_eq!([cell(""), cell("put c0f 'x' overlay 2 2")], [2, 176]);
}
