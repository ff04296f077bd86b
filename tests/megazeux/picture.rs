//! What is drawn besides the cells, which no recording shows.

use tickscope::geometry::Rect;
use tickscope::screen::Face;

use crate::{first_cell_pixels, run};

fn picture(lines: &str) -> Vec<[u8; 3]> {
    first_cell_pixels(&mut run(&format!("size 2 1; {lines}"), 0))
}

fn character(glyph: u8, color: u8) -> Vec<[u8; 3]> {
    picture(&format!("put 0 0 text glyph {glyph} color {color}"))
}

#[test]
fn an_overlay_takes_the_background_below_unless_it_has_its_own() {
    assert_eq!(picture("fill still-water; overlay 0 0 c0e A"), character(b'A', 0x1e));
    assert_eq!(picture("fill still-water; overlay 0 0 c4e A"), character(b'A', 0x4e));
}

#[test]
fn a_space_or_a_hidden_overlay_shows_the_board() {
    assert_eq!(picture("fill tree; overlay 0 0 c4e \" A\""), character(6, 10));
    assert_eq!(picture("fill tree; overlay 0 0 c4e A; set overlay-mode hidden"), character(6, 10));
}

#[test]
fn a_blind_player_sees_only_themselves() {
    assert_eq!(picture("fill tree; put 1 0 player; set blind 9"), character(176, 8));
    assert_eq!(picture("put 0 0 player; set blind 9"), character(2, 27));
}

#[test]
fn a_world_can_redraw_glyphs_and_colours() {
    let pixels = picture("fill tree; glyph 6 80000000000000000000000000ff; palette 10 1 2 3");
    let inked: Vec<_> = (0..pixels.len()).filter(|&index| pixels[index] == [1, 2, 3]).collect();
    assert_eq!(inked, [0, 104, 105, 106, 107, 108, 109, 110, 111]);
}

#[test]
fn the_camera_centres_on_the_player_and_stops_at_the_edges() {
    let camera = |player| run(&format!("size 200 100; put {player} player"), 0).world().camera();
    assert_eq!(camera("100 50"), Rect::new(60 * 8, 38 * 14, 640, 350));
    assert_eq!(camera("199 0"), Rect::new(120 * 8, 0, 640, 350));
}

#[test]
fn the_message_lies_on_the_bottom_row_of_a_full_screen() {
    let mut simulation = run("size 80 25; put 0 0 player under fire", 1);
    let mut spelled = run("size 80 25; put 0 0 player; overlay 37 24 15 Ouch!", 0);
    assert!(simulation.draw().rgba() == spelled.draw().rgba());
}

#[test]
fn an_overlays_accented_letters_are_letters_unless_it_asks_for_sprites_or_redraws_them() {
    for (letter, code) in [('é', 130), ('Ñ', 165), ('ß', 225)] {
        let rows: String = Face::PC.glyphs[code].iter().map(|row| format!("{row:02x}")).collect();
        let drawn = picture(&format!("glyph 65 {rows}; overlay 0 0 7 A"));
        assert_eq!(picture(&format!("overlay 0 0 7 {letter}")), drawn);
        assert_eq!(
            picture(&format!("overlay 0 0 7 {letter} sprites on")),
            character(code as u8, 7)
        );
        let solid = format!("glyph {code} {}; overlay 0 0 7 {letter}", "f".repeat(28));
        assert_eq!(picture(&solid), character(219, 7));
    }
}
