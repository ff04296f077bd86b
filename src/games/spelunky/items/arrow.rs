//! The Arrow, which can hurt the player, and lodges in a wall if it is fast enough.

use super::dart::{self, DART};
use crate::games::spelunky::fields::{ANGLE, FRESH, HELD, STUCK, VX, VY};
use crate::games::spelunky::prelude::*;

const LODGING_DEPTH: f64 = 2.0;

pub static SPEC: Spec = Spec {
    name: "arrow",
    label: "Arrow",
    palette: Some((Group::Items, 3)),
    fields: placed![VX, VY, HELD, ANGLE, FRESH, STUCK],
    numbers: &[
        ThrowSpeed.is(8.0, "arrow-throw-speed", "Arrow's throwing speed"),
        ThrowRise.is(3.0, "arrow-throw-rise", "Arrow's rise when thrown"),
        FirstGravity.is(0.2, "arrow-first-gravity", "Arrow's first gravity"),
        Gravity.is(0.6, "arrow-gravity", "Arrow's gravity"),
        HitSpeed.is(2.0, "arrow-hit-speed", "Arrow's hitting speed"),
        Damage.is(1.0, "arrow-damage", "Arrow's damage"),
        PlayerHitSpeed.is(3.0, "arrow-player-hit-speed", "Arrow's speed to hurt the player"),
        PlayerDamage.is(2.0, "arrow-player-damage", "Arrow's damage to the player"),
        LodgeSpeed.is(12.0, "arrow-lodge-speed", "Arrow's speed to lodge"),
    ],
    shapes: &[Shape::new(Pose::Only, &[[-4, -1, 3, 3]])],
    art: ART,
    draw,
    debris: Debris::Shards,
    ..DART
};

/// Tells whether it is fast enough to stick. A wall has halved its speed by now.
pub fn lodge(game: &mut Tick, arrow: &mut Object, contacts: Contacts) -> bool {
    let needed = Real(game.numbers.of(arrow, LodgeSpeed));
    let sticks = arrow.vx.abs() > needed / 2;
    arrow.is_stuck |= sticks;
    if sticks && contacts.side() {
        game.log.tell(arrow, Change::Lodged { speed: arrow.vx.abs() * 2, needed });
        arrow.x += Facing::left_if(contacts.left).by(LODGING_DEPTH);
        arrow.stop();
    }
    sticks
}

fn draw(brush: &mut Brush, arrow: &Object) {
    let way = if arrow.is_held { (brush.holder.by(1.0), Real::ZERO) } else { arrow.angle.step() };
    dart::draw_along(brush, arrow, way);
}

/// Level, and rising at 45 degrees.
const ART: Sheet = Sheet::of(
    "
............ ............
............ ......eeew..
............ .......eee..
............ .......hee..
rrr.....ee.. ......h..e..
.hhhhhhhewww .....h......
rrr.....ee.. ....h.......
............ .rrh........
............ ..rr........
............ ...r........
............ ............
",
);
