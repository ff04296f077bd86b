//! The odds of claims, claims that state odds, sweeps, and finding seeds.

use serde_json::json;
use tickscope::games::parse;
use tickscope::lab::claims::{Checker, Stated, check, judge, judge_all};
use tickscope::lab::find::Finder;
use tickscope::lab::odds::Share;
use tickscope::link::Link;
use tickscope::text::print;

use crate::command::{command, odds, parsed, printed};
use crate::support::{run, start};
use crate::{FUSE, SPARK};

/// Those of seeds 1 to 40 in which the Tree has caught by a tick.
fn burnt_by(tick: u32) -> Vec<u32> {
    (1..=40).filter(|seed| run(&format!("{SPARK}seed {seed}"), tick).count("tree") == 0).collect()
}

#[test]
fn find_prints_the_seeds_in_which_all_claims_hold_on_any_number_of_threads() {
    let link = Link::to(&start(&format!("{SPARK}expect 25 count tree 0\nexpect 8 count tree 1")));
    let mut late = burnt_by(25);
    late.retain(|seed| !burnt_by(8).contains(seed));
    assert!(late.len() > 2);
    for threads in [1, 5] {
        let found = parsed(command("find", &link, "--seeds 40 --json", threads));
        assert_eq!(found, json!({ "seeds": late }));
    }
    let lines = printed(command("find", &link, "--seeds 40", 2));
    assert_eq!(Vec::from_iter(lines.lines().map(|line| line.parse::<u32>().unwrap())), late);
}

#[test]
fn find_leaves_a_seed_at_its_first_failed_claim() {
    let stops_in_tick_1 = "game megazeux\nsize 2 1\nput 0 0 bullet direction east under ricochet
put 1 0 ricochet\nexpect 3 count tree 0";
    let verdict = |trees| {
        let scene = parse(&format!("{stops_in_tick_1}\nexpect 0 count tree {trees}")).unwrap();
        Finder::new(scene, None).unwrap().accepts(1)
    };
    assert_eq!([verdict(0), verdict(1)], [None, Some(false)]);
}

#[test]
fn find_exits_with_1_for_no_seed_and_with_2_for_no_claim() {
    let status = |claim| {
        command("find", &Link::to(&start(&format!("{SPARK}{claim}"))), "--seeds 5", 1).status.code()
    };
    assert_eq!([status("expect 1 count tree 9"), status("")], [Some(1), Some(2)]);
}

#[test]
fn odds_give_each_claims_share_and_the_ticks_until_one_holds() {
    let scene = format!("{SPARK}expect 25 count tree 0\nexpect 99 count tree 0");
    let report = parsed(odds(&scene, "--seeds 40 --ticks 30 --json --until count_tree_0"));
    let [own, asked] = &report["claims"].as_array().unwrap()[..] else { panic!("{report}") };
    assert_eq!([&own["line"], &own["held"], &own["seeds"]], [5, burnt_by(25).len(), 40]);
    assert_eq!([&asked["held"], &report["until"]["held"]], [burnt_by(30).len(); 2]);
    let soonest = (0..).find(|&tick| !burnt_by(tick).is_empty()).unwrap();
    assert_eq!(report["until"]["ticks"]["min"], soonest);
}

#[test]
fn a_share_has_wilsons_interval() {
    let rounded = |held, seeds| Share::new(held, seeds).ci95.map(|end| (end * 1e4).round());
    assert_eq!(rounded(81, 263), [2553.0, 3662.0]);
    assert_eq!(rounded(0, 20), [0.0, 1611.0]);
}

#[test]
fn an_interval_for_a_count_stays_above_zero() {
    let scene = format!("{SPARK}set fire-spread-chance 80");
    let report = parsed(odds(&scene, "--seeds 4 --ticks 3 --json"));
    let tree = &report["counts"]["tree"];
    assert!(tree["max"] == 1 && tree["min"] == 0, "{tree}");
    assert_eq!(tree["ci95"][0], 0.0);
}

#[test]
fn a_claim_can_state_a_chance() {
    let percent = burnt_by(25).len() as f64 * 2.5;
    let verdict = |low: f64, high: f64| {
        let line = format!("expect 25 count tree 0 in {low} to {high} percent of 40 seeds\n");
        let scene = parse(&format!("{SPARK}{line}")).unwrap();
        assert!(print(&scene).ends_with(&line));
        let mut sliced = Checker::new(scene.clone()).unwrap();
        while !sliced.advance(1) {}
        assert_eq!(sliced.verdicts(), check(scene).unwrap());
        sliced.verdicts()[0].met
    };
    assert!(verdict(percent, percent));
    assert!(!verdict(percent + 0.5, 100.0) && !verdict(0.0, percent - 0.5));
}

#[test]
fn a_wrong_claim_is_told_its_spelling() {
    for (claim, cause) in [
        ("count tree at most 3", "at-least or at-most"),
        ("count tree > 3", "at-least or at-most"),
        ("count tree 0 in 60 to 50 percent of 9 seeds", "from 60 to 100"),
        ("count tree 0 in 50 percent of 9 seeds", "in A to B percent"),
        ("cell 9 9 tree in 0 to 5 percent of 9 seeds", "outside the board"),
        ("count tree 0 in 1 to 2 percent of 100000 seeds", "ticks to test"),
    ] {
        let error = parse(&format!("{SPARK}expect 5000 {claim}")).and_then(check).unwrap_err();
        assert!(error.line == 5 && error.cause.contains(cause), "{claim}: {error}");
    }
    assert!(parse(&format!("{SPARK}expect 1 message Rich in seeds")).is_ok());
}

#[test]
fn a_sweep_gives_the_odds_for_each_value() {
    let scene = format!("{FUSE}expect 4 count tree 0");
    let report = parsed(odds(&scene, "--seeds 5 --json --sweep fire-spread-chance 0 256"));
    let all = report["odds"].as_array().unwrap();
    let point = |index: usize| json!([all[index]["value"], all[index]["claims"][0]["held"]]);
    assert_eq!((all.len(), point(0), point(10)), (11, json!([0.0, 0]), json!([256.0, 5])));
}

#[test]
fn every_form_of_the_odds_names_changed_rules() {
    let clause = "is 256 (the game has 9)";
    assert!(printed(odds(FUSE, "--seeds 1 --ticks 1")).lines().next().unwrap().contains(clause));
    assert!(parsed(odds(FUSE, "--seeds 1 --ticks 1 --json"))["changed_rules"][0].is_string());
    let warnings = odds(FUSE, "--seeds 1 --ticks 1 --csv").stderr;
    assert!(String::from_utf8(warnings).unwrap().contains(clause));
}

#[test]
fn claims_that_are_judged_together_get_the_verdicts_that_each_gets_alone() {
    let board = "game megazeux\nsize 5 1\nfill tree\nput 1 0 tree color 2\nput 4 0 fire stage 3";
    let wrong = "some tree color 1/some tree color 2/some gem/some fire stage 4/count tree 3";
    let wrong: String = wrong.split('/').map(|claim| format!("\nexpect 0 {claim}")).collect();
    for scene in crate::gallery().into_iter().chain([format!("{board}{wrong}")]) {
        let simulation = start(&scene);
        let stated = Stated::all(simulation.scene());
        let claims: Vec<_> = stated.iter().map(|stated| &stated.claim).collect();
        let alone = Vec::from_iter(claims.iter().map(|claim| judge(&simulation, claim)));
        assert_eq!(judge_all(&simulation, &claims), alone, "{scene}");
    }
}

#[test]
fn a_setting_that_changes_at_a_claims_own_tick_gets_a_hint() {
    let lines = "at 4 set fire-burns-trees off\nexpect 4 count tree 0\nexpect 5 count tree 0";
    let verdicts = check(parse(&format!("{FUSE}{lines}")).unwrap()).unwrap();
    let hints = Vec::from_iter(verdicts.iter().map(|it| (it.met, it.hint.as_deref())));
    let hint = "\"Fire burns trees\" is changed here, so it acts from tick 5.";
    assert_eq!(hints, [(true, Some(hint)), (true, None)]);
}

#[test]
fn runs_that_stop_are_counted_by_find_and_in_every_form_of_the_odds() {
    let scene = "game megazeux\nsize 2 1\nput 0 0 bullet direction east under ricochet
put 1 0 ricochet\nexpect 3 count tree 0";
    let found = command("find", &Link::to(&start(scene)), "--seeds 4 --json", 2);
    assert_eq!(found.stdout, b"{\"seeds\":[],\"stopped\":4}\n");
    assert!(String::from_utf8(found.stderr).unwrap().contains("4 of 4 runs stopped"));
    for (options, line) in [
        ("", "stopped runs 3 4 of 4"),
        ("--csv", "3,stopped,runs,4,1,"),
        ("--sweep fire-damage 1 2", "stopped runs 2 3 4 of 4"),
    ] {
        let text = String::from_utf8(odds(scene, &format!("--seeds 4 {options}")).stdout).unwrap();
        assert!(Vec::from_iter(text.split_whitespace()).join(" ").contains(line), "{text}");
    }
}

#[test]
fn a_scene_with_written_rules_has_odds_and_seeds_to_find() {
    let scene = "game sandbox\nsize 1 1\nelement a\nwhen chance 1 in 2, vanish\nend\nfill a
expect 1 count a 0";
    let gone = (1..=30).filter(|seed| run(&format!("{scene}\nseed {seed}"), 1).count("a") == 0);
    let gone: Vec<u32> = gone.collect();
    assert!((5..25).contains(&gone.len()));
    assert_eq!(parsed(odds(scene, "--seeds 30 --json"))["claims"][0]["held"], gone.len());
    let found = parsed(command("find", &Link::to(&start(scene)), "--seeds 30 --json", 2));
    assert_eq!(found, json!({ "seeds": gone }));
}
