//! The picture, from back to front.

mod brush;
mod cast;
mod debris;
mod hud;
mod overlays;
mod palette;
pub mod scenery;
mod scenery_art;
mod sheet;

pub use brush::{Brush, Sprite};
pub use cast::SPARK;
pub(crate) use sheet::sheet;
pub use sheet::{Drawing, Sheet};

use super::physics::tiles::{CELL, Cell};
use super::spec::Layer;
use super::{Spelunky, view};
use crate::geometry::{Point, Rect};
use crate::ruleset::Draw;
use crate::screen::{Rgb, Screen};
use palette::PALETTE;

/// What sinks in lava can be seen to this depth.
const CLEAR_LAVA: i32 = 6;

impl Draw for Spelunky {
    fn draw(&self, screen: &mut Screen) {
        screen.draw_indexed(&PALETTE, |canvas| {
            let (room, switches) = (&self.room, self.switches);
            let (tiles, clock, player) = (&room.tiles, room.clock, &room.player);
            let brush = &mut Brush { canvas, tiles, clock, switches, player };
            scenery::draw_behind(brush);
            scenery::draw_lava(brush, 0);
            if switches.show_path {
                overlays::draw_path(brush, &self.effects);
            }
            cast::draw(brush, room, &self.stock, &self.numbers);
            scenery::draw_lava(brush, CLEAR_LAVA);
            cast::draw_layer(brush, room, Layer::Blasts, false, true);
            debris::draw(brush, &self.effects);
            if switches.show_hit_boxes {
                overlays::draw_hit_boxes(brush, room);
            }
            if switches.show_view_edge {
                overlays::draw_view_edge(brush, &room.view);
            }
            if switches.show_hud && room.player.is_alive() {
                hud::draw(brush, &self.stock, room.view.area());
            }
        });
    }

    fn cell_color(&self, cell: Point) -> Rgb {
        PALETTE[usize::from(scenery::color_of(&self.room.tiles, Cell::of(cell)))]
    }

    /// The ring is not drawn, so at the room's edge this stops a cell short of the game's view.
    fn camera(&self) -> Rect {
        let board = self.room.tiles.size().bounds().to_pixels(super::GAME.cell);
        let (width, height) =
            (board.width.min(view::SIZE.width), board.height.min(view::SIZE.height));
        let x = (self.room.view.x - CELL).clamp(0, board.width - width);
        let y = (self.room.view.y - CELL).clamp(0, board.height - height);
        Rect::new(x, y, width, height)
    }
}

/// A number that looks random, and depends on nothing but these two.
pub fn noise(one: i32, other: i32) -> i32 {
    let key = (one as u32).wrapping_mul(0x9E37_79B1).wrapping_add(other as u32);
    (super::chance::mix(key) >> 1) as i32
}
