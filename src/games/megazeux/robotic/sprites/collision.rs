//! The collision test from 2.90, in pixels.

use super::{Sprite, any_point, difference, is_custom_block};
use crate::games::megazeux::robotic::prelude::*;
use crate::screen::GLYPH_SIZE;

const WIDTH: i32 = GLYPH_SIZE.width;
const HEIGHT: i32 = GLYPH_SIZE.height;

/// Nothing, if none of its box is left.
pub fn hits_board(game: &Tick, sprite: &Sprite) -> Option<bool> {
    let area = Some(box_of(game, sprite)).filter(|area| !area.is_empty())?;
    let on_board = area.intersection(game.board.size().bounds().to_pixels(GLYPH_SIZE));
    let is_hit = |cell| {
        is_custom_block(game, cell)
            && is_solid(game, sprite, area.intersection(Rect::at(cell).to_pixels(GLYPH_SIZE)))
    };
    Some(!on_board.is_empty() && any_point(game, on_board.to_cells(GLYPH_SIZE), &is_hit))
}

pub fn hits_sprite(game: &Tick, sprite: &Sprite, other: &Sprite) -> bool {
    let area = box_of(game, sprite);
    let overlap = area.intersection(box_of(game, other));
    if overlap.is_empty() {
        return false;
    }
    let mut other = *other;
    if !sprite.is_unbound && !other.is_unbound {
        (other.skips_spaces, other.skips_blanks) = (sprite.skips_spaces, sprite.skips_blanks);
    }
    // The tested box is divided into tiles from its own top left.
    let Point { x, y } = difference(overlap.origin(), area.origin());
    any_point(game, Rect { x, y, ..overlap }.to_cells(GLYPH_SIZE), &|tile| {
        let (x, y) = (tile.x.wrapping_mul(WIDTH), tile.y.wrapping_mul(HEIGHT));
        let tile = Rect::new(area.x.wrapping_add(x), area.y.wrapping_add(y), WIDTH, HEIGHT);
        let patch = tile.intersection(overlap);
        if is_exact(sprite) && is_exact(&other) {
            return any_point(game, patch, &|at| {
                shows(game, sprite, at) && shows(game, &other, at)
            });
        }
        is_solid(game, sprite, patch) && is_solid(game, &other, patch)
    })
}

fn is_exact(sprite: &Sprite) -> bool {
    sprite.is_unbound && sprite.skips_spaces && sprite.skips_blanks
}

fn box_of(world: &MegaZeux, sprite: &Sprite) -> Rect {
    let area = sprite.placed_box();
    match sprite.is_unbound {
        false => area.intersection(world.board.size().bounds()).to_pixels(GLYPH_SIZE),
        true if is_exact(sprite) => area.intersection(sprite.covered()),
        true => area,
    }
}

/// The sprite's glyph and colour at a pixel of the board, and where the pixel is in that glyph.
fn under(world: &MegaZeux, sprite: &Sprite, pixel: Point) -> Option<(usize, u8, Point)> {
    let Point { x, y } = difference(pixel, sprite.covered().origin());
    let Character { glyph, color } = sprite.character(world, Point::new(x / WIDTH, y / HEIGHT))?;
    Some((sprite.offset_glyph(glyph), color, Point::new(x % WIDTH, y % HEIGHT)))
}

/// For a pixel within an exact sprite's picture: whether it is not see-through.
fn shows(world: &MegaZeux, sprite: &Sprite, pixel: Point) -> bool {
    under(world, sprite, pixel).is_some_and(|(glyph, color, Point { x, y })| {
        let row = world.glyph_rows(glyph).get(y as usize).copied().unwrap_or(0);
        let is_ink = row.reverse_bits() >> (x & 7) & 1 == 1;
        i32::from(if is_ink { color % 16 } else { color / 16 }) != sprite.clear_color
    })
}

fn is_solid(game: &Tick, sprite: &Sprite, patch: Rect) -> bool {
    if is_exact(sprite) {
        return any_point(game, patch, &|pixel| shows(game, sprite, pixel));
    }
    let is_solid_at = |x, y| {
        under(game, sprite, Point::new(x, y)).is_some_and(|(glyph, ..)| {
            sprite.skips_spaces && glyph != usize::from(b' ')
                || sprite.skips_blanks && !game.is_blank(glyph)
        })
    };
    let [right, bottom] = [patch.right(), patch.bottom()].map(|end| end.saturating_sub(1));
    let corners = [(patch.x, patch.y), (right, patch.y), (patch.x, bottom), (right, bottom)];
    !(sprite.skips_spaces || sprite.skips_blanks) || corners.iter().any(|&(x, y)| is_solid_at(x, y))
}
