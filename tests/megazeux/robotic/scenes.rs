//! Scripts, counters and boards as scene text states them.

use serde_json::json;
use tickscope::engine::Timeline;
use tickscope::{Simulation, games, text};

use super::{check, play, with_robot};
use crate::scene;

#[test]
fn a_mistake_has_its_line_its_column_and_the_nearest_command() {
    let text = "game megazeux\nscript a\n  wait 1\n    lockplayr\nend script\n";
    let error = games::parse(text).unwrap_err().to_string();
    assert!(error.starts_with("line 4, column 5: "), "{error}");
    assert!(error.ends_with("nearest command is: lockplayer"), "{error}");

    let error = games::parse("game megazeux\nscript a\nend\n").unwrap_err().to_string();
    assert!(error.contains("has no \"end script\" line"), "{error}");
    let error = Simulation::parse(&scene(&with_robot("end", "put 1 1 robot script you"))).err();
    assert!(error.unwrap().to_string().contains("no script is named \"you\""));
}

#[test]
fn a_printed_program_has_nothing_that_wikitext_reads() {
    let program = r#"if "n" = 0 "a";| "b";: "a";* "~c{&n&} <('n'<1)>";end"#;
    let lines = r#"expect 1 message {0} <1>; reply 9 "a=b"; string $s "x|y""#;
    check(program, lines);
    let read =
        games::parse(&scene(&with_robot(program, "reply 9 \"a=b\"; string $s \"x|y\""))).unwrap();
    let printed = text::print(&read);
    assert!(!printed.contains(['=', '|', '&', '{', '}', '<', '~']), "{printed}");
    assert_eq!(games::parse(&printed).unwrap(), read);
    assert!(text::print_for_author(&read).contains(r#"if "n" = 0 "a""#));
}

#[test]
fn counter_lines_and_the_limit_on_a_run_may_stand_anywhere() {
    let program = r#": "top";inc "n" "STEP";goto "top""#;
    let lines = "counter Step 3; set commands 10; expect 1 counter n 15";
    check(program, lines);
    check(program, &format!("next-board; size 2 2; {lines}"));
    // No program of a world this old could set the limit.
    check(r#"inc "n" 1;inc "n" 1"#, "set world-version 2.51; set commands 1; expect 1 counter n 1");
}

#[test]
fn a_counter_line_takes_any_name_that_a_program_can() {
    for name in ["hit_points", "fire", "north", "x", "gems", "mzx_speed", "\"two words\""] {
        let program = format!("inc \"{}\" 1", name.trim_matches('"'));
        check(&program, &format!("counter {name} 5; expect 1 counter {name} 6"));
    }
}

#[test]
fn a_claim_means_the_players_x_unless_a_program_stores_one() {
    check("put player 2 1", "expect 1 counter x 2");
    check(r#"set "x" 7;put player 2 1"#, "expect 1 counter x 7; expect 1 counter playerx 2");
}

#[test]
fn written_rules_and_programs_share_a_counter() {
    check(
        r#": "top";double "n";wait 1;goto "top""#,
        "counter n 1; element adder;  add 1 to n;end; put 8 2 adder
         expect 1 counter n 3; expect 2 counter n 7",
    );
}

#[test]
fn the_report_has_stored_counters_strings_and_the_board() {
    let program = r#"set "HP" 5;set "$Name" "Zed";teleport player "cave" 1 0"#;
    let lines = r#"next-board; board-title Cave; size 2 1; put 0 0 player"#;
    check(program, &format!("{lines}; expect 1 string $name Zed; expect 1 counter x 1"));
    let report = json!(play(program, lines, 1).observe());
    assert_eq!(report["counters"]["hp"], 5);
    assert_eq!(report["counters"]["health"], 100);
    assert_eq!(report["strings"], json!({ "$name": "Zed" }));
    assert_eq!(report["board"], 1);
    assert!(json!(crate::run("size 1 1", 0).observe()).get("counters").is_none());
}

#[test]
fn a_reader_types_into_a_window_and_the_scene_keeps_it() {
    let text = scene(&with_robot(
        r#"input string "Who?";set "$who" "input";ask "Sure?";end;: "yes";set "ok" 1"#,
        "",
    ));
    let mut timeline = Timeline::of(games::parse(&text).unwrap()).unwrap();
    assert!(timeline.step(None).unwrap().takes_text);
    let question = timeline.reply(b"Ann = 1".to_vec()).unwrap();
    assert!(!question.takes_text);
    assert_eq!(timeline.answer(question.lines[1].answer.unwrap()), None);

    let saved = timeline.simulation().to_scene();
    crate::support::assert_claims(&format!(
        "{saved}expect 1 string $who \"Ann = 1\"\nexpect 1 counter ok 1\n"
    ));
}

#[test]
fn a_page_listens_only_for_the_keys_that_scripts_ask_about() {
    let offered = |program| {
        let simulation = play(program, "", 0);
        let keys = simulation.catalogue().offered_keys();
        keys[7..].iter().map(|key| key.name).collect::<Vec<_>>()
    };
    assert_eq!(offered("end"), [""; 0]);
    assert_eq!(offered(r##": "keyA";: "#keyenter";set "n" "key16""##), ["enter", "q", "a"]);
    let all = offered(r#"set "n" "key_pressed""#);
    assert!(all.contains(&"z") && !all.contains(&"escape") && !all.contains(&"tab"));
}

#[test]
fn a_program_sets_the_pace() {
    let pace = |speed| play(&format!("set \"mzx_speed\" {speed}"), "", 1).world().pace();
    assert_eq!(
        [1, 2, 4, 7].map(|speed| (pace(speed) * 100.0).round()),
        [300.0, 300.0, 100.0, 50.0]
    );
}

#[test]
fn the_hash_of_a_scene_with_programs_has_not_moved() {
    let program = r#"set "n" 3;set "$s" "ab";set "local2" 9;write overlay c1f "hi" 1 1;wait 5"#;
    assert_eq!(play(program, "", 2).hash(), 10_222_880_144_196_554_438);
}
