//! The picture: the board, and what the game draws over it.

use super::look::over;
use super::settings::{OverlayMode, SCREEN};
use super::{MegaZeux, glyphs};
use crate::geometry::{Point, Rect};
use crate::ruleset::Draw;
use crate::screen::{Character, Face, GLYPH_SIZE, Rgb, Screen};

const DARKNESS: Character = Character { glyph: 176, color: 8 };
pub const SEE_THROUGH: Character = Character { glyph: b' ', color: 7 };
const SMILEY: u8 = 2;

/// What a world holds for the eye alone.
#[derive(Clone)]
pub struct Artwork {
    pub face: Face,
    /// By the number in a robot's param.
    pub robot_glyphs: [u8; 256],
    pub sensor_glyphs: [u8; 256],
    /// A character for each cell, or none at all.
    pub overlay: Vec<Character>,
    /// The texts of Signs and Scrolls, with their numbers.
    pub scrolls: Vec<(u8, Vec<u8>)>,
}

impl Default for Artwork {
    fn default() -> Self {
        Self {
            face: glyphs::FACE,
            robot_glyphs: [SMILEY; 256],
            sensor_glyphs: [b'S'; 256],
            overlay: Vec::new(),
            scrolls: Vec::new(),
        }
    }
}

impl Draw for MegaZeux {
    fn draw(&self, screen: &mut Screen) {
        let message = self.output.message();
        let banner = self.message_area().map_or(Rect::default(), |area| area.to_cells(GLYPH_SIZE));
        screen.draw_text(&self.artwork.face, |cell| {
            if banner.contains(cell) {
                let letter = message.as_bytes().get((cell.x - banner.x - 1) as usize);
                Character { glyph: *letter.unwrap_or(&b' '), color: self.clocks.shimmer }
            } else if self.board.size().bounds().contains(cell) {
                self.shown(cell)
            } else {
                Character::default()
            }
        });
    }

    fn cell_color(&self, cell: Point) -> Rgb {
        self.artwork.face.blend(self.shown(cell))
    }

    fn camera(&self) -> Rect {
        self.viewport().to_pixels(GLYPH_SIZE)
    }

    /// The message lies on the screen's bottom row, which only a board that fills it reaches.
    fn message_area(&self) -> Option<Rect> {
        let (viewport, message) = (self.viewport(), self.output.message());
        let width = message.len() as i32 + 2;
        let fits =
            !message.is_empty() && viewport.height == SCREEN.height && width <= viewport.width;
        let left = viewport.x + (viewport.width - width) / 2;
        fits.then(|| Rect::new(left, viewport.bottom() - 1, width, 1).to_pixels(GLYPH_SIZE))
    }
}

impl MegaZeux {
    /// Centres on the player, and stops at the board's edges.
    fn viewport(&self) -> Rect {
        let board = self.board.size();
        let width = self.settings.viewport.width.min(board.width);
        let height = self.settings.viewport.height.min(board.height);
        let centre = self.board.point(self.player.place);
        let x = (centre.x - width / 2).clamp(0, board.width - width);
        let y = (centre.y - height / 2).clamp(0, board.height - height);
        Rect::new(x, y, width, height)
    }

    fn shown(&self, cell: Point) -> Character {
        let place = self.board.place(cell);
        if self.player.blind > 0 && self.player.is_present {
            return if place == self.player.place { self.character(place) } else { DARKNESS };
        }
        let below = self.character(place);
        match self.overlay_at(cell) {
            Some(Character { glyph, color }) if glyph != SEE_THROUGH.glyph => {
                Character { glyph, color: over(color, below.color) }
            }
            _ => below,
        }
    }

    fn overlay_at(&self, cell: Point) -> Option<Character> {
        let area = match self.settings.overlay {
            _ if self.artwork.overlay.is_empty() => return None,
            OverlayMode::Hidden => return None,
            OverlayMode::Scrolling => self.board.size().bounds(),
            OverlayMode::Fixed => self.viewport(),
        };
        let index = (cell.y - area.y) * self.board.size().width + cell.x - area.x;
        area.contains(cell).then(|| self.artwork.overlay[index as usize])
    }
}
