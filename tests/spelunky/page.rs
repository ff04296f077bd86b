//! Each statement of the wiki's Fish Bone page.

use crate::claim;

/// It strikes whatever stands in cell 9, 5 in its first step.
const FAST_BONE: &str = "put 8 5 fish-bone dx 4 dy -4 vx 6";

#[test]
fn it_is_lifted_only_by_crouching_with_empty_hands() {
    claim("put 2 5 fish-bone\nput 2 5 player\ninput 3 attack\nexpect 5 some fish-bone held off");
    let crouching = "put 2 5 fish-bone\ninput 3 down\ninput 5 down attack";
    claim(&format!("{crouching}\nput 2 5 player\nexpect 5 some fish-bone held on"));
    claim(&format!("{crouching}\nput 2 5 player holding rock\nexpect 5 some fish-bone held off"));
}

#[test]
fn it_is_thrown_at_8_plus_his_speed_rising_at_3() {
    // The first step's gravity has acted by the end of the tick.
    let holding = "put 2 5 player holding fish-bone";
    claim(&format!("{holding}\ninput 3 attack\nexpect 3 some fish-bone vx 8 vy -2.8"));
    claim(&format!(
        "{holding}\ninput 1 right\ninput 10 right attack
        expect 10 some player vx 3
        expect 10 some fish-bone vx 11"
    ));
}

#[test]
fn it_bounces_off_walls_and_floors() {
    claim("put 17 2 fish-bone vx 6\nexpect 1 some fish-bone vx -3");
    claim("put 5 5 fish-bone vx 2 vy 4\nexpect 1 some fish-bone vx 0.6 vy -2");
}

#[test]
fn it_takes_the_angle_of_its_flight() {
    claim("put 5 2 fish-bone vx 3 vy -3.2\nexpect 1 some fish-bone angle 45");
    claim("put 5 2 fish-bone vx -3 vy -3.2\nexpect 1 some fish-bone angle 135");
}

#[test]
fn it_hurts_only_when_faster_than_2() {
    for (speeds, left) in [("vx 2", 1), ("vx 2.1", 0), ("vy 1.8", 1), ("vy 1.9", 0), ("vy -2.3", 0)]
    {
        claim(&format!(
            "put 9 5 snake timer 99\nput 9 5 fish-bone dy -7 {speeds}
            expect 1 count snake {left}
            expect 1 count fish-bone {left}"
        ));
    }
}

#[test]
fn it_takes_1_hit_point_and_stuns_five_kinds() {
    for (kind, left) in
        [("caveman", 2), ("hawkman", 3), ("mantrap", 2), ("yeti", 4), ("vampire", 5)]
    {
        claim(&format!(
            "put 9 5 {kind} timer 99\n{FAST_BONE}
            expect 1 some {kind} hp {left} state stunned
            expect 1 count fish-bone 0"
        ));
    }
}

#[test]
fn it_breaks_on_a_stunned_caveman_who_loses_nothing() {
    claim(&format!(
        "put 9 5 caveman state stunned\n{FAST_BONE}
        expect 1 some caveman hp 3
        expect 1 count fish-bone 0"
    ));
}

#[test]
fn an_invincible_monster_or_a_magma_man_lets_it_fly_on() {
    for monster in ["caveman invincible on", "magma-man"] {
        claim(&format!("put 9 5 {monster} timer 99\n{FAST_BONE}\nexpect 3 some fish-bone vx 6"));
    }
}

#[test]
fn a_damsel_loses_1_hit_point_and_the_bone_breaks() {
    claim(&format!(
        "put 9 5 damsel\n{FAST_BONE}\nexpect 2 some damsel hp 3\nexpect 2 count fish-bone 0"
    ));
}

#[test]
fn unlike_a_rock_or_an_arrow_it_cannot_hurt_the_player() {
    for (item, life) in [("fish-bone", 4), ("rock", 2), ("arrow", 2)] {
        claim(&format!(
            "put 9 5 player\nput 8 5 {item} dy -6 vx 6\nexpect 6 counter health {life}"
        ));
    }
}

#[test]
fn a_fish_out_of_water_becomes_one() {
    for fish in ["piranha", "dead-fish"] {
        claim(&format!("put 5 2 {fish}\nexpect 1 count {fish} 0\nexpect 1 count fish-bone 1"));
        claim(&format!("put 5 6 {fish} under water\nexpect 50 count fish-bone 0"));
    }
}

#[test]
fn off_the_screen_only_the_piranha_does() {
    crate::support::assert_claims(
        "game spelunky\nview 16 16\nput 22 2 piranha\nput 22 4 dead-fish
        expect 5 count piranha 0
        expect 5 count dead-fish 1",
    );
}

#[test]
fn a_killed_fish_leaves_none() {
    for fish in ["piranha", "dead-fish"] {
        claim(&format!(
            "put 5 6 {fish} under water hp 0\nexpect 1 count {fish} 0\nexpect 1 count fish-bone 0"
        ));
    }
}

#[test]
fn an_explosion_destroys_it_as_it_does_an_arrow_a_jar_or_a_skull() {
    for (item, left) in [("fish-bone", 0), ("arrow", 0), ("jar", 0), ("skull", 0), ("rock", 1)] {
        claim(&format!("put 5 5 {item}\nput 5 5 bomb fuse 2\nexpect 2 count {item} {left}"));
    }
}

#[test]
fn it_sinks_in_lava_and_is_destroyed_under_the_surface() {
    // From y = 112 it needs 5 pixels at 0.05 a step.
    claim(
        "put 5 6 lava\nput 5 6 fish-bone y 112
        expect 1 some fish-bone vx 0 vy 0 y 112.05
        expect 99 count fish-bone 1
        expect 101 count fish-bone 0",
    );
}

#[test]
fn it_moves_only_within_16_pixels_of_the_screen() {
    crate::support::assert_claims(
        "game spelunky\nview 0 0\nput 19 2 fish-bone x 335 vx 1
        expect 1 some fish-bone x 336
        expect 9 some fish-bone x 336 vx 1",
    );
}

#[test]
fn carried_through_an_exit_it_is_in_his_hands_in_the_next_room() {
    claim(
        "set health 7\nput 2 5 player holding fish-bone under exit\ninput 3 up\ninput 5 none
        next-room\nsize 5 2\nput 3 1 entrance
        expect 2 counter held-item fish-bone
        expect 10 counter carry fish-bone
        expect 40 counter room 2
        expect 40 counter health 7
        expect 40 counter held-item fish-bone
        expect 40 cell 3 1 player holding fish-bone
        expect 40 some fish-bone fresh on",
    );
}

#[test]
fn a_thrown_monster_does_not_break_on_what_it_hits() {
    claim(
        "put 9 5 snake timer 99\nput 8 5 caveman state stunned vx 5 dx 4
        expect 3 count snake 0
        expect 3 some caveman hp 3",
    );
}

#[test]
fn its_numbers_are_settings_that_leave_other_items_alone() {
    claim(
        "set bone-throw-speed 4\nset bone-throw-rise 5\nset bone-first-gravity 1\nset bone-gravity 0
        put 2 5 player holding fish-bone\ninput 3 attack\nput 12 0 rock
        expect 3 some fish-bone vx 4 vy -4
        expect 5 some fish-bone vx 4 vy -4
        expect 5 some rock vy 3",
    );
    claim(&format!(
        "set bone-hit-speed 6\nput 9 5 snake timer 99\n{FAST_BONE}\nexpect 5 count snake 1"
    ));
}
