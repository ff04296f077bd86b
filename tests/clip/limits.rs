use tickscope::clip::{Crop, Recorder, Request};
use tickscope::geometry::Rect;

use crate::support::start;
use crate::{FOREST, record, try_record, up_to};

const LARGE: &str = "game megazeux\nsize 1000 1000\nput 3 3 fire\nset fire-burns-forever on\n";

/// It must come before any tick has run.
#[track_caller]
fn assert_refused(scene: &str, request: Request, words: &str) {
    let error = Recorder::new(start(scene), request).err().expect("a refusal").to_string();
    assert!(error.contains(words), "{error}");
}

fn cropped(x: i32, y: i32, width: i32, height: i32) -> Request {
    Request { crop: Some(Crop::Cells(Rect::new(x, y, width, height))), ..up_to(1000) }
}

#[test]
fn what_is_past_a_limit_is_refused_at_once_with_advice() {
    assert_refused(FOREST, up_to(12_501), "10 minutes, or 12500 ticks of MegaZeux; end earlier");
    assert_refused(FOREST, up_to(u32::MAX), "past the limit of 100000000");
    assert_refused(FOREST, Request { first: Some(9), ..up_to(3) }, "before it starts at 9");
    assert_refused(FOREST, Request { scale: Some(0), ..up_to(3) }, "from 1 to 8, not 0");
    assert_refused(FOREST, cropped(8, 0, 3, 3), "none of the board's 8 by 3 cells");
    assert_refused(FOREST, cropped(i32::MAX, i32::MIN, i32::MAX, -1), "none of the board's");
    assert_refused(LARGE, cropped(0, 0, 1000, 1000), "8000 by 14000 pixels");
    assert_refused(LARGE, cropped(0, 0, 250, 250), "may have 285 ticks, not 1001; choose fewer");
}

#[test]
fn the_scale_of_the_action_is_checked_once_its_size_is_known() {
    let request = Request { scale: Some(8), ..up_to(3) };
    assert_eq!(record(LARGE, request).size.width, 5 * 8 * 8);
    let wide = format!("{LARGE}put 78 3 fire\n");
    assert!(try_record(&wide, request).unwrap_err().0.contains("4096 a side"));
}

#[test]
fn a_gif_whose_thumbnail_would_stand_still_has_a_warning() {
    let scene = "game megazeux\nsize 60 25\nset fire-burns-forever on\nrect 0 0 4 1 fire\n";
    let request = |last| Request { crop: Some(Crop::View), ..up_to(last) };
    assert_eq!(record(scene, request(73)).warnings, [""; 0]);
    let warnings = record(scene, request(74)).warnings;
    assert!(warnings[0].ends_with("may have 74 such frames, and this has 75"), "{warnings:?}");
}

#[test]
fn a_run_that_stops_ends_its_clip_there() {
    let scene = "game zzt\nsize 5 5\nscript a\n#\\\nend\nat 4 put 1 1 object cycle 1 script a\n";
    let clip = record(scene, up_to(50));
    assert_eq!(clip.span.last, 5);
    assert!(clip.warnings[0].starts_with("the run stops in tick 5"), "{:?}", clip.warnings);
    let too_late = try_record(scene, Request { first: Some(9), ..up_to(50) });
    assert!(too_late.unwrap_err().0.ends_with("choose an earlier tick"));
}
