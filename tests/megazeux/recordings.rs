//! What the original engine did, frame for frame.

use crate::support::recordings::assert_all_match;

#[test]
fn fire_matches_the_engine() {
    assert_all_match("megazeux/fire", 69);
}

#[test]
fn each_element_matches_the_engine() {
    assert_all_match("megazeux/elements", 139);
}

#[test]
fn random_boards_match_the_engine() {
    assert_all_match("megazeux/mixed", 42);
}

#[test]
fn robotic_matches_the_engine() {
    assert_all_match("megazeux/robotic", 245);
}

#[test]
fn several_boards_match_the_engine() {
    assert_all_match("megazeux/boards", 29);
}
