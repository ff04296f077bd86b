//! From the text screen to pixels.

use super::Zzt;
use super::actions::message_start;
use super::color;
use super::space::Pos;
use super::tick::TICK_DURATION;
use crate::geometry::{Point, Rect};
use crate::ruleset::Draw;
use crate::screen::{Character, Face, GLYPH_SIZE, Rgb, Screen};

/// About what a VGA card shows each phase for.
const BLINK_PHASE: i16 = 2 * TICK_DURATION;

impl Draw for Zzt {
    fn draw(&self, screen: &mut Screen) {
        screen.draw_text(&Face::PC, |cell| self.character_at(cell));
    }

    fn cell_color(&self, cell: Point) -> Rgb {
        Face::PC.blend(self.character_at(cell))
    }

    fn camera(&self) -> Rect {
        self.board.size.bounds().to_pixels(GLYPH_SIZE)
    }

    fn message_area(&self) -> Option<Rect> {
        self.message_cells().map(|cells| cells.to_pixels(GLYPH_SIZE))
    }
}

impl Zzt {
    pub(super) fn message_cells(&self) -> Option<Rect> {
        let message = &self.board.info.message;
        let start = message_start(message).cell();
        self.has_message().then(|| Rect::new(start.x, start.y, message.len() as i32 + 2, 1))
    }

    pub(super) fn shown(&self, pos: Pos) -> Character {
        self.written_look(pos).unwrap_or(self.display.get(pos))
    }

    fn character_at(&self, cell: Point) -> Character {
        let Character { glyph, color } = self.shown(Pos::of(cell));
        let paper = color::background(color);
        let is_off = self.blinking && color::blinks(color) && self.clock / BLINK_PHASE % 2 == 1;
        Character { glyph, color: color::on(if is_off { paper } else { color }, paper) }
    }
}
