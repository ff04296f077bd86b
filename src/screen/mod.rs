//! The framebuffer: a bounded window on the board, in RGBA.

mod canvas;
pub mod cp437;
mod text_mode;
mod tiles;

pub use canvas::Canvas;
pub use text_mode::{Character, Face, GLYPH_SIZE, Glyph, PC_PALETTE};

use crate::geometry::{Point, Rect};

pub type Rgb = [u8; 3];

const BYTES_PER_PIXEL: usize = 4;

const fn opaque([red, green, blue]: Rgb) -> [u8; BYTES_PER_PIXEL] {
    [red, green, blue, u8::MAX]
}

#[derive(Default)]
pub struct Screen {
    view: Rect,
    pixels: Vec<[u8; BYTES_PER_PIXEL]>,
    /// What the pixels show, if that is text, so that only changed cells are drawn again.
    shown_text: Option<text_mode::ShownText>,
    /// The same, if they show tiles.
    shown_tiles: Vec<Option<u64>>,
    indexes: Vec<u8>,
}

impl Screen {
    /// The board's pixels that the framebuffer covers.
    pub fn view(&self) -> Rect {
        self.view
    }

    pub fn set_view(&mut self, view: Rect) {
        if view != self.view {
            self.view = view;
            self.pixels.resize(view.size().area() as usize, opaque([0; 3]));
            self.forget_cells();
        }
    }

    pub fn rgba(&self) -> &[u8] {
        self.pixels.as_flattened()
    }

    fn forget_cells(&mut self) {
        self.shown_text = None;
        self.shown_tiles.clear();
    }

    /// Draws a picture of palette indexes, on a canvas that starts as index 0.
    pub fn draw_indexed(&mut self, palette: &[Rgb], paint: impl FnOnce(&mut Canvas)) {
        self.forget_cells();
        self.indexes.clear();
        self.indexes.resize(self.pixels.len(), 0);
        paint(&mut Canvas::new(self.view, &mut self.indexes));
        for (pixel, &index) in self.pixels.iter_mut().zip(&self.indexes) {
            *pixel = opaque(palette[usize::from(index)]);
        }
    }

    /// Asks for the colour of each point of the view.
    pub fn draw_points(&mut self, color_at: impl Fn(Point) -> Rgb) {
        self.forget_cells();
        for (pixel, point) in self.pixels.iter_mut().zip(self.view.points()) {
            *pixel = opaque(color_at(point));
        }
    }
}
