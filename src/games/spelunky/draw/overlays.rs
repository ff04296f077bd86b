//! What the drawing settings add.

use super::palette::WHITE;
use crate::games::spelunky::effects::Effects;
use crate::games::spelunky::prelude::*;
use crate::games::spelunky::room::Room;
use crate::games::spelunky::view::{ITEM_MARGIN, View};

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
        match (object.spec().family, object.spec().layer) {
            _ if object.kind == Kind::Beam => draw_dashes(brush, object.envelope(), b'r'),
            (_, Layer::Scenery) => {}
            (Family::Whip, _) | (_, Layer::Blasts) => {
                for row in object.hit_shape() {
                    brush.plot(row.left, row.top, b'm');
                    brush.plot(row.right, row.top, b'm');
                }
            }
            (Family::Item, _) => {
                brush.outline(object.envelope(), b't');
                brush.outline(object.striking_area(), b'o');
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
