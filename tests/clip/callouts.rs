use tickscope::clip::{Format, Mask, Recorder, Request};
use tickscope::geometry::{Rect, Size};

use crate::decode::{Image, during, gif_frames, png_image};
use crate::support::start;
use crate::{record, up_to};

const FIELD: &str = "game megazeux\nsize 30 9\n";
const WHITE: [u8; 4] = [255; 4];
const AMBER: [u8; 4] = [255, 214, 102, 255];

fn still() -> Request {
    Request { format: Format::Png, ..up_to(0) }
}

fn picture(lines: &str, request: Request) -> Image {
    png_image(&record(&format!("{FIELD}{lines}"), request).bytes)
}

/// The smallest rectangle that holds every pixel of a colour.
fn extent(image: &Image, color: [u8; 4]) -> Option<Rect> {
    let points = image.size.bounds().points().zip(&image.pixels);
    let (xs, ys): (Vec<i32>, Vec<i32>) =
        points.filter(|(_, pixel)| **pixel == color).map(|(at, _)| (at.x, at.y)).unzip();
    let (x, y) = (*xs.iter().min()?, *ys.iter().min()?);
    Some(Rect::new(x, y, xs.iter().max()? - x + 1, ys.iter().max()? - y + 1))
}

fn white(lines: &str) -> Rect {
    extent(&picture(lines, still()), WHITE).unwrap()
}

#[test]
fn each_figure_is_drawn_at_its_cells() {
    assert_eq!(white("outline 2 1 3 2"), Rect::new(15, 13, 26, 30));
    let arrow = white("arrow 2 4 12 4");
    assert!((16..24).contains(&arrow.x) && (96..104).contains(&arrow.right()), "{arrow:?}");
    assert!(arrow.y >= 56 && arrow.bottom() <= 70 && arrow.height > 4, "{arrow:?}");
    let [above, below] = ["label 15 4 Here", "label 15 0 Here"].map(white);
    assert!(
        (52..=56).contains(&above.bottom()) && above.x < 120 && above.right() > 128,
        "{above:?}"
    );
    assert!((14..=18).contains(&below.y), "{below:?}");
}

#[test]
fn a_gif_shows_a_callout_for_its_span() {
    let scene = format!("{FIELD}at 10 to 19 outline 2 1 3 2");
    let frames = gif_frames(&record(&scene, up_to(30)).bytes);
    let rate = start(&scene).catalogue().ticks_per_second;
    let is_shown = |tick| extent(during(&frames, tick, rate), WHITE).is_some();
    assert_eq!([8, 11, 18, 21].map(is_shown), [false, true, true, false]);
}

#[test]
fn a_small_board_gets_room_for_its_label_and_the_action_includes_it() {
    let small = record("game megazeux\nsize 2 1\nlabel 0 0 A long way round", still());
    assert!(small.size.width > 16 * 8 && small.size.height > 3 * 14, "{:?}", small.size);
    let far = "game megazeux\nsize 80 25\nput 2 2 fire\nlabel 60 20 Far";
    assert!(record(far, up_to(9)).size.width > 60 * 8);
}

#[test]
fn captions_are_written_only_when_asked_for_and_without_their_markup() {
    let captioned = Request { captions: true, ..still() };
    assert_eq!(picture("note 0 Trees burn", still()).size, Size::new(240, 126));
    let plain = picture("note 0 Trees burn", captioned);
    assert!(extent(&plain, WHITE).unwrap().y > 126);
    assert!(plain == picture("note 0 [[Tree|Trees]] [[burn]]", captioned));
    let alt = record(&format!("{FIELD}note 0 [[Tree|Trees]] [[burn]] [[]]"), still()).alt;
    assert_eq!(alt, "MegaZeux board. Trees burn [[]].");
}

#[test]
fn a_watch_stands_on_its_thing_and_below_the_board() {
    let lines = "put 15 4 fire stage 3\nwatch each fire stage";
    let tag = extent(&picture(lines, Request { bare: true, ..still() }), AMBER).unwrap();
    assert!(tag.x >= 120 && tag.right() <= 128 && (50..58).contains(&tag.y), "{tag:?}");
    let [none, one] =
        ["", "put 0 0 tree\n"].map(|put| picture(&format!("{put}watch count tree"), still()));
    let foot = Rect::new(0, 126, 240, none.size.height - 126);
    assert!(foot.height > 0 && none.part(foot) != one.part(foot));
}

#[test]
fn a_counter_that_is_watched_is_not_in_the_strip_too() {
    let burning = format!("{FIELD}put 3 3 player\nput 4 3 fire\ninput 1 right\ninput 2 none");
    let [health, lives] = ["health", "lives"].map(|counter| {
        let gif = record(&format!("{burning}\nwatch counter {counter}"), up_to(5)).bytes;
        u16::from_le_bytes([gif[8], gif[9]])
    });
    assert_eq!(lives - health, 14, "one row of text");
}

#[test]
fn letters_that_the_font_lacks_are_set_by_the_host_or_else_named() {
    let scene = format!("{FIELD}label 15 4 אש\nlabel 2 2 “Fine”…");
    assert!(record(&scene, still()).warnings[0].contains("such as אש,"));
    let typeset = |text: &str, _| {
        assert_eq!(text, "אש");
        Some(Mask { size: Size::new(20, 10), coverage: vec![128; 200] })
    };
    let recorder = Recorder::new(start(&scene), still()).unwrap();
    let clip = recorder.with_typesetter(Box::new(typeset)).finish().unwrap();
    assert!(clip.warnings.is_empty());
    let grey = extent(&png_image(&clip.bytes), [98, 99, 102, 255]).unwrap();
    assert_eq!(grey.size(), Size::new(20, 10));
}
