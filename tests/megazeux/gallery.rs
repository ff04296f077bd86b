//! What the gallery's scenes claim is spared would not be, if only the cause were taken away.

use tickscope::lab::claims;
use tickscope::scene::Statement;

use crate::support::{files_below, project_path};

fn text_of(name: &str) -> String {
    std::fs::read_to_string(project_path(&format!("scenes/megazeux/{name}.scene"))).unwrap()
}

#[test]
fn each_claim_that_something_is_spared_fails_for_a_control_in_the_same_place() {
    #[rustfmt::skip]
    let controls = [
        ("bears", "sensitivity 2", "sensitivity 7", "55 cell 23 2 bear"),
        ("bullets", "x crate", "x breakaway", "60 cell 16 2 breakaway"),
        ("chain-reaction", "X box", "X crate", "80 cell 14 2 crate; 80 cell 12 5 crate"),
        ("energizer", "e energizer", "e coin", "134 counter lives 7"),
        ("fire-barrier", "at 301", "at 1", "300 counter health 100"),
        ("fire-beside-player", "seed 2", "set fire-rules documented", "100 counter health at-most 99"),
        ("fire-brown-exceptions", "R robot", "R normal", "250 count crate 6"),
        ("fire-burns-brown", "c16", "c06", "700 count normal at-least 5"),
        ("fire-burns-forever", "forever on", "forever off", "900 count floor 0"),
        ("fire-burns-trees", "% forest", "% tree", "800 cell 23 2 tree"),
        ("fire-dos-brown-trees", "rules dos", "rules 2.93", "700 count tree at-least 1"),
        ("fire-dos-bug", "rules dos", "rules 2.93", "450 cell 2 1 space; 450 count carpet 7"),
        ("fire-firewalker", "ticks 60", "ticks 0", "59 counter lives 7"),
        ("fire-under-a-crate", "x crate under fire", "x fire", "59 count tree 16"),
        ("forest-fire", "seed 42", "set fire-burns-brown on", "600 count line 17"),
        ("written-corners", "leap 8", "leap 0", "700 count tree 0"),
        ("written-corners", "X box", "X crate", "700 cell 22 2 crate"),
        ("forest-fire", "seed 42", "set fire-burns-space on", "900 cell 4 10 space"),
        ("lazers", "o boulder", "o floor", "12 cell 13 4 space"),
        ("spiders", "red-terrain 0", "red-terrain 3", "300 some spider color 12 under web"),
        ("tigers", "seed 3", "set enemy-bullets-hurt-enemies on", "250 count tiger 3"),
        ("wildfire", "fakes off", "fakes on", "900 cell 18 4 floor color green"),
        ("wildfire", "seed 7", "set fire-burns-brown on", "900 count line 24; 900 count custom-block 5"),
        ("wildfire", "seed 7", "set fire-burns-space on", "900 cell 19 10 space"),
    ];
    for (name, cause, control, spared) in controls {
        let text = text_of(name);
        assert!(text.contains(cause), "{name}");
        let mut lines: Vec<_> = text.lines().filter(|line| !line.starts_with("expect")).collect();
        let claims: Vec<_> = spared.split("; ").map(|claim| format!("expect {claim}")).collect();
        lines.extend(claims.iter().map(String::as_str));
        let scene = tickscope::games::parse(&lines.join("\n").replacen(cause, control, 1));
        let verdicts = claims::check(scene.unwrap()).unwrap();
        assert!(verdicts.iter().all(|verdict| !verdict.met), "{name}: {verdicts:?}");
    }
}

#[test]
fn every_scene_offers_something_to_change() {
    for path in files_below(&project_path("scenes/megazeux"), ".scene") {
        let scene = tickscope::games::parse(&std::fs::read_to_string(&path).unwrap()).unwrap();
        let offers = scene.statements().any(|line| matches!(line, Statement::Toggles(_)));
        assert!(offers, "{}", path.display());
    }
}
