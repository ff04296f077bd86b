//! The picture: the board, and what the game draws over it.

use super::MegaZeux;
use super::board::{Overlaid, OverlayMode, SCREEN};
use super::glyphs::displaced_letter;
use super::hook::hook;
use super::look::over;
use crate::geometry::{Point, Rect};
use crate::ruleset::Draw;
use crate::screen::{Character, GLYPH_SIZE, Rgb, Screen};

const DARKNESS: Character = Character { glyph: 176, color: 8 };
pub const SEE_THROUGH: Character = Character { glyph: b' ', color: 7 };

impl Draw for MegaZeux {
    fn draw(&self, screen: &mut Screen) {
        hook!(draw(self, screen) else self.draw_board(screen))
    }

    fn cell_color(&self, cell: Point) -> Rgb {
        self.face.blend(self.shown(cell))
    }

    fn camera(&self) -> Rect {
        self.viewport().to_pixels(GLYPH_SIZE)
    }

    fn message_area(&self) -> Option<Rect> {
        hook!(message_area(self) else self.banner()).map(|cells| cells.to_pixels(GLYPH_SIZE))
    }
}

impl MegaZeux {
    fn draw_board(&self, screen: &mut Screen) {
        let message = self.board.banner.glyphs();
        let banner = self.banner().unwrap_or_default();
        screen.draw_text(&self.face, |cell| {
            if banner.contains(cell) {
                let letter = message.get((cell.x - banner.x - 1) as usize);
                Character { glyph: *letter.unwrap_or(&b' '), color: self.clocks.shimmer }
            } else if self.board.size().bounds().contains(cell) {
                self.shown(cell)
            } else {
                Character::default()
            }
        });
        self.draw_letters(screen, &|cell| banner.contains(cell));
    }

    /// The accented letters of the scene's `overlay` lines, in place of the game's pictures.
    pub(super) fn draw_letters(&self, screen: &mut Screen, is_covered: &dyn Fn(Point) -> bool) {
        let in_view = screen.view().to_cells(GLYPH_SIZE).intersection(self.board.size().bounds());
        for cell in in_view.points().take(self.board.scenery.overlay.len()) {
            if let Some(Overlaid { character, is_sprite: false }) = self.overlay_at(cell)
                && let Some(letter) = displaced_letter(&self.face, character.glyph)
                && !is_covered(cell)
            {
                screen.redraw_character(cell, letter);
            }
        }
    }

    /// The message lies on the screen's bottom row, which only a board that fills it reaches.
    fn banner(&self) -> Option<Rect> {
        let (viewport, message) = (self.viewport(), self.board.banner.glyphs());
        let width = message.len() as i32 + 2;
        let fits =
            !message.is_empty() && viewport.height == SCREEN.height && width <= viewport.width;
        let left = viewport.x + (viewport.width - width) / 2;
        fits.then(|| Rect::new(left, viewport.bottom() - 1, width, 1))
    }

    fn viewport(&self) -> Rect {
        hook!(camera(self) else self.about_player())
    }

    /// Centres on the player, and stops at the board's edges.
    fn about_player(&self) -> Rect {
        let board = self.board.size();
        let width = self.board.settings.viewport.width.min(board.width);
        let height = self.board.settings.viewport.height.min(board.height);
        let centre = self.board.point(self.player.place);
        let x = (centre.x - width / 2).clamp(0, board.width - width);
        let y = (centre.y - height / 2).clamp(0, board.height - height);
        Rect::new(x, y, width, height)
    }

    pub(super) fn shown(&self, cell: Point) -> Character {
        let place = self.board.place(cell);
        if self.is_blind() {
            let is_seen = place == self.player.place && !hook!(is_title_screen(self) else false);
            return if is_seen { self.character(place) } else { DARKNESS };
        }
        let below = self.character(place);
        match self.overlay_at(cell) {
            Some(Overlaid { character: Character { glyph, color }, .. })
                if glyph != SEE_THROUGH.glyph =>
            {
                Character { glyph, color: over(color, below.color) }
            }
            _ => below,
        }
    }

    fn is_blind(&self) -> bool {
        self.player.blind > 0 && self.player.is_present
    }

    fn overlay_at(&self, cell: Point) -> Option<Overlaid> {
        self.overlay_if_sighted(cell).filter(|_| !self.is_blind())
    }

    pub(super) fn overlay_if_sighted(&self, cell: Point) -> Option<Overlaid> {
        let area = match self.board.settings.overlay {
            _ if self.board.scenery.overlay.is_empty() => return None,
            OverlayMode::Hidden => return None,
            OverlayMode::Scrolling => self.board.size().bounds(),
            OverlayMode::Fixed => self.viewport(),
        };
        let index = (cell.y - area.y) * self.board.size().width + cell.x - area.x;
        area.contains(cell).then(|| self.board.scenery.overlay[index as usize])
    }
}
