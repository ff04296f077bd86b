//! The HUD, and what the drawing settings add.

use super::art::Sheet;
use super::art::items::{BOMB, DIGITS, HEART};
use super::brush::Brush;
use super::cast::picture_of_item;
use super::palette::{OUTLINE, SHADOW, WHITE};
use crate::games::spelunky::effects::Effects;
use crate::games::spelunky::elements::strike;
use crate::games::spelunky::player::Stock;
use crate::games::spelunky::prelude::*;
use crate::games::spelunky::room::Room;
use crate::games::spelunky::view::{ITEM_MARGIN, View};

/// A narrower picture, such as a palette's icon, has no HUD.
const HUD_WIDTH: i32 = 96;

/// It stays in the corner of what the reader sees.
pub fn draw_hud(brush: &mut Brush, player: &Player, stock: Stock) {
    let Area { left, top, right, .. } = brush.visible();
    if right - left < HUD_WIDTH {
        return;
    }
    draw_count(brush, HEART, stock.life.max(0), left + 12, top + 12);
    draw_count(brush, BOMB, stock.bombs, left + 48, top + 12);
    let frame = Area::new(0, 0, 17, 17).shifted(left + 7, top + 22);
    brush.fill(frame.grown(1), OUTLINE);
    brush.fill(frame, SHADOW);
    brush.outline(frame, b'e');
    if let Some(kind) = player.pictured_item() {
        brush.badge(picture_of_item(kind), frame.left + 9, frame.top + 9);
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

pub fn draw_path(brush: &mut Brush, effects: &Effects) {
    for dot in effects.path.entries() {
        let (x, y) = (i32::from(dot.x), i32::from(dot.y));
        brush.fill(Area::new(x - 1, y - 1, x, y), if dot.is_fast { b'y' } else { b'b' });
    }
}

pub fn draw_hit_boxes(brush: &mut Brush, room: &Room) {
    for glance in &room.glances {
        draw_dashes(brush, glance.area, b'E');
    }
    for object in room.objects.all() {
        match object.kind {
            Kind::Bones => {}
            Kind::Explosion | Kind::Lash | Kind::Backswing => {
                for row in object.hit_shape() {
                    brush.plot(row.left, row.top, b'm');
                    brush.plot(row.right, row.top, b'm');
                }
            }
            kind if kind.is(Kinds::ITEMS) => {
                brush.outline(object.envelope(), b't');
                brush.outline(object.area(strike::reach(kind)), b'o');
            }
            _ => {
                brush.outline(object.envelope(), b'm');
                brush.fill(object.area(1), WHITE);
            }
        }
    }
    if let Some(player) = room.player.figure().and_then(Figure::frame_box) {
        brush.outline(player, b'g');
    }
}

pub fn draw_view_edge(brush: &mut Brush, view: &View) {
    brush.outline(view.area(), b'i');
    draw_dashes(brush, view.area().grown(ITEM_MARGIN), b'o');
}

fn draw_dashes(brush: &mut Brush, area: Area, color: u8) {
    for x in (area.left..area.right).step_by(4) {
        for y in [area.top, area.bottom] {
            brush.fill(Area::new(x, y, x + 1, y), color);
        }
    }
    for y in (area.top..area.bottom).step_by(4) {
        for x in [area.left, area.right] {
            brush.fill(Area::new(x, y, x, y + 1), color);
        }
    }
}
