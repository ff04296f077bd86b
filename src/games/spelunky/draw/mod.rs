//! The picture, from back to front.

mod art;
mod brush;
mod cast;
mod debris;
mod overlays;
mod palette;
mod scenery;

use super::Spelunky;
use super::tiles::{CELL, Cell};
use super::view;
use crate::geometry::{Point, Rect};
use crate::ruleset::Draw;
use crate::screen::{Rgb, Screen};
use brush::Brush;
use palette::PALETTE;

/// What sinks in lava can be seen to this depth.
const CLEAR_LAVA: i32 = 6;

impl Draw for Spelunky {
    fn draw(&self, screen: &mut Screen) {
        screen.draw_indexed(&PALETTE, |canvas| {
            let brush = &mut Brush { canvas, tiles: &self.room.tiles, clock: self.room.clock };
            scenery::draw_behind(brush);
            scenery::draw_lava(brush, 0);
            if self.settings.show_path {
                overlays::draw_path(brush, &self.effects);
            }
            cast::draw(brush, &self.room, &self.settings);
            scenery::draw_lava(brush, CLEAR_LAVA);
            debris::draw(brush, &self.room, &self.effects);
            if self.settings.show_hit_boxes {
                overlays::draw_hit_boxes(brush, &self.room);
            }
            if self.settings.show_view_edge {
                overlays::draw_view_edge(brush, &self.room.view);
            }
            if self.settings.show_hud && self.room.player.is_alive() {
                overlays::draw_hud(brush, &self.room.player, self.stock);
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
fn noise(one: i32, other: i32) -> i32 {
    let key = (one as u32).wrapping_mul(0x9E37_79B1).wrapping_add(other as u32);
    (super::chance::mix(key) >> 1) as i32
}
