//! One test for each `QUIRK` comment.

use tickscope::games::spelunky::causes::{Change, Refusal};

use tickscope::ruleset::Subject;

use crate::support::assert_claims;
use crate::{causes, claim, room};

#[test]
fn a_point_between_two_cells_is_in_neither() {
    claim(
        "rect 2 2 14 4 water\nput 8 5 player\nput 11 3 piranha x 194 state chase
        expect 20 some piranha state chase x 192
        expect 40 some piranha state chase x 192",
    );
}

#[test]
fn things_stay_awake_far_below_and_right_of_the_player() {
    // He is at 408, 360, and both Jars are far outside the view. Only one is within 816, 720.
    assert_claims(
        "game spelunky\nsize 60 60\nput 24 21 player\nput 24 22 block
        put 45 40 jar\nput 55 40 jar
        expect 3 some jar x 744 vy 1.8
        expect 3 some jar x 904 vy 0",
    );
}

#[test]
fn lighter_gravity_lasts_one_free_step() {
    for item in ["fish-bone", "arrow"] {
        claim(&format!("put 5 0 {item}\nexpect 1 some {item} vy 0.2\nexpect 2 some {item} vy 0.8"));
    }
}

#[test]
fn the_nearest_monster_is_hit_not_the_one_touched() {
    claim(
        "put 8 5 caveman timer 99\nput 9 5 yeti timer 99 dx 6\nput 8 4 fish-bone dx 6 vy 3
        expect 1 some caveman hp 3
        expect 1 some yeti hp 4",
    );
}

#[test]
fn falling_to_the_right_tilts_upward() {
    claim("put 5 1 fish-bone vx 3 vy 2.8\nexpect 1 some fish-bone angle 45");
    claim("put 5 1 fish-bone vx -3 vy 2.8\nexpect 1 some fish-bone angle 225");
}

#[test]
fn a_whipped_jar_is_searched_twice() {
    let searches = |lines| {
        let is_find = |it: &&Change| matches!(it, Change::HeldFind { .. });
        let finds = causes::<Change>(&room(lines), 30).iter().filter(is_find).count();
        finds
            + causes(&room(lines), 30)
                .into_iter()
                .filter(|it: &Refusal| *it == Refusal::EmptyJar)
                .count()
    };
    assert_eq!(searches("put 2 5 player\nput 3 5 jar\ninput 3 attack"), 2);
    assert_eq!(searches("put 3 1 jar"), 1);
}

#[test]
fn a_pool_drains_at_once_from_the_left() {
    let pool = "rect 6 6 5 1 water";
    claim(&format!(
        "{pool}\nput 4 5 bomb dx 7 fuse 1\nexpect 1 count water 5\nexpect 2 count water 0"
    ));
    claim(&format!(
        "{pool}\nput 12 5 bomb dx -7 fuse 1\nexpect 2 count water 4\nexpect 3 count water 3"
    ));
}

#[test]
fn a_resting_caveman_slides_over_the_edge() {
    for (kind, speed) in [("caveman", 1.4), ("hawkman", 0.0)] {
        claim(&format!(
            "put 5 3 block\nput 5 2 {kind} state walk\nexpect 1 some {kind} state idle vx {speed}"
        ));
    }
}

#[test]
fn one_glance_alerts_every_caveman() {
    claim(
        "put 8 5 player\nput 5 5 yeti timer 99\nput 12 5 caveman timer 99 facing right
        expect 5 some caveman state charge facing right
        expect 5 some yeti state idle",
    );
}

#[test]
fn a_burnt_monster_is_thrown_toward_the_fire() {
    claim(
        "put 5 5 magma-man timer 99 dx 4\nput 6 5 yeti timer 99 dx -4
        expect 1 some yeti vx -3 vy -4 hp 3 state stunned timer 50",
    );
}

#[test]
fn a_fish_killed_in_the_air_still_leaves_a_bone() {
    claim("put 5 2 piranha hp 0\nexpect 1 count fish-bone 1");
}

#[test]
fn a_slide_to_the_left_stops_at_once() {
    for (speed, after) in [(5, 0.8), (-5, 0.0)] {
        claim(&format!("put 8 5 player vx {speed}\ninput 1 down\nexpect 1 some player vx {after}"));
    }
}

#[test]
fn he_teeters_only_over_a_drop_on_his_left() {
    for (shift, facing, held) in [(-7, "right", "empty"), (7, "right", "rock"), (7, "left", "rock")]
    {
        claim(&format!(
            "put 5 3 block\nput 5 2 player dx {shift} facing {facing} holding rock
            expect 40 some player holding {held}"
        ));
    }
}

#[test]
fn an_arrow_trap_sees_further_to_the_left() {
    for (facing, cell, arrows) in
        [("left", 2, 1), ("left", 0, 0), ("right", 13, 1), ("right", 14, 0)]
    {
        claim(&format!(
            "put 8 4 arrow-trap facing {facing}\nput {cell} 3 rock\nexpect 8 count arrow {arrows}"
        ));
    }
}

#[test]
fn the_ring_turns_a_boulder_twice() {
    // It sinks into three cells of the ring. Six turns leave it going the same way.
    assert_claims(
        "game spelunky\nsize 18 8\nput 8 7 boulder vx 4 vy 3\nexpect 1 some boulder vx 0.0619",
    );
}

#[test]
fn a_smash_trap_throws_the_player_toward_itself() {
    let scene = room("set health 99\nput 5 5 smash-trap timer 99\nput 6 5 player dx -3");
    assert!(
        crate::support::run(&scene, 1)
            .world()
            .inspect(Subject::Thing(0))
            .unwrap()
            .thing
            .fields
            .whole("vx")
            .unwrap()
            < 0
    );
}

#[test]
fn one_blast_fells_all_floating_spikes() {
    claim(
        "put 16 1 spikes\nput 16 5 spikes\nput 2 5 bomb fuse 3\nexpect 2 count spikes 2\nexpect 3 count spikes 1",
    );
}

#[test]
fn a_bow_knocked_from_his_hands_shoots() {
    claim("put 8 5 player holding bow\nput 7 5 rock dy -6 vx 6\nexpect 3 count arrow 1");
}

#[test]
fn a_bomb_arrow_needs_full_power() {
    for (bomb_key, explosions) in [(20, 0), (70, 1)] {
        claim(&format!(
            "set arrows 1\nput 2 5 player holding bow\nput 8 5 snake timer 999\ninput 3 attack
            input {bomb_key} attack bomb\ninput 72 none\nexpect 84 count explosion {explosions}"
        ));
    }
}

#[test]
fn a_spider_presses_toward_a_wall() {
    claim(
        "put 17 1 spider state wait dx 1\nput 17 3 frog state leap dx 4\nexpect 1 some spider vx 1\nexpect 1 some frog vx -1",
    );
}

#[test]
fn every_roar_shakes_the_oldest_kings_ice() {
    claim(
        "rect 0 0 8 4 ice\nput 1 4 yeti-king timer 999\nput 15 4 yeti-king state roar
        expect 30 some ice-block",
    );
}

#[test]
fn a_stunned_corpse_gives_its_gems_again() {
    let scene = room("put 8 4 alien-lord hp 0 vx 0\nat 20 put 8 5 fly");
    let gems = |ticks| {
        let simulation = crate::support::run(&scene, ticks);
        ["big-emerald", "big-sapphire", "big-ruby"]
            .map(|gem| simulation.count(gem))
            .iter()
            .sum::<u64>()
    };
    assert_eq!([gems(19), gems(25)], [4, 8]);
}

#[test]
fn a_shopkeeper_only_shuffles() {
    claim("put 8 5 shopkeeper state walk\nexpect 1 some shopkeeper state idle vx -1.4");
}
