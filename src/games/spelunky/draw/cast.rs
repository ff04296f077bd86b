//! The things, layer by layer, and the ways of drawing a body that several kinds share.

use crate::games::spelunky::equipment::cape;
use crate::games::spelunky::kind::TREASURE;
use crate::games::spelunky::player::{self, Stock};
use crate::games::spelunky::prelude::*;
use crate::games::spelunky::room::Room;

/// How far a body drops when it lies down.
const LYING: i32 = 3;
/// No picture reaches further from its thing's position.
const WIDEST: i32 = 66;

pub fn draw(brush: &mut Brush, room: &Room, stock: &Stock, numbers: &Numbers) {
    let sees_buried =
        !room.player.is_present || stock.has(Kind::Spectacles) || stock.has(Kind::UdjatEye);
    draw_layer(brush, room, Layer::Scenery, false, true);
    draw_layer(brush, room, Layer::Bodies, false, true);
    draw_layer(brush, room, Layer::Bodies, true, true);
    if room.player.is_present && !room.player.is_unseen && !room.player.has_left {
        draw_player(brush, &room.player, stock, numbers);
    }
    draw_layer(brush, room, Layer::Small, false, sees_buried);
    draw_layer(brush, room, Layer::Small, true, true);
}

/// What he wears on his back is over him while he shows that.
fn draw_player(brush: &mut Brush, player: &Player, stock: &Stock, numbers: &Numbers) {
    let shows_back = player.stance == Stance::Climbing || player.is_exiting;
    let worn = [Kind::Cape, Kind::Jetpack].into_iter().find(|&kind| stock.has(kind));
    match worn.filter(|_| !shows_back) {
        Some(Kind::Cape) => cape::draw_worn(brush, player),
        Some(kind) => {
            brush.sprite(kind.spec().art, player.ahead(-4, 0).0.round(), player.y.round())
        }
        None => {}
    }
    player::draw(brush, player, numbers);
    if let Some(kind) = worn.filter(|_| shows_back) {
        brush.sprite(kind.spec().art, player.x.round(), player.y.round() + 3);
    }
}

pub fn draw_layer(brush: &mut Brush, room: &Room, layer: Layer, is_held: bool, shows_buried: bool) {
    let near = brush.visible().grown(WIDEST);
    for object in room.objects.all() {
        let spec = object.spec();
        if spec.layer != layer || object.is_held != is_held || !near.holds(object.x, object.y) {
            continue;
        }
        let is_portable = layer == Layer::Small && object.kind.is(ITEMS | TREASURE);
        if is_portable && brush.visible() == object.cell().area() {
            // In an icon, a small thing belongs in the middle.
            let (x, y) = object.cell().middle();
            brush.sprite(spec.art, x.round(), y.round());
        } else if shows_buried || !is_portable || !brush.tiles.is(object.cell(), Terrain::BLOCK) {
            (spec.draw)(brush, object);
        }
    }
}

impl Brush<'_, '_> {
    /// By its middle, facing as it does.
    pub fn thing(&mut self, object: &Object, sheet: Sheet) {
        let (x, y) = object.pixel();
        self.sprite(sheet.frame(object.frame_index()).facing(object.facing), x, y);
    }

    /// A monster of 32 pixels, from a picture of 16. It blinks while it is on guard.
    pub fn giant(&mut self, giant: &Object, sprite: Sprite) {
        let (x, y) = giant.pixel();
        if self.is_icon() {
            return self.sprite(sprite, x, y);
        }
        let is_flashing = sprite.is_flashing || giant.guard % 4 > 2;
        self.sprite(Sprite { is_doubled: true, is_flashing, ..sprite }, x + 8, y + 8);
        if giant.state == State::Stunned {
            self.stars(x + 8, y - 8);
        }
    }

    /// It counts slowly, for pictures that move by the clock and not by their pose.
    pub fn beat(&self) -> usize {
        self.clock as usize / 4
    }

    /// One that stays upright: it fades as it dies, and sees stars while it is stunned.
    pub fn creature(&mut self, object: &Object, sprite: impl Into<Sprite>) {
        let (x, y) = object.pixel();
        let fade = if object.state == State::Dead { object.frame_index() as i32 / 4 } else { 0 };
        self.sprite(Sprite { fade, facing: object.facing, ..sprite.into() }, x, y);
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
pub const SPARK: Sheet = sheet!(
    "
.y. o.o
ywy .y.
.y. o.o
"
);
