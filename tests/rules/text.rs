//! Definitions as a part of a scene's text and catalogue.

use tickscope::catalogue::Kind;
use tickscope::games::parse;
use tickscope::rules::words::{Part, WORDS};
use tickscope::text::print;

use crate::support::{assert_claims, run, start};

const DEFINITIONS: &str = "  Element Glow-Worm LIKE lamp   # uses a later name
\thas  heat   # degrees

  when heat at-least 3,   # goes on
      # after a comment
      add 1 to lit, set heat 0
  otherwise add 1 to heat
END # of the worm
group lights lamp,
  glow_worm
counter lit 5
element lamp like empty
end";

fn scene() -> String {
    format!(
        "game sandbox\nlegend w glow-worm heat 2\n{DEFINITIONS}\nboard\nw.\nend\nexpect 2 counter lit 6\n"
    )
}

#[test]
fn definitions_print_back_as_typed() {
    assert_eq!(print(&parse(&scene()).unwrap()), scene());
    assert_claims(&scene());
}

#[test]
fn they_are_the_scenes_declarations_and_extend_its_catalogue() {
    let declared = print(&parse(&scene()).unwrap().declarations());
    assert_eq!(declared, format!("game sandbox\n{DEFINITIONS}\n"));
    let catalogue = parse(&declared).unwrap().catalogue;
    let worm = catalogue.element("glow-worm").unwrap();
    assert_eq!((worm.id, &*worm.label, worm.group.is_empty()), (2, "Glow worm", false));
    let heat = catalogue.fields_of(worm).find(|field| field.name == "heat");
    assert_eq!(heat.map(|field| field.kind), Some(Kind::BYTE));
    assert_eq!(catalogue.counters[0].name, "lit");
}

#[test]
fn a_scenes_counters_are_shown_without_a_player() {
    assert!(run(&scene(), 2).observe().player.unwrap().get("lit").is_some());
    assert!(start("game sandbox").observe().player.is_none());
}

#[test]
fn text_as_windows_and_word_processors_leave_it_runs_alike() {
    let plain = "game sandbox\nfill a\nelement a\nhas p\nadd -1 to p, say \"Hi\"\nwhen p at-most 253, vanish\nend\n";
    let typed = plain.replace('\n', " \r\n").replace('-', "–").replace("\"Hi\"", "“Hi”");
    assert_eq!(
        run(&format!("\u{feff}{}", typed.replace(' ', "\u{a0}")), 2).hash(),
        run(plain, 2).hash()
    );
}

#[test]
fn the_hash_holds_fields_counters_and_what_lies_beneath() {
    let hash = |lines: &str| start(&format!("game sandbox\nelement a\nhas p\nend\n{lines}")).hash();
    let things = ["a", "a p 1", "a facing west", "a under a", "a under a under-p 1"];
    let mut hashes: Vec<u64> =
        things.iter().map(|thing| hash(&format!("put 0 0 {thing}"))).collect();
    hashes.extend(["counter n 1", "counter n 2"].map(hash));
    hashes.sort_unstable();
    hashes.dedup();
    assert_eq!(hashes.len(), things.len() + 2);
}

#[test]
fn the_editors_words_are_the_readers() {
    let stands = |line: String| {
        let error = parse(&format!("game sandbox\nelement a\n{line}\nend")).err();
        error.is_none_or(|error| !error.cause.starts_with("unknown"))
    };
    for word in WORDS {
        let (name, part) = (word.word, word.part);
        let line = match part {
            Part::Line | Part::Action => name.into(),
            Part::Direction => format!("move {name}"),
            Part::Place => format!("when some a north {name}"),
            Part::Kind => format!("when some {name}"),
            Part::Test | Part::Value => format!("when {name}"),
            Part::Event => format!("on {name}, stop"),
            Part::Definition => format!("end\n{name}"),
            Part::Joiner => continue,
        };
        assert!(name == "end" || stands(line), "{name}");
    }
}
