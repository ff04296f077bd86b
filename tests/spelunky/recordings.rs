//! What the game did, step for step.

use crate::support::recordings::assert_all_match;

#[test]
fn the_fish_bone_matches_the_game() {
    assert_all_match("spelunky/fish-bone", 40);
}

#[test]
fn the_player_matches_the_game() {
    assert_all_match("spelunky/player", 26);
}

#[test]
fn each_object_matches_the_game() {
    assert_all_match("spelunky/objects", 26);
}

#[test]
fn the_small_and_the_big_monsters_match_the_game() {
    assert_all_match("spelunky/monsters", 77);
}

#[test]
fn terrain_traps_treasure_weapons_and_equipment_match_the_game() {
    assert_all_match("spelunky/things", 97);
}

#[test]
fn rooms_of_everything_match_the_game() {
    assert_all_match("spelunky/mixed", 24);
}
