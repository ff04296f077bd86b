//! The Fish Bone: what is left of a fish out of water, and good for one throw.

use super::dart::{self, DART};
use crate::games::spelunky::fields::{ANGLE, FRESH, HELD, VX, VY};
use crate::games::spelunky::prelude::*;

pub static SPEC: Spec = Spec {
    name: "fish-bone",
    label: "Fish Bone",
    palette: Some((Group::Items, 1)),
    fields: placed![VX, VY, HELD, ANGLE, FRESH],
    numbers: &[
        ThrowSpeed.is(8.0).called(&["bone-throw-speed", "Bone's throwing speed"]),
        ThrowRise.is(3.0).called(&["bone-throw-rise", "Bone's rise when thrown"]),
        FirstGravity.is(0.2).called(&["bone-first-gravity", "Bone's first gravity"]),
        Gravity.is(0.6).called(&["bone-gravity", "Bone's gravity"]),
        HitSpeed.is(2.0).called(&["bone-hit-speed", "Bone's hitting speed"]),
        Damage.is(1.0).called(&["bone-damage", "Bone's damage"]),
    ],
    shapes: &[Shape::new(Pose::Only, &[[-4, -2, 3, 2]])],
    art: ART,
    draw,
    debris: Debris::Chips,
    ..DART
};

/// The game leaves its picture level. We turn it the way that it really flies.
fn draw(brush: &mut Brush, bone: &Object) {
    let way = if brush.switches.bone_unturned {
        (Real(1.0), Real::ZERO)
    } else if bone.is_held {
        (brush.player.facing.by(1.0), Real::ZERO)
    } else if bone.vx.abs() > 0.5 || bone.vy.abs() > 2.0 {
        (bone.vx, bone.vy)
    } else {
        (bone.vx, Real::ZERO)
    };
    dart::draw_along(brush, bone, way);
}

/// Level, and rising at 45 degrees.
const ART: Sheet = sheet!(
    "
............ .......wwww.
............ ......wwkww.
............ ....w.wwww..
w..w.w..ww.. .....w.wwWW.
ww.w.w.wwkw. ..w...w.WW..
.wWwWwWwwwww ...w.W.w....
ww.w.w.wwW.. ....w...W...
w..W.W..WWW. .wwW.w......
............ ..ww..W.....
............ ...w........
............ ............
"
);
