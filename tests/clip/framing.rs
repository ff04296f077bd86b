use tickscope::clip::{Crop, Format, Request};
use tickscope::games;
use tickscope::geometry::{Point, Rect, Size};
use tickscope::screen::{Character, Face, GLYPH_SIZE, Screen};

use crate::decode::{Image, during, gif_frames, png_image};
use crate::support::{files_below, project_path, run, start};
use crate::{BURNT_FEET, FOREST, record, up_to};

/// One flame that never spreads, on a board that fills the screen.
const LONE_FLAME: &str = "game megazeux\nset fire-burns-forever on\nsize 80 25\nput 30 10 fire\n";

/// Every tick of the GIF must be this part of the framebuffer.
#[track_caller]
fn assert_films(scene: &str, request: Request, part: impl Fn(Image) -> Image) {
    let clip = record(scene, request);
    let frames = gif_frames(&clip.bytes);
    assert_eq!((frames.len() as u32, frames[0].image.size), (clip.frames, clip.size));
    let mut simulation = start(scene);
    for tick in clip.span.first..=clip.span.last {
        simulation.run_to(tick).unwrap();
        let shown =
            during(&frames, tick - clip.span.first, simulation.catalogue().ticks_per_second);
        assert!(*shown == part(Image::framebuffer(&mut simulation)), "tick {tick} of\n{scene}");
    }
}

fn cells(area: Rect) -> impl Fn(Image) -> Image {
    move |image| image.part(area.to_pixels(GLYPH_SIZE))
}

fn lettering(text: &str, color: u8) -> Image {
    let mut screen = Screen::default();
    screen.set_view(Rect::new(0, 0, text.len() as i32, 1).to_pixels(GLYPH_SIZE));
    screen.draw_text(&Face::PC, |at| Character { glyph: text.as_bytes()[at.x as usize], color });
    Image { size: screen.view().size(), pixels: screen.rgba().as_chunks().0.to_vec() }
}

fn shows(image: &Image, wanted: &Image) -> bool {
    let Size { width, height } = wanted.size;
    let corners = Rect::new(0, 0, image.size.width - width + 1, image.size.height - height + 1);
    let mut corners = corners.points().filter(|corner| corner.x % 4 == 0);
    corners.any(|Point { x, y }| image.part(Rect::new(x, y, width, height)) == *wanted)
}

#[test]
fn every_tick_is_the_framebuffer() {
    assert_films(FOREST, up_to(120), |image| image);
    assert_films(FOREST, Request { first: Some(50), ..up_to(70) }, |image| image);
}

#[test]
fn every_game_is_filmed_as_it_is_drawn() {
    for game in games::ALL {
        let scenes = files_below(&project_path(&format!("scenes/{}", game.name)), ".scene");
        let scene = std::fs::read_to_string(&scenes[0]).unwrap();
        let request = Request { crop: Some(Crop::View), bare: true, ..up_to(20) };
        assert_films(&scene, request, |image| image);
    }
}

#[test]
fn scaling_repeats_whole_pixels() {
    assert_films(FOREST, Request { scale: Some(3), ..up_to(12) }, |image| image.enlarged(3));
}

#[test]
fn only_a_small_picture_is_doubled_by_default() {
    let scale = |scene| record(scene, Request { scale: None, ..up_to(0) }).scale;
    assert_eq!((scale(FOREST), scale(LONE_FLAME)), (2, 1));
}

#[test]
fn frames_store_only_the_pixels_that_change() {
    let frames = gif_frames(&record(FOREST, up_to(60)).bytes);
    assert!(frames.len() > 30);
    for [before, frame] in frames.array_windows() {
        let pairs = before.image.pixels.iter().zip(&frame.image.pixels);
        assert_eq!(frame.painted, pairs.filter(|(old, new)| old != new).count());
    }
    let flame = Rect::new(2, 1, 1, 1).to_pixels(GLYPH_SIZE);
    assert_eq!(frames[1].stored.intersection(flame), frames[1].stored);
}

#[test]
fn a_show_line_is_the_default_crop() {
    let scene = format!("{LONE_FLAME}show 20 2 55 22\n");
    assert_eq!(record(&scene, up_to(2)).size, Size::new(55 * 8, 22 * 14));
}

#[test]
fn a_chosen_region_is_cut_to_the_board() {
    let request = Request { crop: Some(Crop::Cells(Rect::new(1, 1, 4, 50))), ..up_to(20) };
    assert_films(FOREST, request, cells(Rect::new(1, 1, 4, 2)));
}

#[test]
fn a_large_view_is_cropped_to_where_things_happen() {
    assert_films(LONE_FLAME, up_to(6), cells(Rect::new(28, 8, 5, 5)));
    assert_eq!(record(LONE_FLAME, up_to(6)).origin, Point::new(28 * 8, 8 * 14));
}

#[test]
fn a_view_that_scrolls_is_followed_whole() {
    let scene = "game megazeux\nsize 200 3\nput 100 1 player\nput 90 0 tree\ninput 1 right\n";
    assert_films(scene, Request { crop: Some(Crop::Action), ..up_to(8) }, |image| image);
}

#[test]
fn the_message_and_the_counters_that_change_are_below_the_board() {
    let mut simulation = run(BURNT_FEET, 5);
    let board = Image::framebuffer(&mut simulation);
    let frames = gif_frames(&record(BURNT_FEET, up_to(5)).bytes);
    let (first, last) = (&frames[0].image, &frames.last().unwrap().image);
    assert!(last.part(board.size.bounds()) == board);
    assert_eq!(last.size.height, board.size.height + 2 * 14 + 6, "one counter, one message");

    let message = lettering("Ouch!", 14);
    assert!(shows(last, &message) && !shows(first, &message));
    assert!(shows(first, &lettering("Health 100", 7)) && shows(last, &lettering("Health 90", 7)));
    assert_films(BURNT_FEET, Request { bare: true, ..up_to(5) }, |image| image);
}

#[test]
fn a_narrow_picture_is_widened_for_its_message() {
    let crop = Some(Crop::Cells(Rect::new(2, 1, 1, 1)));
    let clip = record(BURNT_FEET, Request { format: Format::Png, crop, ..up_to(5) });
    assert_eq!(clip.size.width, 5 * 8);
    assert!(shows(&png_image(&clip.bytes), &lettering("Ouch!", 14)));
}

#[test]
fn a_png_is_the_framebuffer_of_one_tick() {
    let clip = record(FOREST, Request { format: Format::Png, scale: Some(2), ..up_to(90) });
    assert!(png_image(&clip.bytes) == Image::framebuffer(&mut run(FOREST, 90)).enlarged(2));
}

#[test]
fn a_message_that_the_picture_shows_is_not_repeated_below_it() {
    let scene = BURNT_FEET.replace("size 12 3", "size 12 25");
    let height = |crop| {
        record(&scene, Request { format: Format::Png, crop: Some(crop), ..up_to(5) }).size.height
    };
    assert_eq!(height(Crop::View), 25 * 14);
    assert_eq!(height(Crop::Cells(Rect::new(0, 0, 12, 24))), 25 * 14 + 6, "it is cropped away");
}
