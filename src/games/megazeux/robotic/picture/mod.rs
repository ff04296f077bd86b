//! What is seen: the view, the palette, the message, and the board with its sprites.

mod compose;
pub mod glyphs;
pub mod message;

pub use compose::Composition;
pub use message::colored;

use super::prefixes::clamped;
use super::prelude::*;
use super::stage::UNLOCKED;
use crate::games::megazeux::board::SCREEN;
use crate::screen::{self, Face, GLYPH_SIZE, Rgb, Screen};

/// Of a palette's part, as programs state it.
pub const BRIGHTEST: i32 = 63;
pub const SHOWN_COLORS: usize = 16;
const FULL_INTENSITY: i32 = 100;

#[derive(Clone)]
pub struct Display {
    /// Those after the face's 256, as far as any has been written.
    more_glyphs: Arc<Vec<screen::Glyph>>,
    /// Likewise, after its 16. Only counters reach them.
    more_colors: Vec<Rgb>,
    /// In percent.
    pub intensities: [i32; SHOWN_COLORS],
    pub is_faded: bool,
    /// The original fades in at the end of a board's first tick, which ends a `color fade out`.
    fades_in: bool,
    pub edge_color: i32,
    pub has_message_edge: bool,
    /// Base, corner, title, pointer and arrow.
    pub box_colors: [u8; 5],
}

impl Default for Display {
    fn default() -> Self {
        Self {
            more_glyphs: Arc::default(),
            more_colors: Vec::new(),
            intensities: [FULL_INTENSITY; SHOWN_COLORS],
            is_faded: false,
            fades_in: true,
            edge_color: 8,
            has_message_edge: true,
            box_colors: [143, 135, 143, 128, 142],
        }
    }
}

impl Display {
    pub fn end_tick(&mut self, leaves_with_a_fade: bool) {
        self.is_faded &= !self.fades_in;
        self.fades_in = leaves_with_a_fade && !self.is_faded;
    }

    pub fn more_glyphs(&self) -> &[screen::Glyph] {
        &self.more_glyphs
    }
}

impl MegaZeux {
    /// The cells of the screen that show the board.
    pub(super) fn viewport_on_screen(&self) -> Rect {
        let (board, wanted) = (self.board.size(), self.board.settings.viewport);
        let (width, height) = (wanted.width.min(board.width), wanted.height.min(board.height));
        let Point { x, y } = self.board.stage.corner;
        Rect::new(x.min(SCREEN.width - width), y.min(SCREEN.height - height), width, height)
    }

    /// The board's cell at the viewport's top left.
    pub(super) fn view(&self) -> Point {
        self.view_with(self.board.stage.scroll_offset)
    }

    /// The view without the scroll offset.
    pub(super) fn plain_view(&self) -> Point {
        self.view_with(Point::default())
    }

    /// A lock may lie out of range, once the viewport has grown.
    fn view_with(&self, offset: Point) -> Point {
        let (player, shown) = (self.board.point(self.player.place), self.viewport_on_screen());
        let start = match self.board.stage.scroll_lock {
            Point { y: UNLOCKED, .. } => {
                self.keep_in_view(player.x - shown.width / 2, player.y - shown.height / 2)
            }
            lock => lock,
        };
        self.keep_in_view(start.x.saturating_add(offset.x), start.y.saturating_add(offset.y))
    }

    fn keep_in_view(&self, x: i32, y: i32) -> Point {
        let (board, shown) = (self.board.size(), self.viewport_on_screen());
        let corners = Size::new(board.width - shown.width + 1, board.height - shown.height + 1);
        clamped(Point::new(x, y), corners)
    }

    /// Red is part 0.
    pub(super) fn palette_part(&self, entry: u8, part: u8) -> i32 {
        let mut colors = self.face.palette.iter().chain(&self.robotic.display.more_colors);
        let stored = colors.nth(entry.into()).map_or(0, |color| color[usize::from(part)]);
        (2 * BRIGHTEST * i32::from(stored) + 255) / 510
    }

    /// The level is not clamped, and a negative one counts as unsigned.
    pub(super) fn set_palette_part(&mut self, entry: u8, part: u8, level: i32) {
        let more = &mut self.robotic.display.more_colors;
        let color = match usize::from(entry).checked_sub(SHOWN_COLORS) {
            None => &mut Arc::make_mut(&mut self.face).palette[usize::from(entry)],
            Some(place) => {
                more.resize(more.len().max(place + 1), Rgb::default());
                &mut more[place]
            }
        };
        color[usize::from(part)] = ((level as u32).wrapping_mul(255) / BRIGHTEST as u32) as u8;
    }

    /// With the intensities, and any fade.
    fn face_as_shown(&self) -> Face {
        let (mut face, display) = (Face::clone(&self.face), &self.robotic.display);
        for (color, intensity) in face.palette.iter_mut().zip(display.intensities) {
            let percent = if display.is_faded { 0 } else { intensity };
            for part in color {
                *part = (percent.saturating_mul((*part).into()) / FULL_INTENSITY).min(255) as u8;
            }
        }
        face
    }
}

/// The cells that the game shows.
pub fn camera(world: &MegaZeux) -> Rect {
    let Point { x, y } = world.view();
    Rect { x, y, ..world.viewport_on_screen() }
}

/// The message's cells on the board, unless some of it lies outside the viewport. A page shows
/// the board without the screen's border, and the message below it in any case.
fn message_on_board(world: &MegaZeux) -> Vec<(Point, Character)> {
    let (viewport, view) = (world.viewport_on_screen(), world.view());
    let mut cells = message::cells(world);
    cells.retain(|(cell, character)| viewport.contains(*cell) || character.glyph != b' ');
    if !cells.iter().all(|(cell, _)| viewport.contains(*cell)) {
        cells.clear();
    }
    for (cell, _) in &mut cells {
        *cell = Point::new(cell.x - viewport.x + view.x, cell.y - viewport.y + view.y);
    }
    cells
}

/// In cells.
pub fn message_area(world: &MegaZeux) -> Option<Rect> {
    let cover = |area: Rect, other: Rect| {
        let (x, y) = (area.x.min(other.x), area.y.min(other.y));
        Rect::new(x, y, area.right().max(other.right()) - x, area.bottom().max(other.bottom()) - y)
    };
    message_on_board(world).into_iter().map(|(cell, _)| Rect::at(cell)).reduce(cover)
}

pub fn draw(world: &MegaZeux, screen: &mut Screen) {
    let mut picture = Composition::of(world, screen.view().to_cells(GLYPH_SIZE));
    for (cell, character) in message_on_board(world) {
        picture.cover(cell, character);
    }
    let face = world.face_as_shown();
    screen.draw_text(&face, |cell| picture.at(cell));
    world.draw_letters(screen, &|cell| picture.at(cell) != world.shown(cell));
    let viewport = camera(world).to_pixels(GLYPH_SIZE);
    for stamp in &picture.stamps {
        let inks = [stamp.color % 16, stamp.color / 16].map(|number| {
            (i32::from(number) != stamp.clear_color).then(|| face.palette[usize::from(number)])
        });
        screen.stamp_glyph(&world.glyph_rows(stamp.glyph), inks, stamp.corner, viewport);
    }
}
