//! A set of cells: what a stroke, a rectangle or a fill covers.

use crate::geometry::{Point, Rect};

#[derive(Clone)]
pub(super) struct Cells {
    bounds: Rect,
    /// In reading order.
    members: Vec<bool>,
}

impl Cells {
    pub fn none_of(bounds: Rect) -> Self {
        Self { bounds, members: vec![false; bounds.size().area() as usize] }
    }

    pub fn all_of(bounds: Rect) -> Self {
        Self { bounds, members: vec![true; bounds.size().area() as usize] }
    }

    pub fn of(points: &[Point]) -> Self {
        let span = |of: fn(&Point) -> i32| {
            let (low, high) = (points.iter().map(of).min(), points.iter().map(of).max());
            low.zip(high).map_or((0, 0), |(low, high)| (low, high - low + 1))
        };
        let ((x, width), (y, height)) = (span(|point| point.x), span(|point| point.y));
        let mut cells = Self::none_of(Rect::new(x, y, width, height));
        points.iter().for_each(|&point| cells.insert(point));
        cells
    }

    /// The cell, and all that join it by their sides and are of the same kind.
    pub fn region(board: Rect, start: Point, kind_at: impl Fn(Point) -> u16) -> Self {
        let (mut region, kind) = (Self::none_of(board), kind_at(start));
        let mut edge = vec![start];
        while let Some(cell @ Point { x, y }) = edge.pop() {
            if board.contains(cell) && !region.contains(cell) && kind_at(cell) == kind {
                region.insert(cell);
                let sides = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
                edge.extend(sides.map(|(x, y)| Point::new(x, y)));
            }
        }
        region
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    pub fn is_empty(&self) -> bool {
        !self.members.contains(&true)
    }

    pub fn contains(&self, cell: Point) -> bool {
        self.bounds.contains(cell) && self.members[self.place(cell)]
    }

    /// The cell must lie within the bounds.
    pub fn insert(&mut self, cell: Point) {
        let place = self.place(cell);
        self.members[place] = true;
    }

    /// Tells whether it was there.
    pub fn remove(&mut self, cell: Point) -> bool {
        let place = self.contains(cell).then(|| self.place(cell));
        place.is_some_and(|place| std::mem::take(&mut self.members[place]))
    }

    /// Hands those within an area to another set with the same bounds.
    pub fn hand_over(&mut self, area: Rect, other: &mut Self) {
        for cell in area.intersection(self.bounds).points() {
            if self.remove(cell) {
                other.insert(cell);
            }
        }
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.bounds.points().zip(&self.members).filter(|(_, is_in)| **is_in).map(|(cell, _)| cell)
    }

    /// Rectangles that cover each cell once.
    pub fn rects(&self) -> Vec<Rect> {
        let (mut left, mut rects) = (self.clone(), Vec::new());
        for start @ Point { x, y } in self.points() {
            if !left.contains(start) {
                continue;
            }
            let width = (x..).take_while(|&x| left.contains(Point::new(x, y))).count() as i32;
            let is_full =
                |&y: &i32| Rect::new(x, y, width, 1).points().all(|cell| left.contains(cell));
            let rect = Rect::new(x, y, width, (y..).take_while(is_full).count() as i32);
            rect.points().for_each(|cell| _ = left.remove(cell));
            rects.push(rect);
        }
        rects
    }

    fn place(&self, Point { x, y }: Point) -> usize {
        ((y - self.bounds.y) * self.bounds.width + x - self.bounds.x) as usize
    }
}
