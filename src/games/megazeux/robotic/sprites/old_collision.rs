//! The collision test before 2.90, in cells.

use super::{Sprite, any_point, difference, is_custom_block};
use crate::games::megazeux::robotic::prefixes::sum;
use crate::games::megazeux::robotic::prelude::*;

/// Nothing, if none of its box is left once it is cut to the board and to its layer.
pub fn hits_board(game: &Tick, sprite: &Sprite) -> Option<bool> {
    let (layer, board) = (game.size_of(sprite.plane()), game.board.size());
    let placed = sprite.placed_box();
    let start = sum(sprite.picture.origin(), sprite.collision_box.origin());
    // Neither cut moves the other start.
    let cut = |length: i32, in_layer: i32, on_board: i32, layer: i32, board: i32| {
        let length = length.saturating_add(in_layer.min(0)).saturating_add(on_board.min(0));
        length.min(layer - in_layer.max(0)).min(board - on_board.max(0))
    };
    let width = cut(placed.width, start.x, placed.x, layer.width, board.width);
    let height = cut(placed.height, start.y, placed.y, layer.height, board.height);
    let area = Some(Size::new(width, height).bounds()).filter(|area| !area.is_empty())?;
    let [start, placed] = [start, placed.origin()].map(|it| Point::new(it.x.max(0), it.y.max(0)));
    Some(any_point(game, area, &|cell| {
        is_custom_block(game, sum(placed, cell)) && {
            let glyph = game.character_on(sprite.plane(), sum(start, cell)).glyph;
            !(sprite.skips_spaces && glyph == b' '
                || sprite.skips_blanks && game.is_blank(glyph.into()))
        }
    }))
}

/// Only the tested sprite's flags matter.
pub fn hits_sprite(game: &Tick, sprite: &Sprite, other: &Sprite) -> bool {
    let overlap = sprite.placed_box().intersection(other.placed_box());
    if !sprite.skips_spaces && !sprite.skips_blanks {
        return !overlap.is_empty();
    }
    // The rows of the overlap follow one another this many cells apart in the sprite's layer.
    let is_solid = |one: &Sprite, stride: i32, cell: Point| {
        let size = game.size_of(one.plane());
        let start = sum(one.picture.origin(), difference(overlap.origin(), one.position));
        let [x, y, column, row, width, stride] =
            [start.x, start.y, cell.x, cell.y, size.width, stride].map(i64::from);
        let index = (y * width + x) + (row * stride + column);
        let cell = Point::new((index % width) as i32, (index / width) as i32);
        let glyph = game.character_within(one.plane(), cell).map_or(b' ', |it| it.glyph);
        glyph != b' ' && !(sprite.skips_blanks && game.is_blank(glyph.into()))
    };
    let [own, others] = [sprite, other].map(|it| game.size_of(it.plane()).width);
    // QUIRK(old_ccheck_takes_the_other_layers_width): with skip spaces alone.
    // Evidence: the recording sprite-ccheck-v284.
    let own = if sprite.skips_blanks { own } else { others };
    let area = overlap.size().bounds();
    any_point(game, area, &|cell| is_solid(sprite, own, cell) && is_solid(other, others, cell))
}
