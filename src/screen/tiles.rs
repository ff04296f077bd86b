//! Cells of any colours, for a game that draws each cell by itself.

use super::{Rgb, Screen, opaque};
use crate::geometry::{Point, Rect, Size};

impl Screen {
    /// Draws the cells in view whose keys have changed. Cells with the same key must look the same.
    /// `paint` gives a cell's pixels in reading order.
    pub fn draw_tiles(
        &mut self,
        size: Size,
        key_at: &dyn Fn(Point) -> u64,
        paint: &dyn Fn(Point, &mut [Rgb]),
    ) {
        const REMEMBERED: usize = 64;
        let (cells, area) = (self.view.to_cells(size), size.area() as usize);
        self.shown_tiles.resize(cells.size().area() as usize, None);
        let (mut keys, mut tiles) = ([None; REMEMBERED], vec![Rgb::default(); REMEMBERED * area]);
        let mut painted = 0;
        for (shown, cell) in self.shown_tiles.iter_mut().zip(cells.points()) {
            let key = Some(key_at(cell));
            if std::mem::replace(shown, key) == key {
                continue;
            }
            let slot = keys.iter().position(|known| *known == key).unwrap_or_else(|| {
                let slot = painted % REMEMBERED;
                (keys[slot], painted) = (key, painted + 1);
                paint(cell, &mut tiles[slot * area..][..area]);
                slot
            });
            let whole = Rect::at(cell).to_pixels(size);
            let part = whole.intersection(self.view);
            for y in part.y..part.bottom() {
                let from = slot * area + ((y - whole.y) * size.width + part.x - whole.x) as usize;
                let to = ((y - self.view.y) * self.view.width + part.x - self.view.x) as usize;
                let row = self.pixels[to..][..part.width as usize].iter_mut();
                row.zip(&tiles[from..]).for_each(|(pixel, &color)| *pixel = opaque(color));
            }
        }
    }
}
