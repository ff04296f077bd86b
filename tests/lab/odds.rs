use tickscope::games::parse;
use tickscope::lab::odds::{Extras, Outcome, Plan, Stopped, Summary, Tally};

use crate::support::run;
use crate::{FUSE, SPARK};

const EVERYTHING: Extras = Extras { over_time: true, heat_map: true };

pub fn tally(scene: &str, ticks: u32, seeds: impl Iterator<Item = u32>) -> Tally {
    let plan = Plan::new(parse(scene).unwrap(), ticks, EVERYTHING).unwrap();
    let mut tally = Tally::new(plan.clone());
    seeds.for_each(|seed| tally.add(seed, plan.run(seed)));
    tally
}

/// As if each of these were the count of Space at the end of a run, from seed 1 on.
fn summary_of(values: impl IntoIterator<Item = i32>) -> Summary {
    let mut tally = tally("game megazeux\nsize 1 1", 0, 0..0);
    for (seed, value) in (1..).zip(values) {
        tally
            .add(seed, Ok(Outcome { readings: vec![value], cells: vec![0], ..Outcome::default() }));
    }
    tally.report().counts.get("space").unwrap().clone()
}

/// A hundred Fires, each of which can reach only a Tree of its own, for one tick.
#[test]
fn measured_runs_recover_the_documented_chance_and_the_engines() {
    let rows = "T^.T^.T^.T^.T^.T^.T^.T^.T^.T^\n.\n".repeat(10);
    let chance_interval = |rules| {
        let scene = format!(
            "game megazeux\nset fire-rules {rules}\nlegend T tree\nlegend ^ fire\nboard\n{rows}end"
        );
        let report = tally(&scene, 1, 1..=2000).report();
        let [low, high] = report.counts.get("tree").unwrap().ci95.unwrap();
        (1.0 - high / 100.0)..=(1.0 - low / 100.0)
    };
    let (documented, engine) = (chance_interval("documented"), chance_interval("2.93"));
    assert!(
        documented.contains(&(1.0 / 32.0)) && !documented.contains(&(9.0 / 256.0)),
        "{documented:?}"
    );
    assert!(engine.contains(&(9.0 / 256.0)) && !engine.contains(&(1.0 / 32.0)), "{engine:?}");
}

#[test]
fn the_figures_are_those_of_a_textbook_sample() {
    let summary = summary_of([2, 4, 4, 4, 5, 5, 7, 9]);
    let [low, high] = summary.ci95.unwrap();
    assert_eq!((summary.mean, summary.min, summary.median, summary.max), (5.0, 2, 4, 9));
    assert!((summary.sd - (32.0_f64 / 7.0).sqrt()).abs() < 1e-12);
    assert!((low - 3.2125).abs() < 1e-3 && (high - 6.7875).abs() < 1e-3, "{low} to {high}");
    assert_eq!(summary_of([3]).ci95, None);
}

#[test]
fn the_interval_uses_students_t() {
    for (runs, t) in [(2, 12.706), (11, 2.228), (31, 2.042), (121, 1.980), (1001, 1.962)] {
        let Summary { mean, ci95, sd, .. } = summary_of(1..=runs);
        let used = (ci95.unwrap()[1] - mean) * f64::from(runs).sqrt() / sd;
        assert!((used - t).abs() < 1e-3, "{used} for {runs} runs");
    }
}

#[test]
fn many_different_values_share_bins_and_still_fall_in_the_right_bars() {
    let value = |seed: u32| (seed * 7919 % 20_011) as i32 - 5000;
    let Summary { histogram, median, .. } = summary_of((1..=20_011).map(value));
    assert!(histogram.len() <= 24 && (median - 5005).abs() <= 32, "{median}");
    for bar in histogram {
        let mut seeds =
            (1..=20_011).filter(|&seed| (bar.from..=bar.to).contains(&value(seed).into()));
        assert_eq!((bar.runs as usize, bar.seed), (seeds.clone().count(), seeds.next()));
    }
}

#[test]
fn a_bars_seed_gives_a_run_that_ends_in_that_bar() {
    let report = tally(SPARK, 20, 1..=100).report();
    let bars = &report.counts.get("tree").unwrap().histogram;
    assert_eq!(bars.len(), 2);
    for bar in bars {
        let trees = run(&format!("{SPARK}seed {}", bar.seed.unwrap()), 20).count("tree");
        assert_eq!(trees as i64, bar.from);
    }
}

#[test]
fn the_order_of_the_runs_makes_no_difference() {
    let [one, other] = [tally(SPARK, 90, 1..=200), tally(SPARK, 90, (1..=200).rev())];
    assert!(one.report().counts.get("floor").is_some_and(|floor| floor.min == 0 && floor.max > 0));
    assert_eq!(one.report(), other.report());
    assert_eq!(one.over_time(None), other.over_time(None));
}

#[test]
fn the_heat_map_and_counts_over_time_follow_a_certain_fire() {
    let tally = tally(FUSE, 2, 1..=5);
    let tree = tally.plan().catalogue().element("tree").unwrap().id;
    assert_eq!(tally.heat_map(tree).rows, [[1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]]);
    let samples = tally.over_time(Some("tree"));
    let means = samples.iter().map(|at| (at.tick, at.counts.get("tree").unwrap().mean));
    assert_eq!(means.collect::<Vec<_>>(), [(0, 4.0), (1, 3.0), (2, 2.0)]);
    assert_eq!(tally.report().player.get("health").unwrap().mean, 100.0);
}

#[test]
fn a_large_boards_heat_map_is_bounded_and_lies_around_the_view() {
    let tally = tally("game megazeux\nsize 2000 30\nput 1990 5 player", 0, 1..=1);
    let area = tally.heat_map(0).area;
    assert_eq!((area.width, area.height, area.right()), (512, 30, 2000));
}

#[test]
fn stopped_runs_are_counted_apart_and_the_lowest_seeds_are_named() {
    let mut tally = tally(FUSE, 1, 1..=3);
    for seed in (4..=40).rev() {
        tally.add(
            seed,
            Err(Stopped { seed, tick: 1, cause: "a hang".into(), ..Stopped::default() }),
        );
    }
    let report = tally.report();
    assert_eq!((report.runs, report.stopped.runs), (3, 37));
    assert!(report.stopped.first.iter().map(|stop| stop.seed).eq(4..14));
}
