//! The things, layer by layer, and the ways of drawing a body that several kinds share.

use crate::games::spelunky::player;
use crate::games::spelunky::prelude::*;
use crate::games::spelunky::room::Room;

/// How far a body drops when it lies down.
const LYING: i32 = 3;
/// No picture reaches further from its thing's position.
const WIDEST: i32 = 24;

pub fn draw(brush: &mut Brush, room: &Room, numbers: &Numbers) {
    draw_layer(brush, room, Layer::Scenery, false);
    draw_layer(brush, room, Layer::Bodies, false);
    draw_layer(brush, room, Layer::Bodies, true);
    if room.player.is_present && !room.player.is_unseen && !room.player.has_left {
        player::draw(brush, &room.player, numbers);
    }
    draw_layer(brush, room, Layer::Small, false);
    draw_layer(brush, room, Layer::Small, true);
}

pub fn draw_layer(brush: &mut Brush, room: &Room, layer: Layer, is_held: bool) {
    let near = brush.visible().grown(WIDEST);
    for object in room.objects.all() {
        let spec = object.spec();
        if spec.layer != layer || object.is_held != is_held || !near.holds(object.x, object.y) {
            continue;
        }
        // A picture of one cell is an icon, in which a small item belongs in the middle.
        if layer == Layer::Small && object.kind.is(ITEMS) && brush.visible() == object.cell().area()
        {
            let (x, y) = object.cell().middle();
            brush.sprite(spec.art, x.round(), y.round());
        } else {
            (spec.draw)(brush, object);
        }
    }
}

impl Brush<'_, '_> {
    /// It counts slowly, for pictures that move by the clock and not by their pose.
    pub fn beat(&self) -> usize {
        self.clock as usize / 4
    }

    /// One that stays upright: it fades as it dies, and sees stars while it is stunned.
    pub fn creature(&mut self, object: &Object, sheet: Sheet) {
        let (x, y) = object.pixel();
        let fade = if object.state == State::Dead { object.frame_index() as i32 / 4 } else { 0 };
        self.sprite(Sprite { fade, ..sheet.facing(object.facing) }, x, y);
        if object.state == State::Stunned {
            self.stars(x, y - 4);
        }
    }

    pub fn limp(&mut self, figure: &Figure, sheet: Sheet, is_alive: bool) {
        let ((x, y), sprite) = (figure.pixel(), sheet.facing(figure.facing));
        if figure.vy < -2.0 && !figure.has_rebounded {
            return self.sprite(sprite, x, y);
        }
        self.sprite(sprite.on_its_back(), x, y + LYING);
        if is_alive {
            self.stars(x + figure.facing.pick(3, -3), y - 6);
        }
    }

    /// Head first, so that the player does not hide its face.
    pub fn carried(&mut self, figure: &Figure, sheet: Sheet) {
        let (x, y) = figure.pixel();
        self.sprite(sheet.facing(figure.facing.reversed()).on_its_back(), x, y);
    }

    fn stars(&mut self, x: i32, y: i32) {
        const ORBIT: [(i32, i32); 8] =
            [(-5, 0), (-3, 1), (0, 2), (3, 1), (5, 0), (3, -1), (0, -2), (-3, -1)];
        for star in 0..2 {
            let (across, down) = ORBIT[(self.clock as usize / 2 + star * 4) % ORBIT.len()];
            self.stamp(SPARK, x + across - 1, y + down - 1);
        }
    }
}

/// Of a fuse, and for the stars over a dazed head.
pub const SPARK: Sheet = Sheet::of(
    "
.y. o.o
ywy .y.
.y. o.o
",
);
