//! `tickscope check`: places, faults and limits. Which examples it finds is held against the real
//! hosts, by the table in `tests/hosts/pages.js`.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tickscope::link::Link;

use crate::command::{Outcome, tickscope};
use crate::support::run;

pub const TRUE: &str = "game megazeux\nsize 2 1\nexpect 0 count space 2\n";
pub const FALSE: &str = "game megazeux\nsize 2 1\nexpect 0 count space 0\n";

pub fn folder(name: &str, files: &[(&str, &str)]) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("check").join(name);
    let _ = std::fs::remove_dir_all(&folder);
    for (name, text) in files {
        std::fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        std::fs::write(folder.join(name), text).unwrap();
    }
    folder
}

pub fn check(path: &Path) -> Outcome {
    tickscope(&["check", path.to_str().unwrap()], "")
}

#[test]
fn a_failed_claim_is_named_where_it_was_written() {
    let indented = FALSE.replace('\n', "\n    ");
    let cases = [
        ("a.md", format!("!!! note\n\n    ```tickscope\n    {indented}```\n"), "a.md:6:"),
        ("a.md", "Text\n```tickscope\n{{#include part.txt:2:}}\n```\n".into(), "part.txt:4:"),
        ("a.md", "```tickscope\n--8<-- \"part.txt:2\"\n```\n".into(), "part.txt:4:"),
        ("a.md", "```tickscope\n<!--@include: part.txt{2,}-->\n```\n".into(), "part.txt:4:"),
        (
            "a.md",
            format!(
                "> é\r\n>\r\n> <tick-scope scene=\"{}\"></tick-scope>",
                FALSE.replace('\n', "&#10;")
            ),
            "a.md:3:",
        ),
        ("a.mdx", format!("<Tabs>\n\n    ```tickscope\n    {indented}```\n</Tabs>"), "a.mdx:6:"),
        ("a.html", format!("<p>é\n<tick-scope\n  scene=\"{FALSE}\"></tick-scope>"), "a.html:5:"),
        (
            "a.html",
            format!("<tick-scope><pre><code>\n# &lt;é&gt;\n{FALSE}</code></pre></tick-scope>"),
            "a.html:5:",
        ),
        (
            "a.html",
            "\n<tick-scope src=\"my%20part.txt?v=2\"></tick-scope>".into(),
            "my part.txt:4:",
        ),
        ("a.wiki", format!("{{{{#tag:tickscope|\n<!-- a\nb -->\n{FALSE}}}}}"), "a.wiki:6:"),
        ("a.wiki", format!("{{{{Example\n|title=x\n|1={FALSE}}}}}"), "a.wiki:5:"),
    ];
    let part = format!("# A part\n{FALSE}");
    for (name, text, place) in cases {
        let files = [(name, &*text), ("part.txt", &part), ("my part.txt", &part)];
        let Outcome { status, out, error } = check(&folder("places", &files).join(name));
        assert!(
            status == 1 && out.contains(&format!("/{place} at tick 0")),
            "{text}\n{out}{error}"
        );
    }
}

#[test]
fn what_cannot_be_checked_is_an_error_with_its_place() {
    let cases = [
        ("a.wiki", format!("<tickscope>{TRUE}"), "this <tickscope> is never closed"),
        ("a.wiki", format!("<pre class=tickscope>{TRUE}"), "this <pre> is never closed"),
        ("a.wiki", format!("{{{{#tag:tickscope|{TRUE}"), "this {{#tag:tickscope is never closed"),
        ("a.wiki", format!("<!-- <tickscope>{TRUE}</tickscope>"), "this comment is never closed"),
        ("a.wiki", "{{#tag:tickscope|{{Forest}}}}".into(), "this scene needs {{Forest}}"),
        ("a.wiki", format!("{{{{Example|{TRUE}title a=b}}}}"), "an = in this scene"),
        ("a.html", format!("<tick-scope>{TRUE}"), "this <tick-scope> is never closed"),
        ("a.html", format!("<!-- <tick-scope>{TRUE}</tick-scope>"), "this comment is never closed"),
        ("a.html", "<tick-scope src=lost.scene></tick-scope>".into(), "there is no file for lost"),
        (
            "a.html",
            "<tick-scope src=https://example.org/a></tick-scope>".into(),
            "https://example.org/a is not fetched",
        ),
        ("a.md", format!("<tickscope>\n{TRUE}"), "this <tickscope> is never closed"),
        ("a.md", "--8<-- \"lost.md\"".into(), "there is no file for the snippet"),
        ("a.md", "<<< lost.scene{tickscope}".into(), "there is no file for the import"),
        ("a.md", "{{#include a.md}}".into(), "what this page includes is past the limits"),
    ];
    for (name, text, cause) in cases {
        let page = format!("\n{text}");
        let Outcome { status, error, .. } =
            check(&folder("faults", &[(name, &page), ("b.scene", TRUE)]));
        assert!(status == 2 && error.contains(&format!("{name}:2: {cause}")), "{text}\n{error}");
    }
}

#[test]
fn json_holds_each_finding_with_its_place() {
    let page = format!(
        "<tickscope>{TRUE}</tickscope>\n<tickscope>{FALSE}</tickscope>\n<tickscope>game zork</tickscope>"
    );
    let Outcome { status, out, .. } = tickscope(&["check", "--json", "-", "lost: a.md"], &page);
    let mut report: Value = serde_json::from_str(&out).unwrap();
    let cause = report["errors"][0]["message"].take();
    assert!(cause.as_str().unwrap().starts_with("unknown game \"zork\""), "{cause}");
    let expected = json!({
        "scenes": 2, "met": 1, "failed": 1, "unchecked": 2,
        "failures": [{
            "file": "standard input", "line": 7,
            "message": "at tick 0, expected count space 0, actual 2",
            "tick": 0, "expected": "count space 0", "actual": "2",
        }],
        "errors": [
            { "file": "standard input", "line": 9, "column": 6, "message": null },
            { "file": "lost: a.md", "message": "there is no such file" },
        ],
        "warnings": [],
    });
    assert_eq!((status, report), (2, expected));
}

#[test]
fn a_link_whose_tick_has_changed_fails() {
    let link = Link::to(&run(TRUE, 5));
    assert_eq!(tickscope(&["check", &link.fragment()], "").status, 0);
    let stale = Link { hash: link.hash ^ 1, ..link }.fragment();
    let Outcome { status, out, .. } =
        tickscope(&["check", "-"], &format!("\n<tickscope>{stale}</tickscope>"));
    assert!(status == 1 && out.starts_with("standard input:2: tick 5 is not as it was"), "{out}");
}

#[test]
fn a_template_that_is_not_at_hand_is_taken_to_play_the_scenes_that_it_is_given() {
    let link = Link::to(&run(FALSE, 0)).fragment();
    let page = format!(
        "{{{{Example|{link}}}}} {{{{Box|text=<tickscope>{FALSE}</tickscope>|game=zzt|v2zombies}}}}
        {{{{#switch:a|a={{{{#invoke:Example|main|<nowiki>{FALSE}</nowiki>}}}}}}}} {{{{Quote|game over}}}}"
    );
    let Outcome { status, out, .. } = check(&folder("unknown", &[("a.wiki", &page)]));
    assert!(status == 1 && out.ends_with("3 scenes: 0 claims met, 3 failed\n"), "{out}");
}

/// Any of these would take many minutes if the work grew with the square of the length.
#[test]
fn hostile_pages_are_read_in_one_pass() {
    let pieces = [
        "a <!-- b <tickscope>x</tickscope>\n",
        "<pre class=a>",
        "<nowiki ",
        "{{a|[[b|",
        "{{#include ",
        "<!--@include: ",
        "<tick-scope>",
        "{{{{{{a}}",
    ];
    for (piece, name) in pieces
        .iter()
        .flat_map(|piece| ["a.wiki", "a.html"].map(|name| (piece, name)))
        .chain(pieces[1..].iter().map(|piece| (piece, "a.md")))
    {
        let outcome = check(&folder("hostile", &[(name, &piece.repeat(20_000))]));
        assert_eq!(outcome.status, 2, "{name}: {piece}");
    }
}

#[test]
fn templates_that_multiply_are_refused() {
    let page = format!("{}{}{}", "{{Twice|".repeat(60), "long ".repeat(9999), "}}".repeat(60));
    let files = [("a.wiki", &*page), ("Template/Twice.wiki", "{{{1}}}{{{1}}}")];
    let Outcome { status, error, .. } = check(&folder("multiply", &files));
    assert!(status == 2 && error.matches("go on too long").count() == 1, "{error}");
}

#[cfg(unix)]
#[test]
fn a_file_may_be_named_like_an_address() {
    let file = folder("names", &[("a?scene=b.scene", FALSE)]).join("a?scene=b.scene");
    assert_eq!(check(&file).status, 1);
}

#[cfg(target_os = "linux")]
#[test]
fn a_folder_stands_for_linked_folders_and_for_names_in_any_encoding() {
    use std::os::unix::ffi::OsStrExt;
    use std::os::unix::fs::symlink;

    let root = folder("linked", &[("docs/a.scene", TRUE), ("elsewhere/b.scene", FALSE)]);
    let docs = root.join("docs");
    for (name, target) in
        [("more", "../elsewhere"), ("again", "../elsewhere"), ("loop", "."), ("gone", "lost")]
    {
        symlink(target, docs.join(name)).unwrap();
    }
    std::fs::write(docs.join(std::ffi::OsStr::from_bytes(b"caf\xe9.scene")), FALSE).unwrap();
    let Outcome { status, out, error } = check(&docs);
    // Other tools that walk the checkout stumble on that name.
    std::fs::remove_dir_all(root).unwrap();
    assert!(status == 1 && out.ends_with("3 scenes: 1 claim met, 2 failed\n"), "{out}{error}");
}

#[test]
fn a_copy_of_our_own_site_is_no_part_of_a_book() {
    let example = format!("<pre class=tickscope>{TRUE}</pre>");
    let files = [
        ("tickscope/embed/tickscope-embed.js", ""),
        ("tickscope/from-disk.js", ""),
        ("tickscope/licences.txt", ""),
        ("tickscope/articles/fire.html", &example),
        ("articles/own.html", &example),
    ];
    assert_eq!(check(&folder("own-site", &files)).out, "1 scene: 1 claim met, 0 failed\n");
}
