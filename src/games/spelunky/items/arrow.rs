//! The Arrow, which can hurt the player, and lodges in a wall if it is fast enough.

use super::bomb;
use super::dart::{self, DART};
use crate::games::spelunky::fields::{ANGLE, FRESH, FUSE, HELD, STUCK, VX, VY};
use crate::games::spelunky::prelude::*;

const LODGING_DEPTH: f64 = 2.0;

pub static SPEC: Spec = Spec {
    name: "arrow",
    label: "Arrow",
    palette: Some((Group::Items, 3)),
    fields: placed![VX, VY, HELD, ANGLE, FRESH, STUCK, FUSE],
    numbers: &[
        ThrowSpeed.is(8.0),
        ThrowRise.is(3.0),
        FirstGravity.is(0.2),
        Gravity.is(0.6),
        HitSpeed.is(2.0),
        Damage.is(1.0),
        PlayerHitSpeed.is(3.0),
        PlayerDamage.is(2.0),
        LodgeSpeed.is(12.0),
    ],
    shapes: &[Shape::new(Pose::Only, &[[-4, -1, 3, 3]]), Shape::new(Pose::Lit, &[[-4, -3, 7, 3]])],
    count_alarms: bomb::burn,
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
    let way =
        if arrow.is_held { (brush.player.facing.by(1.0), Real::ZERO) } else { arrow.angle.step() };
    dart::draw_along(brush, arrow, way);
    if arrow.state == State::Lit {
        let (x, y) = arrow.pixel();
        bomb::draw_lit(brush, x + (way.0 * 4).round(), y + (way.1 * 4).round());
    }
}

/// Level, and rising at 45 degrees.
const ART: Sheet = sheet!(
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
"
);
