//! Puts pixels and sprites on the canvas, in the game's own coordinates.

use super::palette::{OUTLINE, UNDER_WATER, WHITE};
use super::sheet::Sheet;
use crate::games::spelunky::physics::tiles::CELL;
use crate::games::spelunky::prelude::*;
use crate::games::spelunky::settings::Switches;
use crate::geometry::{Point, Rect};
use crate::screen::Canvas;

pub struct Brush<'a, 'b> {
    pub canvas: &'a mut Canvas<'b>,
    pub tiles: &'a Tiles,
    pub clock: u32,
    pub switches: Switches,
    pub player: &'a Player,
}

/// A frame, and how it is turned about its centre. The changes apply in the order of the fields.
#[derive(Clone, Copy)]
pub struct Sprite {
    pub sheet: Sheet,
    /// In pairs: a colour of the sheet, and the one that is drawn for it.
    pub swaps: &'static [u8],
    pub is_doubled: bool,
    /// Rows that it drops for each column.
    pub slant: f64,
    pub is_transposed: bool,
    pub is_upside_down: bool,
    pub facing: Facing,
    pub is_flashing: bool,
    /// From 0 to 4, the quarters of its pixels that are left out.
    pub fade: i32,
}

impl From<Sheet> for Sprite {
    fn from(sheet: Sheet) -> Self {
        Self {
            sheet,
            swaps: b"",
            is_doubled: false,
            slant: 0.0,
            is_transposed: false,
            is_upside_down: false,
            facing: Facing::Right,
            is_flashing: false,
            fade: 0,
        }
    }
}

impl Sheet {
    pub fn facing(self, facing: Facing) -> Sprite {
        Sprite { facing, ..self.into() }
    }

    pub fn recolored(self, swaps: &'static [u8]) -> Sprite {
        Sprite { swaps, ..self.into() }
    }
}

impl Sprite {
    /// With its head behind it.
    pub fn on_its_back(self) -> Self {
        Self { is_transposed: true, is_upside_down: true, ..self }
    }

    /// Visits each pixel that is not clear, by its place from the centre.
    fn each_pixel(&self, visit: &mut dyn FnMut(i32, i32, u8)) {
        let each = if self.is_doubled { Sheet::each_doubled_pixel } else { Sheet::each_pixel };
        each(self.sheet, &mut |column, row, color| {
            let (x, y) = self.place(column, row);
            visit(
                x,
                y,
                self.swaps.chunks(2).find(|swap| swap[0] == color).map_or(color, |swap| swap[1]),
            );
        });
    }

    /// From the centre, which in an even size lies between two pixels.
    fn place(&self, column: i32, row: i32) -> (i32, i32) {
        let scale = 1 + i32::from(self.is_doubled);
        let (width, height) = (scale * self.sheet.width, scale * self.sheet.height);
        let (mut x, mut y) = (2 * column + 1 - width, 2 * row + 1 - height);
        y += 2 * Real(self.slant * f64::from(x) / 2.0).round();
        if self.is_transposed {
            (x, y) = (y, x);
        }
        (
            self.facing.pick(-x, x).div_euclid(2),
            (if self.is_upside_down { -y } else { y }).div_euclid(2),
        )
    }
}

impl Brush<'_, '_> {
    pub fn visible(&self) -> Area {
        let view = self.canvas.view();
        Area::new(view.x, view.y, view.right() - 1, view.bottom() - 1).shifted(CELL, CELL)
    }

    /// A picture of one cell is a palette's icon, in which each thing must fit and be known.
    pub fn is_icon(&self) -> bool {
        let view = self.canvas.view();
        view.width == CELL && view.height == CELL
    }

    pub fn plot(&mut self, x: i32, y: i32, color: u8) {
        self.canvas.plot(Point::new(x - CELL, y - CELL), color);
    }

    pub fn fill(&mut self, area: Area, color: u8) {
        self.canvas.fill(rect_of(area), color);
    }

    pub fn outline(&mut self, area: Area, color: u8) {
        self.canvas.outline(rect_of(area), color);
    }

    pub fn disc(&mut self, x: i32, y: i32, radius: i32, color: u8) {
        for row in -radius..radius {
            let reach = f64::from(radius * radius - row * (row + 1)).sqrt() as i32;
            self.fill(Area::new(x - reach, y + row, x + reach - 1, y + row), color);
        }
    }

    /// A frame as it is, by its top left corner.
    pub fn stamp(&mut self, sheet: Sheet, x: i32, y: i32) {
        sheet.each_pixel(&mut |column, row, color| self.plot(x + column, y + row, color));
    }

    /// A frame that fills a cell.
    pub fn tile(&mut self, sheet: Sheet, cell: Cell) {
        self.stamp(sheet, cell.area().left, cell.area().top);
    }

    pub fn turned_tile(&mut self, sprite: Sprite, cell: Cell) {
        let Area { left, top, .. } = cell.area().shifted(CELL / 2, CELL / 2);
        sprite.each_pixel(&mut |x, y, color| self.plot(left + x, top + y, color));
    }

    /// By its centre, with an outline, and tinted where it is in water.
    pub fn sprite(&mut self, sprite: impl Into<Sprite>, x: i32, y: i32) {
        self.outlined(&sprite.into(), x, y, UNDER_WATER);
    }

    /// The same, but in front of any water.
    pub fn badge(&mut self, sprite: impl Into<Sprite>, x: i32, y: i32) {
        self.outlined(&sprite.into(), x, y, 0);
    }

    fn outlined(&mut self, sprite: &Sprite, x: i32, y: i32, tint: u8) {
        const DITHER: [[i32; 2]; 2] = [[0, 2], [3, 1]];
        for (across, down) in [(-1, 0), (1, 0), (0, -1), (0, 1), (0, 0)] {
            sprite.each_pixel(&mut |right, below, color| {
                let (x, y) = (x + right + across, y + below + down);
                let color = match (across, down) {
                    (0, 0) if sprite.is_flashing => WHITE,
                    (0, 0) => color,
                    _ => OUTLINE,
                };
                if DITHER[y.rem_euclid(2) as usize][x.rem_euclid(2) as usize] >= sprite.fade {
                    let is_wet = self.tiles.is(Cell::holding(x, y), Terrain::WATER);
                    self.plot(x, y, if is_wet { color + tint } else { color });
                }
            });
        }
    }
}

fn rect_of(Area { left, top, right, bottom }: Area) -> Rect {
    Rect::new(left - CELL, top - CELL, right - left + 1, bottom - top + 1)
}
