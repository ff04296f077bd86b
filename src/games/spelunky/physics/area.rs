//! Rectangles as the game has them: by their first and last pixels.

use super::real::Real;

/// Left, top, right and bottom, from a position.
pub type Offsets = [i8; 4];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Area {
    pub const fn new(left: i32, top: i32, right: i32, bottom: i32) -> Self {
        Self { left, top, right, bottom }
    }

    /// Each edge is rounded by itself.
    #[inline]
    pub fn at(x: Real, y: Real, offsets: Offsets) -> Self {
        let [left, top, right, bottom] = offsets;
        let edge = |from: Real, offset: i8| (from + f64::from(offset)).round();
        Self::new(edge(x, left), edge(y, top), edge(x, right), edge(y, bottom))
    }

    pub fn around(x: Real, y: Real, reach: i8) -> Self {
        Self::at(x, y, [-reach, -reach, reach, reach])
    }

    pub const fn grown(self, by: i32) -> Self {
        Self::new(self.left - by, self.top - by, self.right + by, self.bottom + by)
    }

    pub const fn shifted(self, x: i32, y: i32) -> Self {
        Self::new(self.left + x, self.top + y, self.right + x, self.bottom + y)
    }

    /// The least that holds both.
    pub fn joined(self, other: Self) -> Self {
        let (left, top) = (self.left.min(other.left), self.top.min(other.top));
        Self::new(left, top, self.right.max(other.right), self.bottom.max(other.bottom))
    }

    #[inline]
    pub const fn meets(self, other: Self) -> bool {
        self.left <= other.right
            && other.left <= self.right
            && self.top <= other.bottom
            && other.top <= self.bottom
    }

    /// The point is not rounded, and this test is the engine's own, so it has no tolerance.
    /// Evidence: the recording things/spikes-fall.
    #[inline]
    pub fn holds(self, Real(x): Real, Real(y): Real) -> bool {
        (self.left.into()..=self.right.into()).contains(&x)
            && (self.top.into()..=self.bottom.into()).contains(&y)
    }

    /// Between the closest pixels.
    #[inline]
    pub fn gap_to(self, other: Self) -> Real {
        let across = (self.left - other.right).max(other.left - self.right).max(0);
        let down = (self.top - other.bottom).max(other.top - self.bottom).max(0);
        Real::length(across.into(), down.into())
    }
}
