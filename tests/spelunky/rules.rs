//! Rules that no recording shows.

use tickscope::games::spelunky::causes::{Change, Routine};
use tickscope::ruleset::Log;

use crate::support::{assert_claims, run, start};
use crate::{causes, claim, room};

#[test]
fn nothing_leaves_a_board_that_has_no_walls() {
    assert_claims(
        "game spelunky\nsize 4 3\nput 1 0 rock vx -9\nput 2 2 bomb fuse 30\nput 0 0 bones
        expect 200 count rock 1
        expect 200 cell 0 2 bones
        expect 200 count block 0",
    );
}

#[test]
fn without_a_player_the_view_stays_still_through_an_explosion() {
    let mut simulation = start("game spelunky\nview 100 100\nput 12 12 bomb fuse 1");
    let before = simulation.default_view();
    for _ in 0..10 {
        simulation.tick().unwrap();
        assert_eq!(simulation.default_view(), before);
    }
}

#[test]
fn with_no_player_and_no_view_the_whole_room_is_awake() {
    assert_claims("game spelunky\nsize 5 22\nput 2 2 rock\nexpect 150 cell 2 21 rock vy 0");
    let far = "game spelunky\nsize 60 40\nput 58 36 snake timer 900\nput 50 36 bomb fuse 9
        put 40 36 dead-fish\nput 30 36 magma vx 0";
    assert_claims(&format!(
        "{far}\nexpect 9 count explosion 1\nexpect 9 count fish-bone 1\nexpect 9 count magma 1
        expect 30 cell 58 39 snake"
    ));
    for watcher in ["view 16 16", "put 0 0 player"] {
        assert_claims(&format!(
            "{far}\n{watcher}\nexpect 30 count bomb 1\nexpect 30 count dead-fish 1
            expect 30 cell 58 36 snake"
        ));
    }
    assert_claims(&format!(
        "{far}\nput 0 0 player\nat 9 rect 0 0 1 9 empty\nexpect 40 cell 58 39 snake"
    ));
}

#[test]
fn a_sleeping_bomb_keeps_its_fuse() {
    assert_claims(
        "game spelunky\nview 16 16\nput 35 2 bomb fuse 5\nat 20 view 300 0
        expect 20 some bomb fuse 4
        expect 25 count explosion 1",
    );
}

#[test]
fn a_magma_man_lights_a_bomb() {
    claim(
        "put 5 5 magma-man timer 99\nput 5 5 bomb
        expect 1 some bomb state lit
        expect 13 count bomb 0",
    );
}

#[test]
fn a_bomb_explodes_under_lava() {
    claim("put 5 6 bomb under lava\nexpect 1 count explosion 1");
}

#[test]
fn an_explosion_bursts_a_magma_man_into_two_drops() {
    claim(
        "put 5 5 magma-man timer 99\nput 5 5 explosion
        expect 1 count magma 2
        expect 1 count magma-man 0",
    );
}

#[test]
fn a_skull_stuns_a_yeti_but_hurts_a_vampire_who_drinks_his_own_blood() {
    let skull = "put 8 5 skull dx 4 dy -4 vx 6";
    claim(&format!("put 9 5 yeti timer 99\n{skull}\nexpect 1 some yeti hp 5 state stunned"));
    let scene = room(&format!("put 9 5 vampire timer 99\n{skull}"));
    assert!(causes(&scene, 1).contains(&Change::Fed { hit_points: 6 }));
    assert_claims(&format!("{scene}\nexpect 1 some vampire hp 6 state idle"));
}

#[test]
fn a_vampire_feeds_on_its_bite() {
    claim(
        "put 5 5 player\nput 5 5 vampire timer 99
        expect 1 counter health 3
        expect 1 some vampire hp 7",
    );
}

#[test]
fn a_spout_throws_in_the_step_after_its_period_and_only_near_the_player() {
    let throws = |lines: &str, ticks| {
        let told = causes(&room(&format!("put 17 6 lava spout 10\n{lines}")), ticks);
        told.iter().filter(|cause| matches!(cause, Routine::Spouted { .. })).count()
    };
    assert_eq!(throws("put 9 5 player", 10), 0);
    assert_eq!(throws("put 9 5 player", 22), 2);
    assert_eq!(throws("put 0 5 player", 22), 0);
    assert_eq!(throws("put 9 5 player\nset lava-spouts off", 22), 0);
}

#[test]
fn an_unlit_bomb_goes_back_in_stock_at_the_exit_and_what_he_put_away_is_carried() {
    claim(
        "put 2 5 player holding jar under exit\ninput 3 switch\ninput 5 up
        expect 3 counter bombs 3
        expect 3 counter held-item jar
        expect 5 counter bombs 4
        expect 5 counter carry jar",
    );
}

#[test]
fn a_leaving_damsel_stays_in_an_exit_that_has_no_floor() {
    claim("put 5 2 damsel under exit\nexpect 20 cell 5 2 damsel state exit vy 0");
}

#[test]
fn a_player_in_a_block_is_crushed() {
    claim("put 2 5 player\nat 5 put 2 5 block\nexpect 6 counter dead on");
}

#[test]
fn broken_jars_leave_their_treasure() {
    assert!(run(&room("rect 0 0 18 1 jar"), 30).count("gold-chunk") > 0);
}

#[test]
fn a_heap_too_big_for_one_step_stops_the_run_alike_whether_or_not_it_is_watched() {
    let heap = |count: usize, one: &str, other: &str| {
        let lines = format!("put 5 5 {one}\nput 5 5 {other}\n").repeat(count);
        start(&room(&lines))
    };
    for (one, other) in [("magma-man", "yeti hp 9999"), ("rock vx 9", "yeti state stunned")] {
        let (mut plain, mut watched) = (heap(1200, one, other), heap(1200, one, other));
        assert!(plain.tick().unwrap_err().0.contains("heaped together"), "{one}");
        assert!(watched.tick_logged(&mut Log::keeping(1 << 30, None)).is_err());
        assert_eq!(plain.hash(), watched.hash());
        assert!(heap(50, one, other).run_to(3).is_ok(), "{one}");
    }
}
