use std::process::{Command, Output};

use serde_json::{Value, json};
use tickscope::link::Link;

use crate::support::{run, start};
use crate::{FUSE, SPARK};

fn odds_of_link(link: &Link, options: &str, threads: u8) -> Output {
    command("odds", link, options, threads)
}

/// An underscore in the options stands for a space within one.
pub fn command(name: &str, link: &Link, options: &str, threads: u8) -> Output {
    Command::new(env!("CARGO_BIN_EXE_tickscope"))
        .args([name, &link.fragment()])
        .args(options.split_whitespace().map(|option| option.replace('_', " ")))
        .env("RAYON_NUM_THREADS", threads.to_string())
        .output()
        .unwrap()
}

pub fn odds(scene: &str, options: &str) -> Output {
    odds_of_link(&Link::to(&start(scene)), options, 2)
}

pub fn printed(output: Output) -> String {
    let warnings = String::from_utf8_lossy(&output.stderr);
    let is_quiet = warnings.lines().all(|line| line.contains("Not the game's rules"));
    assert!(output.status.success() && is_quiet, "{warnings}");
    String::from_utf8(output.stdout).unwrap()
}

pub fn parsed(output: Output) -> Value {
    serde_json::from_str(&printed(output)).unwrap()
}

#[test]
fn json_has_the_figures_of_seeds_one_to_n() {
    let report = parsed(odds(SPARK, "--seeds 40 --ticks 25 --json"));
    let trees = (1..=40).map(|seed| run(&format!("{SPARK}seed {seed}"), 25).count("tree"));
    let tree = &report["counts"]["tree"];
    assert_eq!(tree["mean"], trees.sum::<u64>() as f64 / 40.0);
    assert_eq!([&tree["min"], &tree["max"], &report["seeds"], &report["runs"]], [0, 1, 40, 40]);
    assert_eq!(report["stopped"], json!({"runs": 0, "first": []}));
}

#[test]
fn the_output_does_not_depend_on_the_number_of_threads() {
    let link = Link::to(&start(SPARK));
    for extra in ["--over-time", "--heat-map fire"] {
        let options = format!("--seeds 300 --ticks 70 --json {extra}");
        let [one, many] = [1, 7].map(|threads| printed(odds_of_link(&link, &options, threads)));
        assert_eq!(one, many);
    }
}

#[test]
fn csv_has_a_line_for_each_count_and_counter() {
    let csv = printed(odds(FUSE, "--seeds 3 --ticks 4 --csv"));
    assert!(
        csv.starts_with("tick,kind,name,runs,mean,ci95_low,ci95_high,sd,min,p5,median,p95,max\n")
    );
    assert!(csv.contains("\n4,count,tree,3,0,0,0,0,0,0,0,0,0\n"), "an element that is gone: {csv}");
    assert!(csv.contains("\n4,counter,health,3,100,"));
    let over_time = printed(odds(FUSE, "--seeds 3 --ticks 4 --csv --over-time"));
    assert_eq!(over_time.matches(",count,tree,").count(), 5);
    let heat = printed(odds(FUSE, "--seeds 3 --ticks 3 --csv --heat-map tree"));
    assert!(heat.starts_with("x,y,share\n0,0,1\n1,0,0\n"), "{heat}");
}

#[test]
fn text_has_a_table_and_can_draw_the_heat_map() {
    let text = printed(odds(FUSE, "--seeds 3 --ticks 2 --heat-map Tree"));
    let line = text.lines().find(|line| line.starts_with("count tree")).unwrap();
    let words: Vec<_> = line.split_whitespace().collect();
    assert_eq!(words.join(" "), "count tree 2 2.0000 2.0000 to 2.0000 2 2 2");
    assert!(text.ends_with("\n##......\n"), "{text}");
}

#[test]
fn the_ticks_default_to_a_links_own_and_then_to_the_scenes_last() {
    let ticks = |link| parsed(odds_of_link(&link, "--seeds 1 --json", 1))["ticks"].clone();
    let scene = format!("{FUSE}expect 9 count tree 0");
    assert_eq!(ticks(Link::to(&run(&scene, 3))), 3);
    assert_eq!(ticks(Link::to(&start(&scene))), 9);
}

#[test]
fn it_is_an_error_when_every_run_stops() {
    let scene = "game megazeux\nsize 2 1\nput 0 0 bullet direction east under ricochet
put 1 0 ricochet";
    let Output { status, stdout, stderr } = odds(scene, "--seeds 3 --ticks 5 --json");
    let report: Value = serde_json::from_slice(&stdout).unwrap();
    assert_eq!([&report["runs"], &report["stopped"]["runs"]], [0, 3]);
    let error = String::from_utf8(stderr).unwrap();
    assert!(status.code() == Some(2) && error.contains("seed 1 in tick 1: "), "{error}");
}

#[test]
fn runs_that_stop_are_left_out_with_a_warning() {
    // Half the time, the Fire takes the Ricochet before the Bullet can bounce for ever.
    let scene = "game megazeux\nsize 2 2\nset fire-spread-chance 128\nset fire-burns-brown on
put 1 0 fire\nput 0 1 bullet direction east under ricochet\nput 1 1 ricochet color 6";
    let Output { status, stdout, stderr } = odds(scene, "--seeds 40 --ticks 1 --json");
    let report: Value = serde_json::from_slice(&stdout).unwrap();
    let stopped = report["stopped"]["runs"].as_u64().unwrap();
    assert!((1..40).contains(&stopped) && report["runs"] == 40 - stopped, "{report}");
    let warning = String::from_utf8(stderr).unwrap();
    assert!(status.success() && warning.contains(&format!("{stopped} of 40 runs stopped")));
}

#[test]
fn wrong_options_are_errors_that_name_their_cause() {
    let cases = [
        ("", "--ticks"),
        ("--ticks 1 --seeds 0", "--seeds"),
        ("--ticks 1 --json --csv", "--csv"),
        ("--ticks 1 --heat-map tre", "did you mean \"tree\""),
    ];
    for (options, cause) in cases {
        let Output { status, stdout, stderr } = odds(FUSE, options);
        let error = String::from_utf8(stderr).unwrap();
        assert!(status.code() == Some(2) && stdout.is_empty() && error.contains(cause), "{error}");
    }
}
