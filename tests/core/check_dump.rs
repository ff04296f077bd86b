//! `tickscope check` on a wiki's XML dump. `tests/wiki/` gives it the dumps of real wikis.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::{Value, json};

use crate::check::{FALSE, TRUE, check, folder};
use crate::command::{Outcome, tickscope};

const SITE: &str = r#"<siteinfo><namespaces>
<namespace key="0" case="first-letter" /><namespace key="10" case="first-letter">Vorlage</namespace>
</namespaces></siteinfo>"#;

fn dump(pages: &[String]) -> String {
    let root = r#"mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11""#;
    format!("<{root}>{SITE}\n{}</mediawiki>\n", pages.concat())
}

fn revision(year: u32, model: &str, text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;");
    format!(
        "<revision><id>{}</id><timestamp>{year}-01-01T00:00:00Z</timestamp>
        <contributor><id>9</id></contributor><comment>&lt;tickscope></comment>
        <model>{model}</model><text xml:space=\"preserve\">{text}</text></revision>",
        9999 - year
    )
}

fn history(title: &str, revisions: &[String]) -> String {
    format!("<page><title>{title}</title>{}</page>\n", revisions.concat())
}

fn page(title: &str, text: &str) -> String {
    history(title, &[revision(2020, "wikitext", text)])
}

fn tag(scene: &str) -> String {
    format!("<tickscope>{scene}</tickscope>")
}

fn checked(pages: &[String]) -> Outcome {
    tickscope(&["check", "-"], &dump(pages))
}

fn failing_pages(pages: &[String]) -> Vec<String> {
    let Outcome { out, .. } = tickscope(&["check", "--json", "-"], &dump(pages));
    let report: Value = serde_json::from_str(&out).unwrap();
    assert_eq!(report["errors"], json!([]));
    let failures = report["failures"].as_array().unwrap();
    failures.iter().map(|failure| failure["page"].as_str().unwrap().into()).collect()
}

#[test]
fn each_failing_page_is_named_with_its_line() {
    let Outcome { status, out, error } = checked(&[
        page("Fire", &tag(TRUE)),
        page("Talk:R&amp;D &#233;", &format!("One\nTwo\n{}", tag(FALSE))),
        page("Bomb", "{{strip|2}}"),
        page("Vorlage:Strip", &format!("{{{{#tag:tickscope|{}}}}}", FALSE.replace('2', "{{{1}}}"))),
        page("Wrong", &tag("\ngame zork")),
    ]);
    let expected = "\
standard input: [[Talk:R&D é]]:5: at tick 0, expected count space 0, actual 2
standard input: [[Bomb]] through [[Vorlage:Strip]]:3: at tick 0, expected count space 0, actual 2
3 scenes: 1 claim met, 2 failed
";
    assert_eq!((status, &*out), (2, expected));
    assert!(error.contains("standard input: [[Wrong]]:2:6: unknown game"), "{error}");
}

#[test]
fn only_the_latest_revision_of_wikitext_counts() {
    let at = |year, scene| revision(year, "wikitext", &tag(scene));
    let pages = [
        history("Mended", &[at(2020, FALSE), at(2021, TRUE)]),
        history("Newest first", &[at(2021, TRUE), at(2020, FALSE)]),
        history("Broken", &[at(2020, TRUE), at(2021, FALSE)]),
        history("Twice", &[at(2020, FALSE)]),
        history("Twice", &[at(2021, TRUE)]),
        history("Twice", &[at(2019, FALSE)]),
        history("MediaWiki:Gadget.js", &[revision(2020, "javascript", &tag(FALSE))]),
        history("Hidden", &["<revision><text deleted=\"deleted\" /></revision>".into()]),
    ];
    assert_eq!(failing_pages(&pages), ["Broken"]);
}

#[test]
fn a_page_may_include_any_other_by_any_of_its_names() {
    let playing = |name: &str| format!("{{{{#tag:tickscope|{{{{{name}}}}}}}}}");
    let redirect = "<redirect title=\"Vorlage:My scene\" />".to_owned();
    let mut pages = vec![
        page("Canonical", &playing("template : my_scene")),
        page("Local", &playing("Vorlage:My scene")),
        page("Redirected", &playing("Old")),
        page("Article", &playing(":Canonical/scene")),
        page("Sub", &playing("/scene")),
        page("Named", &playing(" {{PAGENAME}} ")),
    ];
    let holders = ["Vorlage:My scene", "Canonical/scene", "Sub/scene", "Vorlage:Named"];
    pages.extend(holders.map(|title| page(title, FALSE)));
    pages.push(history("Vorlage:Old", &[redirect, revision(2020, "wikitext", "#WEITERLEITUNG")]));
    let expected = ["Canonical", "Local", "Redirected", "Article", "Sub", "Named"];
    assert_eq!(failing_pages(&pages), expected);
}

#[test]
fn a_dump_is_read_however_it_was_saved() {
    let text = dump(&[page("Café", &tag(FALSE))]);
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(text.as_bytes()).unwrap();
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let declared = format!("\u{feff}<?xml version=\"1.0\"?>\n{text}").replace('\n', "\r\n");

    let root = folder("dumps", &[("sitemap.xml", "<urlset><tickscope></urlset>")]);
    let files =
        [("a.xml.gz", packer.finish().unwrap()), ("b.XML", utf16), ("c.xml", declared.into())];
    files.iter().for_each(|(name, bytes)| std::fs::write(root.join(name), bytes).unwrap());
    let Outcome { status, out, error } = check(&root);
    assert!(status == 1 && out.matches(": [[Café]]:3: at tick 0").count() == 3, "{out}{error}");
}

#[test]
fn what_stands_before_a_fault_in_a_dump_is_still_checked() {
    let whole = dump(&[page("Fire", &tag(FALSE)), page("Bomb", "Cut here.")]);
    let (before, _) = whole.split_once("here.").unwrap();
    let cases = [
        (before.to_owned(), "the dump is cut short (at byte"),
        (format!("{before}</te"), "the dump is cut short or damaged"),
        (whole.replace("here.", "</b>"), "the dump's XML is damaged"),
        (whole.replace("here.", "&nbsp;"), "the dump's XML is damaged"),
        (whole.replace("here.", &"<a>".repeat(9999)), "the dump's XML is damaged"),
    ];
    for (text, cause) in cases {
        let Outcome { status, out, error } = tickscope(&["check", "-"], &text);
        assert!(status == 2 && out.contains("[[Fire]]:3:"), "{out}");
        assert!(error.contains(cause) && error.contains(", in [[Bomb]])"), "{error}");
    }
}

#[test]
fn a_dump_in_another_packing_is_told_how_to_unpack() {
    let Outcome { status, error, .. } =
        check(&folder("bz2", &[("a.bz2", "BZh91AY&SY")]).join("a.bz2"));
    assert!(status == 2 && error.contains("try \"bzcat FILE | tickscope check -\""), "{error}");
}
