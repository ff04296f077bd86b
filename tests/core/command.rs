use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::FOREST;
use crate::support::{project_path, run};

pub struct Outcome {
    pub status: i32,
    pub out: String,
    pub error: String,
}

pub fn tickscope(arguments: &[&str], input: &str) -> Outcome {
    let mut child = Command::new(env!("CARGO_BIN_EXE_tickscope"))
        .args(arguments)
        .current_dir(project_path(""))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A command that fails early may not read its input.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        error: text(output.stderr),
    }
}

fn report(arguments: &[&str], input: &str) -> Value {
    let outcome = tickscope(&[&["run", "--json"], arguments].concat(), input);
    assert_eq!((outcome.status, outcome.error.as_str()), (0, ""));
    serde_json::from_str(&outcome.out).unwrap()
}

#[test]
fn run_prints_the_board_with_the_scenes_own_characters() {
    let out = tickscope(&["run", "-"], FOREST).out;
    assert!(out.starts_with("TTTTTTTT\nTT^TT...\nTTTTT.@.\n\ntick 0, hash "), "{out}");
    assert!(out.contains("\nT tree 17\n") && out.contains("player: health 100"), "{out}");
}

#[test]
fn run_reports_what_the_library_observes() {
    let report = report(&["-", "--ticks", "40", "--seed", "7"], FOREST);
    assert_eq!(report, json!(run(&FOREST.replace("seed 42", "seed 7"), 40).observe()));
}

#[test]
fn run_gives_cells_in_the_games_numbers() {
    let report = report(&["-", "--cells"], FOREST);
    assert_eq!(report["cells"][1][2], json!([63, 12, 2]));
}

#[test]
fn a_link_stands_for_its_scene_and_tick() {
    let link =
        tickscope(&["link", "-", "--ticks", "25", "--base", "https://example.org/t/"], FOREST).out;
    assert!(link.starts_with("https://example.org/t/#v1z"), "{link}");
    assert_eq!(report(&[link.trim()], ""), report(&["-", "--ticks", "25"], FOREST));
}

#[test]
fn an_error_goes_to_standard_error_with_status_2() {
    let cases = [
        (vec!["run", "-"], "standard input: line 5, column 10: unknown MegaZeux element"),
        (vec!["run", "missing.scene"], "missing.scene: there is no such file"),
        (vec!["run", "https://example.org/#v1zABCDEF"], "the link: this link is cut short"),
        (vec!["check", "-"], "standard input:5:10: unknown MegaZeux element"),
    ];
    for (arguments, message) in cases {
        let outcome = tickscope(&arguments, &FOREST.replace("T tree", "T tre"));
        assert_eq!(outcome.status, 2);
        assert!(outcome.error.contains(message), "{}", outcome.error);
    }
}

#[test]
fn check_names_file_line_expected_and_actual_in_markdown_and_wikitext() {
    let outcome = tickscope(&["check", "tests/core/fixtures/claims"], "");
    let expected = "\
tests/core/fixtures/claims/page.md:16: at tick 0, expected count tree 3, actual 4
tests/core/fixtures/claims/page.wiki:12: at tick 0, expected cell 0 0 fire stage 2, actual fire stage 1
4 scenes: 3 claims met, 2 failed
";
    assert_eq!((outcome.status, outcome.out.as_str()), (1, expected));
}

#[test]
fn the_scenes_in_the_docs_meet_their_claims() {
    let outcome = tickscope(&["check", "README.md", "docs", "www/articles"], "");
    assert_eq!(outcome.status, 0, "{}{}", outcome.out, outcome.error);
}

#[test]
fn a_gallery_address_stands_for_its_scene() {
    assert_eq!(
        report(&["https://example.org/?scene=forest-fire&seed=9", "--ticks", "20"], ""),
        report(&["scenes/megazeux/forest-fire.scene", "--seed", "9", "--ticks", "20"], ""),
    );
}

#[test]
fn a_notice_that_arises_in_the_run_is_given_once() {
    let scene = "game zzt\nsize 18 3\nat 1 put 3 1 unknown\nat 9 put 4 1 unknown";
    assert_eq!(tickscope(&["run", "-", "--ticks", "0"], scene).error, "");
    let error = tickscope(&["run", "-", "--ticks", "40"], scene).error;
    assert_eq!(error.matches("ZZT 3.2 lacks").count(), 1, "{error}");
}

#[test]
fn a_claim_on_a_players_counter_needs_a_player() {
    for (scene, claim) in [
        ("game megazeux\nsize 3 3\nput 1 1 fire", "health 100"),
        ("game zzt\nsize 3 3\nno-player", "health 100"),
        ("game spelunky\nsize 3 3\nput 1 1 rock", "health 4"),
        ("game spelunky\nsize 3 3\nput 1 1 rock", "dead off"),
    ] {
        let scene = format!("{scene}\nexpect 100 counter {claim}");
        let outcome = tickscope(&["check", "-"], &scene);
        let said = outcome.out + &outcome.error;
        assert!(outcome.status == 2 && said.contains("there is no player at tick 100"), "{said}");
        let joined = tickscope(&["check", "-"], &format!("{scene}\nat 100 put 0 2 player"));
        assert_eq!(joined.status, 0, "{scene}");
    }
}

#[test]
fn run_and_check_say_when_the_rules_are_not_the_games() {
    let changed = format!("{FOREST}set fire-spread-chance 255\n");
    for command in ["run", "check"] {
        assert!(tickscope(&[command, "-"], &changed).out.contains("Not the game's rules: "));
        assert!(!tickscope(&[command, "-"], FOREST).out.contains("rules"));
    }
}

#[test]
fn a_gallery_address_takes_a_tick_and_settings() {
    let burning = report(&["?scene=forest-fire&tick=60"], "");
    let spared = report(&["?scene=forest-fire&tick=60&fire-burns-trees=off"], "");
    let trees = |report: &Value| report["counts"]["tree"].as_u64().unwrap();
    assert_eq!(trees(&spared), trees(&report(&["?scene=forest-fire"], "")));
    assert!(burning["tick"] == 60 && trees(&burning) < trees(&spared));
}
