//! Each tool, on Spelunky's loose things.

use tickscope::engine::Timeline;
use tickscope::lab::compare::Differences;
use tickscope::lab::marks::Marks;
use tickscope::lab::watch::Condition;
use tickscope::lab::why::EntryKind;
use tickscope::ruleset::Subject;

use crate::compare::first_difference;
use crate::marks::caught_up;
use crate::odds::tally;
use crate::support::run;
use crate::timeline_at;
use crate::watch::until;
use crate::why::history;

/// A bone falls on a Snake, which stands in a pit of its own width.
const DROP: &str = "game spelunky
legend # block
legend b fish-bone
legend s snake
board
.b...
.....
.....
#s#.@
#####
end
";

fn the(timeline: &Timeline, name: &str) -> Subject {
    let simulation = timeline.simulation();
    let element = simulation.catalogue().element(name).unwrap().id;
    let things = simulation.world().loose_things();
    Subject::Thing(things.iter().find(|thing| thing.element == element).unwrap().id)
}

#[test]
fn a_thing_that_is_gone_still_has_its_history() {
    let bone = the(&timeline_at(DROP, 0), "fish-bone");
    let timeline = timeline_at(DROP, 400);
    assert_eq!(timeline.simulation().count("fish-bone"), 0);
    let entries = history(&timeline, bone);
    assert!(entries.iter().any(|entry| entry.sentence.contains("strikes the nearest monster")));
    assert_eq!(entries.last().unwrap().sentence, "The scene starts with this Fish Bone.");
}

#[test]
fn the_bone_too_slow_to_hurt_says_so() {
    let timeline = timeline_at(&format!("{DROP}set bone-hit-speed 12"), 60);
    let entries = history(&timeline, the(&timeline, "fish-bone"));
    let slow = entries.iter().find(|entry| entry.sentence.contains("too slow to hurt"));
    assert_eq!(slow.map(|entry| entry.kind), Some(EntryKind::Refusal), "{entries:#?}");
}

#[test]
fn a_things_history_begins_with_the_edit_that_made_it() {
    let edits = "at 200 set bone-gravity 1\nat 300 put 3 0 rock\nat 301 put 4 0 jar";
    let timeline = timeline_at(&format!("{DROP}{edits}"), 340);
    let entries = history(&timeline, the(&timeline, "rock"));
    assert_eq!(entries.last().unwrap().sentence, "An edit put Rock at 3, 0.");
    assert!(entries.iter().all(|entry| !entry.sentence.contains("Jar")));
}

#[test]
fn the_strike_is_waited_for_and_marked() {
    let (strike, _) = until(DROP, |id| Condition::Gone(id("fish-bone")));
    assert_eq!([strike - 1, strike].map(|tick| run(DROP, tick).count("fish-bone")), [1, 0]);
    let snake = the(&timeline_at(DROP, 0), "snake");
    assert_eq!(until(DROP, |_| Condition::Changes(snake)).0, strike);
    let marks = caught_up(&mut Marks::default(), &timeline_at(DROP, 60));
    assert!(
        marks.iter().any(|mark| mark.tick == strike && mark.text.contains("Fish Bone is gone"))
    );
    assert!(until(&format!("{DROP}at 50 put 4 3 snake"), |_| Condition::Hurt).0 > 50);
}

#[test]
fn another_gravity_moves_a_thing_and_no_cell() {
    let heavy = format!("{DROP}set bone-gravity 1.5");
    let first = first_difference(DROP, &heavy);
    assert!(first.any.is_some() && first.any < first.plain, "speed, then place: {first:?}");
    let expected = Differences { things: 1, ..Differences::default() };
    assert_eq!(Differences::between(&run(DROP, 6), &run(&heavy, 6)), expected);
}

#[test]
fn a_heat_map_shows_where_a_thing_comes_to_rest() {
    let tally = tally(&format!("{DROP}put 3 0 rock"), 90, 1..=10);
    let rock = tally.plan().catalogue().element("rock").unwrap().id;
    assert_eq!(tally.heat_map(rock).rows[3], [0.0, 0.0, 0.0, 1.0, 0.0]);
    assert_eq!(tally.report().counts.get("snake").unwrap().max, 0);
}

#[test]
fn a_species_number_can_be_compared_and_is_marked() {
    let tough = format!("{DROP}set snake-hit-points 2");
    assert_eq!(first_difference(DROP, &tough).any, Some(0));
    assert_eq!([DROP, &tough].map(|scene| run(scene, 60).count("snake")), [0, 1]);
    assert!(run(&tough, 0).rules_warning().unwrap().contains("(the game has 1)"));
    assert_eq!(run(&format!("{DROP}set snake-hit-points 1"), 0).rules_warning(), None);
}
