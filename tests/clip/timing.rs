use tickscope::clip::{Animation, Format, Picture, Recorder, Request, Span};
use tickscope::geometry::Rect;
use tickscope::screen::Screen;

use crate::decode::gif_frames;
use crate::support::start;
use crate::{FOREST, record, up_to};

/// The delays of a GIF whose picture changes on every tick.
fn delays(ticks: u8, ticks_per_second: f64) -> Vec<u32> {
    let mut screen = Screen::default();
    screen.set_view(Rect::new(0, 0, 1, 1));
    let mut animation = Animation::new(screen.view().size(), 1, ticks_per_second).unwrap();
    for tick in 0..ticks {
        screen.draw_points(|_| [tick; 3]);
        animation.add(Picture::of(&screen)).unwrap();
    }
    gif_frames(&animation.finish().unwrap().0).iter().map(|frame| frame.delay).collect()
}

fn span(lines: &str, request: Request) -> (u32, u32) {
    let Span { first, last } = request.span(&start(&format!("{FOREST}{lines}")));
    (first, last)
}

#[test]
fn rounding_is_carried_from_frame_to_frame() {
    assert_eq!(delays(6, 30.0), [3, 4, 3, 3, 4, 3]);
    assert_eq!(delays(250, 1000.0 / 48.0).iter().sum::<u32>(), 1200);
}

#[test]
fn no_delay_is_so_short_that_a_browser_would_stretch_it() {
    let delays = delays(240, 120.0);
    assert!(delays.iter().all(|&delay| delay >= 2), "{delays:?}");
    assert_eq!(delays.iter().sum::<u32>(), 200);
}

#[test]
fn ticks_that_look_the_same_share_a_frame() {
    let scene = "game megazeux\nsize 2 2\nat 25 put 0 0 tree\n";
    let frames = gif_frames(&record(scene, up_to(74)).bytes);
    assert_eq!(Vec::from_iter(frames.iter().map(|frame| frame.delay)), [120, 240]);
}

#[test]
fn the_end_is_the_present_tick_or_the_loop_or_the_last_line() {
    let at = |present| Request { present, ..Request::default() };
    assert_eq!(span("loop 70\nnote 300 Late", at(0)), (0, 70));
    assert_eq!([35, 200].map(|tick| span("loop 70", at(tick))), [(0, 35), (0, 200)]);
    assert_eq!(span("note 300 Late", at(200)), (0, 200));
    assert_eq!(span("note 300 Late", at(3)), (0, 320), "a second more");
    assert_eq!(span("", at(0)), (0, 104), "five seconds");
    assert_eq!(span("note 90000 Far", at(0)), (0, 2500), "the first two minutes");
    assert_eq!(span("", at(90_000)), (87_500, 90_000), "the last two minutes");
    assert_eq!(span("loop 70", Request { first: Some(100), ..at(0) }), (100, 204));
    assert_eq!(span("loop 70", Request { format: Format::Png, ..at(12) }), (12, 12));
}

#[test]
fn progress_rises_to_the_end_in_small_steps() {
    let request = Request { first: Some(20), ..up_to(60) };
    let mut recorder = Recorder::new(start(FOREST), request).unwrap();
    let mut before = 0.0;
    while recorder.step().unwrap().is_none() {
        assert!((before..before + 0.02).contains(&recorder.progress()));
        before = recorder.progress();
    }
    assert!(before > 0.97);
}
