//! Colour codes, and where the message lies on the screen.

use crate::games::megazeux::board::{Board, SCREEN};
use crate::games::megazeux::robotic::prelude::*;
use crate::games::megazeux::robotic::stage::CENTRED;

const WIDTH: i32 = SCREEN.width;

/// The glyphs of a text, as `~` and `@` colour them.
#[derive(Clone)]
pub struct Colored<'a> {
    rest: &'a [u8],
    color: u8,
}

pub fn colored(text: &[u8], color: u8) -> Colored<'_> {
    Colored { rest: text, color }
}

impl Iterator for Colored<'_> {
    type Item = Character;

    fn next(&mut self) -> Option<Character> {
        loop {
            let (sign, glyph, rest) = match self.rest {
                [sign @ (b'~' | b'@'), glyph, rest @ ..] => (Some(*sign), *glyph, rest),
                [b'~' | b'@'] => (None, b' ', &[][..]),
                [glyph, rest @ ..] => (None, *glyph, rest),
                [] => return None,
            };
            self.rest = rest;
            self.color = match (sign, char::from(glyph).to_digit(16)) {
                (Some(b'~'), Some(foreground)) => self.color & 0xf0 | foreground as u8,
                (Some(_), Some(background)) => self.color & 0x0f | (background as u8) << 4,
                _ => return Some(Character { glyph, color: self.color }),
            };
        }
    }
}

/// QUIRK(drawing_cuts_a_message_at_the_last_row): its lines below the screen are lost for good.
/// Evidence: the recording message-line.
pub fn cut_at_last_row(board: &mut Board) {
    let rows = (SCREEN.height - board.stage.message_row).max(1) as usize;
    board.banner.keep_lines(rows);
}

/// On the screen, in the order drawn.
pub fn cells(world: &MegaZeux) -> Vec<(Point, Character)> {
    let (message, stage) = (world.board.banner.glyphs(), &world.board.stage);
    let mut cells = Vec::new();
    if world.board.banner.timer == 0 || !(CENTRED..WIDTH).contains(&stage.message_column) {
        return cells;
    }
    let mut draw = |index: i32, character| {
        if index < WIDTH * SCREEN.height {
            cells.push((Point::new(index % WIDTH, index / WIDTH), character));
        }
    };
    let edge = Character { glyph: b' ', color: world.clocks.shimmer };
    let mut glyphs = colored(&[], edge.color);
    for (row, line) in (stage.message_row..SCREEN.height).zip(message.split(|&it| it == b'\n')) {
        let length = colored(line, 0).count() as i32;
        glyphs.rest = if length > WIDTH { &line[..WIDTH as usize] } else { line };
        let length = length.min(WIDTH);
        let is_centred = stage.message_column == CENTRED;
        let column = if is_centred { WIDTH / 2 - length / 2 } else { stage.message_column };
        let start = row * WIDTH + column;
        (start..).zip(&mut glyphs).for_each(|(index, character)| draw(index, character));
        if world.robotic.display.has_message_edge && column > 0 {
            draw(start - 1, edge);
        }
        if world.robotic.display.has_message_edge && column + length < WIDTH {
            draw(start + length, edge);
        }
    }
    cells
}
