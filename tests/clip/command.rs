use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use tickscope::clip::{Crop, Format, Request};
use tickscope::geometry::Rect;
use tickscope::link::Link;

use crate::support::run;
use crate::{FOREST, record, up_to};

/// Renders a link to tick 40 of the forest.
fn render(file: &str, flags: &str) -> (Output, PathBuf) {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(file);
    let _ = std::fs::remove_file(&path);
    let output = Command::new(env!("CARGO_BIN_EXE_tickscope"))
        .args(["render", &Link::to(&run(FOREST, 40)).fragment(), "-o"])
        .arg(&path)
        .args(flags.split_whitespace())
        .output();
    (output.unwrap(), path)
}

#[test]
fn a_link_is_filmed_up_to_its_tick_and_the_wikitext_is_printed() {
    let (output, path) = render("forest.gif", "--base https://wiki.example/play/");
    let clip = record(FOREST, Request { scale: None, ..up_to(40) });
    assert!(std::fs::read(path).unwrap() == clip.bytes);
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
    let (fragment, alt) = (clip.fragment, clip.alt);
    assert_eq!(
        String::from_utf8(output.stdout).unwrap(),
        format!("[[File:forest.gif|link=https://wiki.example/play/#{fragment}|alt={alt}]]\n")
    );
}

#[test]
fn flags_choose_the_tick_the_region_and_the_scale() {
    let (_, path) = render("part.PNG", "--ticks 9 --crop 1,0,3,2 --scale 4");
    let crop = Some(Crop::Cells(Rect::new(1, 0, 3, 2)));
    let request = Request { format: Format::Png, crop, scale: Some(4), ..up_to(9) };
    assert!(std::fs::read(path).unwrap() == record(FOREST, request).bytes);
}

#[test]
fn a_refusal_names_its_cause_and_writes_nothing() {
    for (file, flags, words) in [
        ("clip.mp4", "", "must end in .gif or .png"),
        ("long.gif", "--ticks 99999999", "limit of 10 minutes"),
        ("crop.gif", "--crop 1,2", "four numbers"),
        ("from.png", "--from 2", "one tick"),
        ("no-such-folder/clip.gif", "", "no-such-folder"),
    ] {
        let (output, path) = render(file, flags);
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && error.contains(words), "{error}");
        assert!(!path.exists());
    }
}
