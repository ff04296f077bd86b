use tickscope::editor::{Vocabulary, tints};
use tickscope::games::{self, parse};
use tickscope::ruleset::{Phrase, Role};

use crate::support::project_path;

fn starts_a_line(phrase: &&Phrase) -> bool {
    matches!(phrase.role, Role::Line | Role::Edit | Role::Callout)
}

#[test]
fn every_line_has_help_and_all_help_is_of_a_line() {
    let manual = std::fs::read_to_string(project_path("docs/scenes.md")).unwrap();
    let rows = manual.lines().take_while(|line| *line != "## Values");
    let documented: Vec<&str> =
        rows.filter_map(|row| row.strip_prefix("| `")?.split([' ', '`']).next()).collect();
    assert!(documented.contains(&"legend"));
    for game in games::ALL {
        let Vocabulary { phrases, rules, .. } = Vocabulary::of(Some(game)).unwrap();
        let words: Vec<&str> = phrases.iter().filter(starts_a_line).map(Phrase::word).collect();
        let is_shared = |word: &&str| match *word {
            "#" | "next-board" => false,
            "reply" => game.name == "megazeux",
            _ => true,
        };
        let shared = documented.iter().copied().filter(is_shared);
        for keyword in
            shared.chain(game.lines.iter().map(|line| line.keyword)).chain(game.next_board)
        {
            let is_known =
                words.contains(&keyword) || rules.iter().any(|known| known.word == keyword);
            assert!(is_known, "{} has no help for {keyword}", game.name);
        }
        for word in words {
            let cause =
                parse(&format!("game {}\n{word}", game.name)).err().map(|error| error.into_cause());
            assert!(!cause.is_some_and(|cause| cause.contains("unknown")), "{word}");
        }
    }
}

#[test]
fn a_legend_has_the_colour_of_its_thing() {
    let colors = tints(
        &parse("game zzt\nlegend f forest\nlegend O object color red script none\n").unwrap(),
    );
    let [('f', [red, green, blue]), ('O', _)] = colors[..] else { panic!("{colors:?}") };
    assert!(green > red && green > blue);
}

#[test]
fn a_name_is_suggested_only_if_it_is_near() {
    let cause = |line: &str| parse(&format!("game megazeux\n{line}")).unwrap_err().into_cause();
    assert_eq!(cause("set tempo 5"), "unknown setting \"tempo\"");
    assert!(cause("set burns-trees on").ends_with("did you mean \"fire-burns-trees\"?"));
    assert!(!cause("set speed 5").contains("gems"));
    let in_zzt = parse("game zzt\nset speed 5").unwrap_err().into_cause();
    assert_eq!(in_zzt, "unknown setting \"speed\"");
}
