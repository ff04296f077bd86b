//! The HUD: life, bombs and the held item, in one line along the top of the picture.

use super::palette::{OUTLINE, SHADOW};
use crate::games::spelunky::player::Stock;
use crate::games::spelunky::prelude::*;

/// From its own top left corner. It is no taller than a cell, which is mostly a ceiling's.
const EXTENT: Area = Area::new(0, 0, 85, 15);
const ITEM_BOX: Area = Area::new(66, 1, 81, 14);

/// It moves to the other corner, or away, rather than cover the player.
pub fn draw(brush: &mut Brush, player: &Player, stock: Stock) {
    let Area { left, top, right, .. } = brush.visible();
    // A narrow picture, such as a palette's icon, has none.
    if right - left < EXTENT.right {
        return;
    }
    let is_clear = |&x: &i32| !EXTENT.shifted(x, top).meets(player.envelope());
    let Some(left) = [left, right - EXTENT.right].into_iter().find(is_clear) else { return };
    draw_count(brush, HEART, stock.life.max(0), left + 9, top + 8);
    draw_count(brush, Kind::Bomb.spec().art, stock.bombs, left + 40, top + 8);
    let frame = ITEM_BOX.shifted(left, top);
    brush.fill(frame.grown(1), OUTLINE);
    brush.fill(frame, SHADOW);
    brush.outline(frame, b'e');
    if let Some(kind) = player.pictured_item() {
        brush.badge(kind.spec().art, frame.left + 8, frame.top + 7);
    }
}

fn draw_count(brush: &mut Brush, icon: Sheet, count: i32, x: i32, y: i32) {
    brush.badge(icon, x, y);
    for (place, digit) in (0..).zip(count.to_string().bytes()) {
        brush.badge(
            DIGITS.frame(usize::from(digit - b'0')),
            x + 11 + place * (DIGITS.width + 1),
            y,
        );
    }
}

const HEART: Sheet = Sheet::of(
    "
.rr...rr.
rwrr.rrrr
rwrrrrrrr
rrrrrrrrR
.rrrrrrR.
..rrrrR..
...rRR...
....R....
",
);

const DIGITS: Sheet = Sheet::of(
    "
.www. ..ww. .www. wwww. ww.ww wwwww .www. wwwww .www. .www.
ww.ww .www. ww.ww ...ww ww.ww ww... ww... ...ww ww.ww ww.ww
ww.ww ..ww. ...ww ...ww ww.ww wwww. wwww. ...ww ww.ww ww.ww
ww.ww ..ww. ..ww. .www. wwwww ...ww ww.ww ..ww. .www. ww.ww
ww.ww ..ww. .ww.. ...ww ...ww ...ww ww.ww ..ww. ww.ww .wwww
ww.ww ..ww. ww... ...ww ...ww ww.ww ww.ww .ww.. ww.ww ...ww
.www. .wwww wwwww wwww. ...ww .www. .www. .ww.. .www. .www.
",
);
