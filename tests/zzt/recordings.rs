//! What the original program did, frame for frame.

use crate::support::recordings::assert_all_match;

#[test]
fn the_bomb_matches_the_original() {
    assert_all_match("zzt/bomb", 63);
}

#[test]
fn each_element_matches_the_original() {
    assert_all_match("zzt/elements", 86);
}

#[test]
fn zzt_oop_matches_the_original() {
    assert_all_match("zzt/oop", 75);
}

#[test]
fn random_boards_match_the_original() {
    assert_all_match("zzt/mixed", 26);
}
