//! `put` and `if` on sprites. They work in worlds of any version.

use super::{Sprite, as_tested, collide};
use crate::games::megazeux::robotic::placing::{ANY_COLOR, ANY_PARAM, Named};
use crate::games::megazeux::robotic::prefixes::{Pair, sum};
use crate::games::megazeux::robotic::prelude::*;
use crate::screen::GLYPH_SIZE;

const COUNT: i32 = 256;

/// An unbound sprite's coordinates are not clamped.
fn fit(game: &Tick, sprite: Sprite, cell: Point) -> Point {
    if sprite.is_unbound {
        return sum(cell, game.shift(Pair::Plain));
    }
    game.fit(cell, Pair::Plain, game.board.size())
}

pub fn put(game: &mut Tick, Named { color, param, .. }: Named, cell: Point) {
    let number = if param == ANY_PARAM { game.robotic.sprites.chosen } else { param };
    let Ok(number) = u8::try_from(number) else { return };
    let sprite = game.robotic.sprites.get(number);
    if game.settings.version.is_dos() || (sprite.picture.width != 0 && sprite.picture.height != 0) {
        let (position, has_pictures_colors) = (fit(game, sprite, cell), color == ANY_COLOR);
        *game.robotic.sprites.get_mut(number) =
            Sprite { is_on: true, position, has_pictures_colors, color: color as u8, ..sprite };
    }
}

/// `p??` tries each sprite from the one that the colour gives, and chooses the first that is there.
pub fn is_at(game: &mut Tick, Named { color, param, .. }: Named, cell: Point) -> bool {
    let sprites = &game.robotic.sprites;
    let touches = |number: u8, cell: Point| {
        let (sprite, pixels) = (sprites.get(number), Rect::at(cell).to_pixels(GLYPH_SIZE));
        sprite.is_on && !as_tested(game, sprite).covered().intersection(pixels).is_empty()
    };
    let tests_chosen = color == ANY_COLOR && (V269C..=V282).contains(&game.settings.version);
    if tests_chosen || param != ANY_PARAM {
        let number = u8::try_from(if tests_chosen { sprites.chosen } else { param });
        return number.is_ok_and(|number| touches(number, fit(game, sprites.get(number), cell)));
    }
    let cell = game.fit(cell, Pair::Plain, game.board.size());
    game.spend(sprites.all().len());
    let found = match color {
        _ if color > COUNT && color != ANY_COLOR => Some(color),
        _ => (if color == ANY_COLOR { 0 } else { color.max(0) }..sprites.all().len() as i32)
            .find(|&number| touches(number as u8, cell)),
    };
    found.map(|number| game.robotic.sprites.chosen = number).is_some()
}

/// With `c??` the coordinates are from the sprite's own position.
pub fn collides(game: &mut Tick, Named { color, param, .. }: Named, cell: Point) -> bool {
    let Ok(number) = u8::try_from(param).or(u8::try_from(game.robotic.sprites.chosen)) else {
        return false;
    };
    let sprite = game.robotic.sprites.get(number);
    let cell = if color == ANY_COLOR { sum(cell, sprite.position) } else { cell };
    collide(game, number, fit(game, sprite, cell))
}
