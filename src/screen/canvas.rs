//! Indexed pixels, for games that draw sprites.

use crate::geometry::{Point, Rect};

/// Takes the board's coordinates, and drops what falls outside the view.
pub struct Canvas<'a> {
    view: Rect,
    indexes: &'a mut [u8],
}

impl<'a> Canvas<'a> {
    pub(super) fn new(view: Rect, indexes: &'a mut [u8]) -> Self {
        Self { view, indexes }
    }

    pub fn view(&self) -> Rect {
        self.view
    }

    #[inline]
    pub fn plot(&mut self, point: Point, color: u8) {
        if self.view.contains(point) {
            let offset = self.offset(point);
            self.indexes[offset] = color;
        }
    }

    pub fn fill(&mut self, area: Rect, color: u8) {
        let area = area.intersection(self.view);
        if area.is_empty() {
            return;
        }
        for y in area.y..area.bottom() {
            let start = self.offset(Point::new(area.x, y));
            self.indexes[start..][..area.width as usize].fill(color);
        }
    }

    pub fn outline(&mut self, area: Rect, color: u8) {
        self.fill(Rect { height: 1, ..area }, color);
        self.fill(Rect { width: 1, ..area }, color);
        self.fill(Rect { y: area.bottom() - 1, height: 1, ..area }, color);
        self.fill(Rect { x: area.right() - 1, width: 1, ..area }, color);
    }

    fn offset(&self, point: Point) -> usize {
        ((point.y - self.view.y) * self.view.width + point.x - self.view.x) as usize
    }
}
