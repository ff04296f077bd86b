//! Each tool, on ZZT's Bomb.

use tickscope::lab::marks::Marks;
use tickscope::lab::variants::Variation;
use tickscope::lab::watch::Condition;
use tickscope::lab::why::EntryKind;
use tickscope::text::print;

use crate::compare::first_difference;
use crate::marks::caught_up;
use crate::odds::tally;
use crate::watch::until;
use crate::why::history;
use crate::{cell, timeline_at};

/// The player lights the Bomb in tick 1 and pushes it in tick 2. It explodes in tick 8.
const BOMB: &str = "game zzt
size 16 3
put 0 1 player
put 1 1 bomb cycle 1
put 5 0 water
put 5 1 shark cycle 0
put 8 1 gem
input 1 right
input 3 none
";

#[test]
fn a_pushed_bombs_history_leads_back_to_where_it_was_lit() {
    let entries = history(&timeline_at(BOMB, 5), cell(2, 1));
    let lit = entries.iter().find(|entry| entry.sentence.starts_with("A touch lit")).unwrap();
    assert_eq!((lit.tick, lit.subject), (1, cell(1, 1)));
    assert_eq!(entries.last().unwrap().sentence, "The scene starts with Bomb at 1, 1.");
}

#[test]
fn the_shark_that_a_blast_spares_says_why() {
    let entries = history(&timeline_at(BOMB, 8), cell(5, 1));
    assert_eq!((entries[0].tick, entries[0].kind), (8, EntryKind::Refusal));
    assert!(entries[0].sentence.contains("Shark is not destructible"), "{entries:?}");
}

#[test]
fn the_blast_is_waited_for_and_marked() {
    assert_eq!(until(BOMB, |id| Condition::Appears(id("breakable"))).0, 8);
    assert_eq!(until(BOMB, |id| Condition::Gone(id("bomb"))).0, 9);
    assert_eq!(until(BOMB, |_| Condition::Changes(cell(8, 1))).0, 8);
    assert_eq!(until(BOMB, |_| Condition::Hurt).0, 8);
    let marks = caught_up(&mut Marks::default(), &timeline_at(BOMB, 12));
    assert!(marks.iter().any(|mark| mark.tick == 8 && mark.text.contains("Breakable appears")));
}

#[test]
fn a_shorter_reach_first_shows_in_the_blast() {
    let timeline = timeline_at(BOMB, 0);
    let variation = Variation::parse(timeline.simulation().catalogue(), "bomb-reach", Some("10"));
    let shorter = print(&variation.unwrap().of(timeline.scene()));
    assert_eq!(first_difference(BOMB, &shorter).plain, Some(8));
}

#[test]
fn every_seed_costs_the_player_ten_health() {
    let report = tally(BOMB, 12, 1..=20).report();
    let health = report.player.get("health").unwrap();
    assert_eq!((health.min, health.max, report.counts.get("gem").unwrap().max), (90, 90, 0));
}

#[test]
fn a_cell_of_another_board_is_another_cell() {
    let scene = "game zzt\nsize 4 1\nput 0 0 player\nput 1 0 gem\nput 2 0 passage p3 1
next-board\nsize 4 1\nput 3 0 passage\ninput 1 right\ninput 3 none";
    let timeline = timeline_at(scene, 6);
    assert_eq!(timeline.simulation().world().board_index(), 1);
    let entries = history(&timeline, cell(1, 0));
    assert!(entries.is_empty(), "{entries:?}");
}
