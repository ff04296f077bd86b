//! Thin ice, which wears away under the player and never mends.

use super::solids::{self, SOLID};
use crate::games::spelunky::fields::STRENGTH;
use crate::games::spelunky::prelude::*;

pub const WEAR: i32 = 2;

pub static SPEC: Spec = Spec {
    name: "thin-ice",
    label: "Thin Ice",
    palette: Some((Group::Terrain, 4)),
    fields: placed![STRENGTH],
    recorded: &[Column::Strength],
    numbers: &[Strength.is(60.0)],
    shapes: &[
        Shape::new(Pose::Only, &[[0, 0, 15, 8]]),
        Shape::new(Pose::Cracked, &[[0, 0, 15, 6]]),
        Shape::new(Pose::Worn, &[[0, 0, 15, 5]]),
        Shape::new(Pose::Brittle, &[[0, 0, 15, 4]]),
    ],
    turn: Some(turn),
    art: ART,
    draw,
    debris: Debris::Droplets,
    ..SOLID
};

fn turn(game: &mut Tick, ice: &mut Object) {
    if game.player.is_present
        && game.player.envelope().meets(Area::at(ice.x, ice.y, [0, -1, 16, 1]))
    {
        ice.strength -= WEAR;
    }
    for (strength, pose) in [(30, Pose::Cracked), (20, Pose::Worn), (10, Pose::Brittle)] {
        if ice.strength <= strength {
            ice.take_pose(pose);
        }
    }
    if ice.strength <= 0 {
        game.log.tell(ice, Mechanism::WornAway);
        solids::destroy(game, ice);
    }
}

fn draw(brush: &mut Brush, ice: &Object) {
    let Area { left, top, bottom, .. } = ice.envelope();
    ART.frame((ice.pose() != Pose::Only).into()).each_pixel(&mut |x, y, color| {
        if top + y <= bottom {
            brush.plot(left + x, top + y, color);
        }
    });
}

/// Whole, and cracked.
const ART: Sheet = sheet!(
    "
wwwwwwwwwwwwwwww wwwwBwwwwwwBwwww
iiwiiiiiiwwiiiii iiwiiBiiiwBiiiii
iwiiiiiiwwiiiiIi iwiiBiBiwwiBiiIi
IIIIIIIIIIIIIIII IIIBIIIBIIIIBIII
IiIIAIiIIAIIiIIA IiIIAIiIIAIIiIIA
.iI.IIiI..IIiI.. .iI.IIiI..IIiI..
.i...IiI...Ii... .i...IiI...Ii...
.i....i.....i... ................
......i......... ................
"
);
