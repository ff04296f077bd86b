use tickscope::engine::View;
use tickscope::geometry::Rect;
use tickscope::screen::{Face, cp437};

use crate::FOREST;
use crate::support::{run, start};

#[test]
fn drawing_only_changes_gives_the_picture_of_a_fresh_drawing() {
    let view = Some(View::Pixels(Rect::new(3, 5, 41, 30)));
    let mut drawn_often = start(FOREST);
    drawn_often.set_view(view);
    let first = drawn_often.draw().rgba().to_vec();
    for _ in 0..60 {
        drawn_often.tick().unwrap();
        drawn_often.draw();
    }
    let mut drawn_once = run(FOREST, 60);
    drawn_once.set_view(view);
    assert_eq!(drawn_often.draw().rgba(), drawn_once.draw().rgba());
    assert_ne!(drawn_once.draw().rgba(), first);
}

#[test]
fn the_framebuffer_is_a_bounded_window_on_a_large_board() {
    let mut simulation = start("game megazeux\nsize 1000 1000");
    assert_eq!(simulation.view(), View::Pixels(Rect::new(0, 0, 80 * 8, 25 * 14)));
    simulation.set_view(Some(View::Pixels(Rect::new(i32::MAX, i32::MIN, i32::MAX, 10))));
    assert_eq!(simulation.view(), View::Pixels(Rect::new(8000 - 4096, 0, 4096, 10)));
    simulation.set_view(Some(View::Overview(Rect::new(0, 0, 5000, 5000))));
    assert_eq!(simulation.draw().rgba().len(), 1000 * 1000 * 4);
}

#[test]
fn the_pc_font_is_in_code_page_order() {
    let glyph = |character| Face::PC.glyphs[usize::from(cp437::from_char(character).unwrap())];
    assert_eq!(glyph(' '), [0; 14]);
    assert_eq!(glyph('█'), [0xff; 14]);
    assert_eq!(glyph('▌'), [0xf0; 14]);
    assert_eq!(glyph('│'), [0x18; 14]);
}
