//! Why nothing happened to a cell or a thing.

use tickscope::engine::Timeline;
use tickscope::lab::why::{Reason, Reasons};
use tickscope::ruleset::{Subject, Xorshift};

use crate::support::project_path;
use crate::{FUSE, SPARK, cell, gallery, timeline_at};

/// Read in the smallest slices.
fn reasons(timeline: &Timeline, subject: Subject) -> Vec<Reason> {
    let mut reasons = Reasons::new(timeline, subject);
    while !reasons.advance(1) {}
    reasons.found().to_vec()
}

fn sentences(scene: &str, tick: u32, subject: Subject) -> Vec<String> {
    let found = reasons(&timeline_at(scene, tick), subject);
    found.into_iter().map(|reason| reason.entry.sentence).collect()
}

#[track_caller]
fn assert_tells(scene: &str, tick: u32, subject: Subject, words: &str) {
    let told = sentences(scene, tick, subject);
    assert!(told.iter().any(|sentence| sentence.contains(words)), "{words}\n{told:#?}\n{scene}");
}

#[test]
fn a_tree_stands_for_lack_of_fire_for_a_roll_or_for_a_setting() {
    let mut dice = Xorshift::new(1);
    let [_, roll] = [256; 2].map(|sides| dice.below(sides));
    assert_eq!(sentences(FUSE, 1, cell(0, 0)), ["No Fire was beside this Tree."]);
    assert_eq!(
        sentences(&format!("{SPARK}set fire-rules documented"), 1, cell(0, 0)),
        [format!("The Fire to the east rolled {roll} of 256, and needed less than 8.")]
    );
    assert_eq!(
        sentences(&format!("{SPARK}set fire-burns-trees off"), 1, cell(0, 0)),
        ["No Fire can light this Tree: Fire burns trees is off."]
    );
    assert_eq!(
        sentences(SPARK, 1, cell(1, 0)),
        [format!("This Fire rolled {roll} of 256, and needed exactly 1 to burn out.")]
    );
}

#[test]
fn the_forests_tree_has_a_reason_for_each_of_its_sixty_ticks() {
    let scene = std::fs::read_to_string(project_path("scenes/megazeux/forest-fire.scene")).unwrap();
    let found = reasons(&timeline_at(&scene, 60), cell(10, 2));
    assert_eq!(found[0].last_tick, 60);
    let south =
        found.iter().find(|it| it.entry.sentence.starts_with("The Fire to the south rolled"));
    assert_eq!(south.unwrap().first_tick, 1, "{found:#?}");
    assert!(found.iter().map(|reason| reason.ticks).sum::<u32>() >= 60);
}

#[test]
fn reasons_are_counted_by_tick_and_end_with_a_change() {
    let scene = format!("{FUSE}set fire-burns-trees off\nat 5 set fire-burns-trees on");
    let spans = |tick| {
        let found = reasons(&timeline_at(&scene, tick), cell(0, 0));
        Vec::from_iter(found.iter().map(|it| (it.first_tick, it.last_tick, it.ticks)))
    };
    assert_eq!(spans(0), []);
    assert_eq!(spans(8), [(6, 8, 3), (1, 5, 5)], "a switch acts from the tick after its own");
    assert_eq!(spans(9), [], "it has just caught");
    assert_eq!(spans(3000)[0], (2001, 3000, 1000));
}

#[test]
fn megazeux_tells_of_corners_covers_blasts_slime_and_turns() {
    for (lines, tick, words) in [
        ("put 0 0 tree\nput 1 1 fire", 1, "one at a corner does not reach it"),
        ("put 0 0 tree\nput 1 0 boulder under fire", 1, "lay under the Boulder"),
        ("put 0 0 tree\nput 1 0 fire under ice", 1, "lay on Ice, and went out"),
        ("put 0 0 normal\nput 1 0 fire", 1, "it is not brown"),
        ("put 0 0 player\nput 1 0 fire\nset fire-rules documented", 1, "only a player who stands"),
        ("put 0 0 gem\nput 3 0 explosion size 2", 9, "Explosion to the east had grown as far"),
        ("put 0 0 solid\nput 3 0 bomb", 1, "withstands explosions"),
        ("put 1 0 slime delay 3", 4, "The Slime to the east had counted 1, and spreads at 7."),
        ("put 0 0 gem\nput 3 1 player", 1, "The player did not touch this Gem."),
        ("put 0 0 lit-bomb", 1, "only in every other tick"),
        ("put 0 0 tree\nput 3 1 player\nset freeze-time 9", 1, "Time is frozen"),
        ("put 0 0 tree", 1, "Nothing acted on this Tree."),
    ] {
        assert_tells(&format!("game megazeux\nsize 4 2\n{lines}"), tick, cell(0, 0), words);
    }
}

#[test]
fn zzt_tells_why_no_blast_came_and_why_no_turn_did() {
    for (lines, words) in [
        ("put 0 0 gem\nput 8 0 bomb p1 2", "dx² + 2·dy² is 64, and must be below 50."),
        ("put 0 0 gem\nput 7 0 bomb", "The Bomb at 7, 0 would reach this Gem, but is not lit."),
        ("put 0 0 gem\nput 7 0 bomb p1 9", "its P1 was 9, and it explodes at 1."),
        ("put 0 0 gem\nput 7 0 bomb p1 9 cycle 0", "but its cycle is 0."),
        ("put 0 0 gem\nput 1 0 bomb\nput 7 0 bomb p1 9", "The Bomb at 7, 0"),
        ("put 0 0 solid\nput 7 0 bomb", "not destructible"),
        ("put 0 0 bomb\nput 7 0 bomb p1 9", "only a touch does"),
        ("put 0 0 lion cycle 0", "This Lion's cycle is 0"),
        ("put 0 0 lion cycle 7\nset counter 3", "this tick was not its turn"),
        ("put 1 0 slime p2 5", "spreads in its turn after 5"),
        ("put 0 0 key\nput 9 1 player", "The player did not touch this Key."),
    ] {
        assert_tells(&format!("game zzt\nsize 10 2\n{lines}"), 1, cell(0, 0), words);
    }
}

fn first(timeline: &Timeline, name: &str) -> Subject {
    let simulation = timeline.simulation();
    let id = simulation.catalogue().element(name).unwrap().id;
    let things = simulation.world().loose_things();
    Subject::Thing(things.iter().find(|thing| thing.element == id).unwrap().id)
}

#[test]
fn spelunky_tells_a_near_miss_at_its_closest_and_to_both_sides() {
    let scene = "game spelunky\nsize 12 4\nput 4 3 snake\nput 1 2 rock vx 8 vy -3";
    let timeline = timeline_at(scene, 0);
    let (snake, rock) = (first(&timeline, "snake"), first(&timeline, "rock"));
    let gap_at = |tick, subject, start: &str| {
        let told = sentences(scene, tick, subject);
        let rest = told.iter().find_map(|sentence| sentence.strip_prefix(start))?;
        rest.split(' ').next()?.parse::<u32>().ok()
    };
    let gaps = Vec::from_iter(
        (1..=12).filter_map(|at| gap_at(at, snake, "The Rock missed this Snake by ")),
    );
    assert!(gaps.len() > 5 && gaps.is_sorted_by(|one, next| one >= next), "{gaps:?}");
    assert!(gaps.first() > gaps.last());
    assert_eq!(gap_at(12, rock, "This Rock missed the Snake by "), gaps.last().copied());
}

#[test]
fn spelunky_tells_of_a_slow_touch_and_of_a_blast_that_fell_short() {
    let slow = "game spelunky\nsize 6 2\nput 2 1 snake\nput 2 1 rock vx 1";
    let snake = first(&timeline_at(slow, 0), "snake");
    assert_tells(slow, 1, snake, "The Rock touched this Snake too slowly");
    let blast = "game spelunky\nsize 8 3\nput 1 1 explosion\nput 4 1 block";
    assert_tells(blast, 20, cell(4, 1), "The Explosion missed this Block by ");
}

const EMBER: &str = "size 5 1\nelement log\nend\nput 0 0 log\nput 4 0 log\nelement ember";

#[test]
fn a_written_rule_names_the_condition_that_failed_in_every_game_with_a_grid() {
    let roll = "when chance 0 in 256, turn each log in sides into ember";
    for game in ["sandbox", "megazeux", "zzt"] {
        for (rule, x, words) in [
            (roll, 0, "Line 8 did not fire for the Ember at 1, 0: “chance 0 in 256” did not hold"),
            (roll, 4, "Line 8 could not reach this Log: no Ember was in place for “turn each log"),
            ("when some log in sides and tick is 9, turn it into ember", 0, "“tick is 9” did not"),
            ("turn each log in east up-to 3 into ember if tick is 9", 4, "skipped an action"),
            (
                "when tick is 1, roll 2\notherwise turn each log anywhere into ember",
                4,
                "line 8 fired",
            ),
            ("acts every 3\nturn each log in sides into ember", 0, "ticks that 3 divides"),
            ("on click, turn each log in sides into ember", 0, "waits for “click”"),
            ("on click, vanish", 1, "Line 8 did not run for the Ember at 1, 0: it waits for"),
            ("when some ember in sides, vanish", 1, "did not hold, since there was none"),
        ] {
            let scene = format!("game {game}\n{EMBER}\n{rule}\nend\nput 1 0 ember");
            assert_tells(&scene, 1, cell(x, 0), words);
        }
    }
}

#[test]
fn a_rule_in_place_of_the_games_is_explained_in_place_of_it() {
    let scene = format!("{SPARK}change fire instead\nturn each tree in corners into fire\nend");
    let [only] = &reasons(&timeline_at(&scene, 1), cell(0, 0))[..] else {
        panic!("not one reason")
    };
    assert_eq!(only.entry.line, Some(6));
    assert!(only.entry.sentence.contains("no Fire was in place"), "{only:?}");
}

#[test]
fn in_every_gallery_scene_what_stayed_as_it_was_has_a_reason() {
    use tickscope::lab::why::EntryKind::{Change, Edit, Hurt, Move};
    for scene in gallery() {
        let [before, timeline] = [2, 3].map(|tick| timeline_at(&scene, tick));
        let world = timeline.simulation().world();
        let step = world.size().area() as usize / 5 + 1;
        let cells = world.size().bounds().points().step_by(step).filter(|&at| {
            let earlier = before.simulation().world();
            earlier.board_index() == world.board_index()
                && earlier.element_at(at) == world.element_at(at)
        });
        let things = before.simulation().world().loose_things().into_iter().take(3);
        let things =
            things.map(|it| Subject::Thing(it.id)).filter(|&it| world.inspect(it).is_some());
        for subject in cells.map(Subject::Cell).chain(things) {
            let found = reasons(&timeline, subject);
            let has_changed = || {
                let history = crate::why::history(&timeline, subject);
                history
                    .iter()
                    .any(|it| it.tick >= 2 && matches!(it.kind, Change | Edit | Hurt | Move))
            };
            let is_told = found.first().is_some_and(|reason| reason.last_tick == 3);
            assert!(is_told || has_changed(), "{subject:?} in\n{scene}");
        }
    }
}

#[test]
fn an_objects_reason_quotes_the_line_whose_condition_failed() {
    let scene = "game zzt\nsize 3 1\nscript guard\n@guard\n#if open #die\n#end\nend
put 0 0 object script guard cycle 1";
    let found = reasons(&timeline_at(scene, 3), cell(0, 0));
    assert!(found[0].entry.sentence.contains("has stopped"), "{found:#?}");
    let test = found.iter().find(|reason| reason.entry.sentence.contains("false"));
    assert_eq!(test.unwrap().entry.by.as_ref().unwrap().text, "#if open #die");
}
