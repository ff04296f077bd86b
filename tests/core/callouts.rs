//! Labels, arrows, outlines, watches and brushes.

use tickscope::Simulation;
use tickscope::engine::parting;
use tickscope::games::{SignKind, parse};
use tickscope::geometry::Rect;
use tickscope::link::Link;
use tickscope::text::print;

use crate::FOREST;
use crate::support::run;

const LINES: &str = "label 2 1 It starts here
at 5 arrow 0 0 7 2
at 3 to 6 outline 1 0 3 2
watch count tree plot
watch counter health
watch each fire stage
watch cell 2 1 fire stage plot
brush fire stage 2
sound
";

fn kinds(text: &str, tick: u32) -> Vec<SignKind> {
    run(text, tick).signs().iter().map(|sign| sign.kind).collect()
}

fn values(text: &str, tick: u32) -> Vec<String> {
    run(text, tick).signs().into_iter().map(|sign| sign.value).collect()
}

#[test]
fn they_are_printed_as_written_and_pass_through_a_link() {
    let text = format!("{FOREST}{LINES}");
    assert_eq!(print(&parse(&text).unwrap()), text);
    assert_eq!(Link::read(&Link::to(&run(&text, 4)).fragment()).unwrap().text, text);
}

#[test]
fn they_never_change_the_run() {
    let text = format!("{FOREST}{LINES}");
    for tick in [0, 4, 200] {
        assert_eq!(run(&text, tick).hash(), run(FOREST, tick).hash());
    }
    assert_eq!(parting(&parse(&text).unwrap(), &parse(FOREST).unwrap()), None);
}

#[test]
fn a_span_includes_both_its_ticks() {
    use SignKind::{Arrow, Outline};
    let text = format!("{FOREST}at 5 arrow 0 0 7 2\nat 3 to 6 outline 1 0 3 2");
    let expected = [(2, &[][..]), (3, &[Outline]), (6, &[Arrow, Outline]), (7, &[Arrow])];
    for (tick, shown) in expected {
        assert_eq!(kinds(&text, tick), shown, "tick {tick}");
    }
    assert_eq!(run(&text, 3).signs()[0].ends[0], Rect::new(8, 0, 24, 28));
}

#[test]
fn a_timed_one_stops_with_the_captions() {
    let text = format!("{FOREST}outline 0 0 1 1\nat 0 label 1 1 Burns\nnotes-until 4");
    assert_eq!(kinds(&text, 3), [SignKind::Outline, SignKind::Label]);
    assert_eq!(kinds(&text, 4), [SignKind::Outline]);
}

#[test]
fn an_untimed_one_belongs_to_its_board() {
    let text =
        "game zzt\nboard\n@.\nend\nlabel 0 0 First\nnext-board\nboard\n..\nend\nlabel 0 0 Second";
    let texts: Vec<_> = run(text, 0).signs().into_iter().map(|sign| sign.text).collect();
    assert_eq!(texts, ["First"]);
}

#[test]
fn a_watch_reads_a_count_a_counter_or_a_field() {
    let watching = |line: &str| format!("{FOREST}at 1 put 0 0 fire stage 4\nwatch {line}");
    assert_eq!(values(&watching("count tree"), 0), ["17"]);
    assert_eq!(values(&watching("counter health"), 0), ["100"]);
    assert_eq!(values(&watching("cell 0 0 fire stage plot"), 0), [""]);
    assert_eq!(values(&watching("cell 0 0 fire stage plot"), 1), ["4"]);
    let timed = format!("{FOREST}at 1 to 1 watch each fire stage");
    assert_eq!([0, 1, 2].map(|tick| values(&timed, tick).len()), [1, 2, 1]);
    assert_eq!(values(&timed, 2), [""]);
    let signs = run(&watching("each fire stage"), 0).signs();
    let [tag, readout] = &signs[..] else { panic!("{signs:?}") };
    assert_eq!((tag.kind, &*tag.value), (SignKind::Tag, "2"));
    assert_eq!(tag.ends[0], Rect::new(16, 14, 8, 14));
    assert_eq!(readout.text, "Fire: Stage");
    assert_eq!(run("game zzt\nwatch each bomb p1", 0).signs()[0].text, "Bomb: timer");
}

#[test]
fn a_watch_follows_a_loose_thing() {
    let text = "game spelunky\nsize 5 8\nput 2 1 rock\nwatch each rock y";
    let [before, after] = [0, 8].map(|tick| run(text, tick).signs().remove(0));
    assert!(after.ends[0].y > before.ends[0].y);
    assert_ne!(after.value, before.value);
}

#[test]
fn a_mistake_is_named() {
    let cause =
        |lines: &str| Simulation::parse(&format!("{FOREST}{lines}")).err().unwrap().to_string();
    let expected = [
        ("label 1 1", "the label's text is missing"),
        ("arrow 0 0 8 0", "cell 8, 0 is outside the board"),
        ("outline 6 0 3 1", "cell 8, 0 is outside the board"),
        ("at 5 to 4 outline 0 0 1 1", "a whole number from 5"),
        ("at 1 to 4 put 0 0 tree", "put happens at one tick"),
        ("watch each fire stge", "did you mean \"stage\"?"),
        ("watch tree", "There are: count, counter, each, cell"),
        (&"watch count tree\n".repeat(13), "at most 12 watches"),
        (&"brush fire\n".repeat(9), "at most 8 brushes"),
        (&"label 0 0 a\n".repeat(501), "at most 500 labels"),
    ];
    for (lines, words) in expected {
        assert!(cause(lines).contains(words), "{}", cause(lines));
    }
}

#[test]
fn prose_keeps_the_marks_that_its_script_is_spelt_with() {
    let (persian, hebrew) = ("می\u{200c}سوزد", "אש!\u{200f}");
    let text = format!(
        "game megazeux\nlegend א\u{200e} tree\nnote\u{200e} 0 {persian}\nlabel 0 0 {hebrew}\ntitle a\u{200f}"
    );
    let expected =
        format!("game megazeux\nlegend א tree\nnote 0 {persian}\nlabel 0 0 {hebrew}\ntitle a\n");
    assert_eq!(print(&parse(&text).unwrap()), expected);
}
