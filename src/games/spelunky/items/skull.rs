//! The Skull, which breaks more easily than a Jar, and holds nothing.

use super::fragile::{self, FRAGILE, Limits};
use crate::games::spelunky::causes::Smash;
use crate::games::spelunky::prelude::*;

const WALL_SPEED: f64 = 2.0;

pub static SPEC: Spec = Spec {
    name: "skull",
    label: "Skull",
    palette: Some((Group::Items, 5)),
    numbers: &[
        ThrowSpeed.is(8.0),
        ThrowRise.is(3.0),
        Gravity.is(0.6),
        HitSpeed.is(2.0),
        Damage.is(1.0),
        BreakSpeed.is(3.0),
    ],
    shapes: &[Shape::new(Pose::Only, &[[-4, -3, 3, 3]])],
    turn: Some(turn),
    blasted: Some(|game, _, skull| fragile::smash(game, skull, Smash::Blast)),
    art: ART,
    debris: Debris::Chips,
    ..FRAGILE
};

fn turn(game: &mut Tick, skull: &mut Object) {
    let floor = game.numbers.of(skull, BreakSpeed);
    let limits = Limits { wall: WALL_SPEED, ceiling: 0.0, floor, breaks_in_blocks: false };
    if let Some(cause) = fragile::turn(game, skull, limits) {
        fragile::smash(game, skull, cause);
    }
}

const ART: Sheet = sheet!(
    "
.wwwwww.
wwwwwwwW
wkkwwkkW
wkkwwkkW
wwwkkwWW
.wwwwww.
.wEwEwW.
"
);
