//! Whether the runs that odds make are a fair sample.

use serde_json::Value;
use tickscope::games::parse;
use tickscope::ruleset::Log;

use crate::command::odds;
use crate::odds::tally;
use crate::support::{run, start};

const RUNS: u32 = 200;
/// It hurts the player if it has a turn in the first three ticks, of the six that it may wait.
const BOMB: &str = "game zzt\nsize 9 3\nput 0 0 player\nput 2 1 bomb p1 2\n";

/// Each flip comes up in about half of the runs: within 5 standard deviations.
fn is_fair(shares: &[f64]) -> bool {
    assert!(shares.len() >= 300, "{} flips", shares.len());
    shares.iter().all(|share| (share - 0.5).abs() < 2.5 / f64::from(RUNS).sqrt())
}

fn shares(flips: impl Fn(u32) -> Vec<bool>) -> Vec<f64> {
    let runs: Vec<Vec<bool>> = (1..=RUNS).map(flips).collect();
    let heads = |flip: usize| runs.iter().filter(|run| run[flip]).count() as f64;
    (0..runs[0].len()).map(|flip| heads(flip) / f64::from(RUNS)).collect()
}

/// Turbo Pascal's generator, rolling 2.
fn zzt_flips(mut state: u32) -> Vec<bool> {
    let flip = |_| {
        state = state.wrapping_mul(134_775_813).wrapping_add(1);
        (state >> 16).is_multiple_of(2)
    };
    (0..5000).map(flip).collect()
}

#[test]
fn zzts_drawn_seeds_are_fair_where_seeds_one_to_n_are_not() {
    let tally = tally(BOMB, 0, 0..0);
    assert!(!is_fair(&shares(zzt_flips)));
    assert!(is_fair(&shares(|run| zzt_flips(tally.plan().draw().seed(run)))));
}

#[test]
fn zzts_flip_1416_comes_up_in_about_half_of_the_runs() {
    let scene = "game zzt\nsize 3 3\nput 0 2 player\nput 1 0 solid\nput 1 1 object cycle 1 script a
script a\n#if blocked rndns give score 1\n/i\n#restart\nend\nat 1415 set score 0";
    let report = tally(scene, 1416, 1..=60).report();
    assert!((0.3..0.7).contains(&report.player.get("score").unwrap().mean));
}

#[test]
fn megazeuxs_seeds_one_to_n_are_fair() {
    let rows = format!("{}\n.\n", "T^.".repeat(30)).repeat(25);
    let scene = format!(
        "game megazeux\nset fire-rules documented\nset fire-spread-chance 128
legend T tree\nlegend ^ fire\nboard\n{rows}end"
    );
    let tally = tally(&scene, 1, 1..=RUNS);
    let heat = tally.heat_map(tally.plan().catalogue().element("tree").unwrap().id).rows;
    let trees = heat.iter().step_by(2).flat_map(|row| row.iter().step_by(3));
    assert_eq!(tally.plan().draw().seed(7), 7);
    assert!(is_fair(&trees.copied().collect::<Vec<_>>()));
}

#[test]
fn spelunkys_seeds_one_to_n_are_fair() {
    let snakes = "rect 0 0 20 1 snake\n".repeat(15);
    let ways = |seed| {
        let mut log = Log::keeping(usize::MAX, None);
        start(&format!("game spelunky\nseed {seed}\nsize 20 2\nrect 0 1 20 1 block\n{snakes}"))
            .tick_logged(&mut log)
            .unwrap();
        let sentences = log.into_events().into_iter().map(|event| event.sentence());
        let ways = sentences.filter(|text| text.ends_with("left.") || text.ends_with("right."));
        ways.take(300).map(|text| text.ends_with("left.")).collect()
    };
    assert!(is_fair(&shares(ways)));
}

#[test]
fn zzts_counter_is_drawn_unless_the_scene_sets_it() {
    let health =
        |scene: &str| tally(scene, 3, 1..=RUNS).report().player.get("health").unwrap().mean;
    assert!((94.0..96.0).contains(&health(BOMB)));
    assert_eq!(health(&format!("{BOMB}set counter 0")), 90.0);
    assert_eq!(health(&format!("{BOMB}set counter 1")), 100.0);
}

#[test]
fn the_command_reports_what_opens_a_drawn_run() {
    let report: Value =
        serde_json::from_slice(&odds(BOMB, "--seeds 30 --ticks 3 --json").stdout).unwrap();
    let text = String::from_utf8(odds(BOMB, "--seeds 30 --ticks 3").stdout).unwrap();
    assert!(text.starts_with("30 drawn seeds, each with its own counter\n"), "{text}");
    let bars = report["player"]["health"]["histogram"].as_array().unwrap();
    for bar in [&bars[0], &bars[10]] {
        let (health, seed, counter) = (&bar["from"], &bar["seed"], &bar["set"]["counter"]);
        let opened = run(&format!("{BOMB}seed {seed}\nset counter {counter}"), 3);
        assert_eq!(opened.setting("health").whole(), health.as_i64().unwrap() as i32);
        assert!(
            text.contains(&format!("counter health {health}: seed {seed}, counter {counter}\n"))
        );
    }
}

#[test]
fn opening_a_run_does_not_fix_its_counter_for_later_odds() {
    let (tally, mut scene) = (tally(BOMB, 0, 0..0), parse(BOMB).unwrap());
    tally.plan().draw().apply(&mut scene, 5);
    tally.plan().draw().withdraw(&mut scene);
    let mut reseeded = parse(BOMB).unwrap();
    reseeded.set_seed(5);
    assert_eq!(scene, reseeded);
}
