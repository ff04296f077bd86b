use tickscope::geometry::Point;
use tickscope::lab::claims::judge;
use tickscope::lab::proposals::true_claims;
use tickscope::ruleset::Subject;
use tickscope::text::{parse_claim, print, write_claim};

use crate::{FUSE, cell, gallery, timeline_at};

#[test]
fn claims_about_the_selection_come_first_and_a_count_of_none_is_offered() {
    let timeline = timeline_at(FUSE, 4);
    let simulation = timeline.simulation();
    let claims = true_claims(simulation, Some(cell(0, 0)));
    let words: Vec<_> =
        claims.iter().map(|claim| write_claim(simulation.catalogue(), claim)).collect();
    assert_eq!(words[..2], ["cell 0 0 fire", "cell 0 0 fire stage 0"]);
    for expected in ["count tree 0", "count fire 5", "counter health 100"] {
        assert!(words.iter().any(|claim| claim == expected), "{expected} in {words:?}");
    }
}

#[test]
fn in_every_gallery_scene_each_proposed_claim_reads_back_and_is_met() {
    for scene in gallery() {
        let timeline = timeline_at(&scene, 25);
        let (simulation, game) = (timeline.simulation(), timeline.simulation().catalogue());
        let loose = simulation.world().loose_things().pop().map(|thing| Subject::Thing(thing.id));
        let subject = loose.unwrap_or(Subject::Cell(Point::new(2, 2)));
        for claim in true_claims(simulation, Some(subject)) {
            let words = write_claim(game, &claim);
            let read = parse_claim(game, &words).unwrap_or_else(|error| panic!("{words}: {error}"));
            assert!(judge(simulation, &read).1, "{words} in\n{scene}");
        }
    }
}

#[test]
fn a_claim_is_removed_by_its_tick_and_its_words() {
    let claims = "expect 4 count tree 0\nexpect 4 count fire 5\nexpect 5 count tree 0\n";
    let mut timeline = timeline_at(&format!("{FUSE}{claims}"), 0);
    timeline.remove_claim(4, "count tree 0");
    assert!(
        print(timeline.scene()).ends_with("end\nexpect 4 count fire 5\nexpect 5 count tree 0\n")
    );
}
