//! The HUD, in one line along the top of the picture, or as many as the picture's width asks.

use super::palette::{OUTLINE, SHADOW};
use crate::games::spelunky::equipment::compass;
use crate::games::spelunky::items::bomb::PASTED;
use crate::games::spelunky::physics::tiles::CELL;
use crate::games::spelunky::player::Stock;
use crate::games::spelunky::prelude::*;

const BOX_WIDTH: i32 = 19;
const DIGIT_WIDTH: i32 = DIGITS.width + 1;
const ICON_WIDTH: i32 = 14;

/// An icon, and the figures after it. With no icon it is the box for the held item.
struct Entry(Option<Sprite>, String);

impl Entry {
    fn width(&self) -> i32 {
        let figures = self.1.len() as i32 * DIGIT_WIDTH;
        if self.0.is_some() { ICON_WIDTH + figures + 3 } else { BOX_WIDTH }
    }
}

fn entries(player: &Player, stock: &Stock) -> Vec<Entry> {
    let art = |kind: Kind| kind.spec().art;
    let count = |icon: Sprite, count: i32| Entry(Some(icon), count.max(0).to_string());
    let bomb = art(Kind::Bomb).recolored(if stock.has(Kind::Paste) { PASTED } else { b"" });
    let mut entries = vec![
        count(HEART.into(), stock.life),
        count(bomb, stock.bombs),
        count(art(Kind::RopeEnd).into(), stock.ropes),
        Entry(None, String::new()),
    ];
    if player.remembered == Some(Kind::Bow) {
        entries.push(count(art(Kind::Arrow).frame(1).into(), stock.arrows));
    }
    if stock.money > 0 || stock.pending > 0 {
        let mut money = count(art(Kind::GoldNugget).into(), stock.money);
        if stock.pending > 0 {
            money.1 += &format!("+{}", stock.pending);
        }
        entries.push(money);
    }
    let worn = stock.equipment().filter(|&kind| kind != Kind::Paste);
    entries.extend(worn.map(|kind| Entry(Some(art(kind).into()), String::new())));
    entries
}

/// Each entry steps aside, to the right and then to the next line, rather than cover the player.
pub fn draw(brush: &mut Brush, stock: &Stock, view: Area) {
    let (picture, player) = (brush.visible(), brush.player);
    if brush.is_icon() {
        return;
    }
    let (mut x, mut y) = (picture.left + 1, picture.top);
    for entry in entries(player, stock) {
        let area = |x, y| Area::new(x, y, x + entry.width() - 1, y + CELL - 1);
        while y < picture.bottom
            && (area(x, y).meets(player.envelope()) || area(x, y).right > picture.right)
        {
            let is_full = area(x, y).right > picture.right;
            (x, y) = if is_full { (picture.left + 1, y + CELL) } else { (x + 1, y) };
        }
        draw_entry(brush, &entry, x, y + CELL / 2);
        x += entry.width();
    }
    if stock.has(Kind::Compass) {
        compass::draw_needle(brush, view);
    }
}

fn draw_entry(brush: &mut Brush, Entry(icon, figures): &Entry, x: i32, y: i32) {
    let Some(icon) = *icon else {
        let frame = Area::new(x + 1, y - 7, x + 16, y + 6);
        brush.fill(frame.grown(1), OUTLINE);
        brush.fill(frame, SHADOW);
        brush.outline(frame, b'e');
        if let Some(kind) = brush.player.pictured_item() {
            brush.badge(kind.spec().art, frame.left + 8, y);
        }
        return;
    };
    brush.badge(icon, x + ICON_WIDTH / 2 + 1, y);
    for (place, figure) in (0..).zip(figures.bytes()) {
        let frame = if figure == b'+' { 10 } else { usize::from(figure - b'0') };
        brush.badge(DIGITS.frame(frame), x + ICON_WIDTH + 4 + place * DIGIT_WIDTH, y);
    }
}

const HEART: Sheet = sheet!(
    "
.rr...rr.
rwrr.rrrr
rwrrrrrrr
rrrrrrrrR
.rrrrrrR.
..rrrrR..
...rRR...
....R....
"
);

/// And a plus.
const DIGITS: Sheet = sheet!(
    "
.www. ..ww. .www. wwww. ww.ww wwwww .www. wwwww .www. .www. .....
ww.ww .www. ww.ww ...ww ww.ww ww... ww... ...ww ww.ww ww.ww ..y..
ww.ww ..ww. ...ww ...ww ww.ww wwww. wwww. ...ww ww.ww ww.ww ..y..
ww.ww ..ww. ..ww. .www. wwwww ...ww ww.ww ..ww. .www. ww.ww yyyyy
ww.ww ..ww. .ww.. ...ww ...ww ...ww ww.ww ..ww. ww.ww .wwww ..y..
ww.ww ..ww. ww... ...ww ...ww ww.ww ww.ww .ww.. ww.ww ...ww ..y..
.www. .wwww wwwww wwww. ...ww .www. .www. .ww.. .www. .www. .....
"
);
