//! Pictures in full colour, and their parts as palette indexes.

use super::ClipError;
use super::lettering::Mask;
use crate::geometry::{Point, Rect, Size};
use crate::screen::{Rgb, Screen};

type Rgba = [u8; 4];

const BLACK: Rgba = [0, 0, 0, u8::MAX];
const CLEAR: Rgba = [0; 4];
/// Between a letter's ink and its paper. More would crowd a GIF's palette.
const SHADE_STEPS: u16 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    size: Size,
    pixels: Vec<Rgba>,
}

pub(super) struct Indexed {
    /// Red, green and blue for each index.
    pub palette: Vec<u8>,
    pub indexes: Vec<u8>,
    pub transparent: Option<u8>,
}

impl Picture {
    pub fn black(size: Size) -> Self {
        Self { size, pixels: vec![BLACK; size.area() as usize] }
    }

    pub fn of(screen: &Screen) -> Self {
        Self { size: screen.view().size(), pixels: screen.rgba().as_chunks().0.to_vec() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The screen must fit, with its top left corner there.
    pub(super) fn paste(&mut self, screen: &Screen, corner: Point) {
        let width = screen.view().width as usize;
        for (y, row) in (corner.y..).zip(screen.rgba().as_chunks().0.chunks(width)) {
            self.pixels[(y * self.size.width + corner.x) as usize..][..width].copy_from_slice(row);
        }
    }

    /// The area must lie within the picture.
    pub(super) fn fill(&mut self, area: Rect, [red, green, blue]: Rgb) {
        for Point { x, y } in area.points() {
            self.pixels[(y * self.size.width + x) as usize] = [red, green, blue, u8::MAX];
        }
    }

    /// Writes letters with their top left corner there, as far as they are within an area.
    pub(super) fn write(&mut self, mask: &Mask, corner: Point, area: Rect, colors: (Rgb, Rgb)) {
        let points = Rect { x: corner.x, y: corner.y, ..mask.size.bounds() }.points();
        for (point, &coverage) in points.zip(&mask.coverage) {
            let inked = u16::from(coverage) * (SHADE_STEPS + 1) / (u16::from(u8::MAX) + 1);
            let mix = |channel: usize| {
                let [ink, paper] = [colors.0, colors.1].map(|color| u16::from(color[channel]));
                ((ink * inked + paper * (SHADE_STEPS - inked)) / SHADE_STEPS) as u8
            };
            if inked > 0 {
                self.fill(Rect::at(point).intersection(area), std::array::from_fn(mix));
            }
        }
    }

    /// The smallest rectangle that holds all differences from a picture of the same size.
    pub(super) fn changes_from(&self, before: &Self) -> Option<Rect> {
        let whole = self.size.bounds();
        let rows = (0..whole.height).filter_map(|y| {
            let (new, old) = (self.row(whole, y), before.row(whole, y));
            if new == old {
                return None;
            }
            let pairs = || new.iter().zip(old);
            let left = pairs().position(|(new, old)| new != old)? as i32;
            let right = pairs().rposition(|(new, old)| new != old)? as i32;
            Some(Rect::new(left, y, right - left + 1, 1))
        });
        rows.reduce(union)
    }

    /// An area, enlarged. Pixels that are the same in `before` become transparent.
    pub(super) fn indexed(
        &self,
        area: Rect,
        before: Option<&Self>,
        scale: i32,
    ) -> Result<Indexed, ClipError> {
        let scale = scale as usize;
        let mut colors = Vec::from_iter(before.map(|_| CLEAR));
        let mut indexes = Vec::with_capacity(area.size().area() as usize * scale * scale);
        for y in area.y..area.bottom() {
            let (start, old) = (indexes.len(), before.map(|before| before.row(area, y)));
            for (x, &pixel) in self.row(area, y).iter().enumerate() {
                let is_kept = old.is_some_and(|old| old[x] == pixel);
                let index = if is_kept { 0 } else { index_of(pixel, &mut colors)? };
                indexes.resize(indexes.len() + scale, index);
            }
            let row = start..indexes.len();
            for _ in 1..scale {
                indexes.extend_from_within(row.clone());
            }
        }
        let palette = colors.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect();
        Ok(Indexed { palette, indexes, transparent: before.map(|_| 0) })
    }

    fn row(&self, area: Rect, y: i32) -> &[Rgba] {
        &self.pixels[(y * self.size.width + area.x) as usize..][..area.width as usize]
    }
}

fn index_of(color: Rgba, colors: &mut Vec<Rgba>) -> Result<u8, ClipError> {
    let index = colors.iter().position(|&known| known == color).unwrap_or_else(|| {
        colors.push(color);
        colors.len() - 1
    });
    u8::try_from(index)
        .map_err(|_| ClipError("a frame has more than 256 colours; choose a smaller region".into()))
}

pub(super) fn union(one: Rect, other: Rect) -> Rect {
    let (x, y) = (one.x.min(other.x), one.y.min(other.y));
    Rect::new(x, y, one.right().max(other.right()) - x, one.bottom().max(other.bottom()) - y)
}
