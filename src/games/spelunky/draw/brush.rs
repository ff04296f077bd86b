//! Puts pixels and sprites on the canvas, in the game's own coordinates.

use super::palette::{OUTLINE, UNDER_WATER, WHITE};
use super::sheet::Sheet;
use crate::games::spelunky::physics::tiles::{CELL, Tile};
use crate::games::spelunky::prelude::*;
use crate::games::spelunky::settings::Switches;
use crate::geometry::{Point, Rect};
use crate::screen::Canvas;

pub struct Brush<'a, 'b> {
    pub canvas: &'a mut Canvas<'b>,
    pub tiles: &'a Tiles,
    pub clock: u32,
    pub switches: Switches,
    /// The player's, which what he holds takes on.
    pub holder: Facing,
}

/// A frame, and how it is turned about its centre. The changes apply in the order of the fields.
#[derive(Clone, Copy)]
pub struct Sprite {
    pub sheet: Sheet,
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
}

impl Sprite {
    /// With its head behind it.
    pub fn on_its_back(self) -> Self {
        Self { is_transposed: true, is_upside_down: true, ..self }
    }

    /// From the centre, which in an even size lies between two pixels.
    fn place(&self, column: i32, row: i32) -> (i32, i32) {
        let (mut x, mut y) = (2 * column + 1 - self.sheet.width, 2 * row + 1 - self.sheet.height);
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
            let reach = libm::sqrt(f64::from(radius * radius - row * (row + 1))) as i32;
            self.fill(Area::new(x - reach, y + row, x + reach - 1, y + row), color);
        }
    }

    /// A frame as it is, by its top left corner.
    pub fn stamp(&mut self, sheet: Sheet, x: i32, y: i32) {
        sheet.each_pixel(&mut |column, row, color| self.plot(x + column, y + row, color));
    }

    /// By its centre, with an outline, and tinted where it is in water.
    pub fn sprite(&mut self, sprite: impl Into<Sprite>, x: i32, y: i32) {
        self.outlined(&sprite.into(), x, y, UNDER_WATER);
    }

    /// The same, but in front of any water.
    pub fn badge(&mut self, sheet: Sheet, x: i32, y: i32) {
        self.outlined(&sheet.into(), x, y, 0);
    }

    fn outlined(&mut self, sprite: &Sprite, x: i32, y: i32, tint: u8) {
        const DITHER: [[i32; 2]; 2] = [[0, 2], [3, 1]];
        for (across, down) in [(-1, 0), (1, 0), (0, -1), (0, 1), (0, 0)] {
            sprite.sheet.each_pixel(&mut |column, row, color| {
                let (right, below) = sprite.place(column, row);
                let (x, y) = (x + right + across, y + below + down);
                let color = match (across, down) {
                    (0, 0) if sprite.is_flashing => WHITE,
                    (0, 0) => color,
                    _ => OUTLINE,
                };
                if DITHER[y.rem_euclid(2) as usize][x.rem_euclid(2) as usize] >= sprite.fade {
                    let is_wet = self.tiles.tile(Cell::holding(x, y)) == Tile::Water;
                    self.plot(x, y, if is_wet { color + tint } else { color });
                }
            });
        }
    }
}

fn rect_of(Area { left, top, right, bottom }: Area) -> Rect {
    Rect::new(left - CELL, top - CELL, right - left + 1, bottom - top + 1)
}
