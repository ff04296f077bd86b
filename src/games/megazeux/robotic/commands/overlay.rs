//! Commands that write on the overlay.

use crate::games::megazeux::board::{Overlaid, OverlayMode};
use crate::games::megazeux::robotic::placing::{blend, color_matches};
use crate::games::megazeux::robotic::prelude::*;

pub fn set_mode(game: &mut Tick, mode: OverlayMode) {
    game.overlay_mut();
    game.board.settings.overlay = mode;
}

pub fn put(game: &mut Tick, line: &Line) {
    let Point { x: color, y: glyph } = game.pair(line, 0);
    let place = game.fitted_place(line, 2);
    let cell = &mut game.overlay_mut()[place.0];
    *cell = Overlaid::picture(glyph as u8, blend(color, cell.character.color));
}

/// No colour codes, and no blending.
pub fn write(game: &mut Tick, line: &Line) {
    let (mut glyphs, color, start) = (Text::new(), game.argument(line, 0), game.fitted(line, 2));
    let room = (game.board.size().width - start.x) as usize;
    let (glyphs, first) =
        (text::cut(game.text(&line[1], &mut glyphs), room), game.board.place(start));
    for (cell, &glyph) in game.overlay_mut()[first.0..].iter_mut().zip(glyphs) {
        *cell = Overlaid::picture(glyph, color as u8);
    }
}

pub fn change(game: &mut Tick, line: &Line) {
    let (old, version) = (game.argument(line, 0), game.settings.version);
    let (new, glyphs) = match line.op() {
        Op::CHANGE_OVERLAY_COLOR => (game.argument(line, 1), None),
        _ => (game.argument(line, 2), Some((game.argument(line, 1), game.argument(line, 3)))),
    };
    game.spend_on_board();
    for cell in game.overlay_mut() {
        let Character { glyph, color } = cell.character;
        if color_matches(old, color, version)
            && glyphs.is_none_or(|(old, _)| old == i32::from(glyph))
        {
            *cell =
                Overlaid::picture(glyphs.map_or(glyph, |(_, new)| new as u8), blend(new, color));
        }
    }
}
