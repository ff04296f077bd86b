//! The Fly, which a Tomb Lord spits.

use super::{SHORT_STUN, SHOT};
use crate::games::spelunky::prelude::*;

pub static SPEC: Spec = Spec {
    name: "fly",
    label: "Fly",
    palette: Some((Group::Shots, 7)),
    numbers: &[Damage.is(2.0), PlayerDamage.is(2.0), SHORT_STUN],
    // Its poses for left and right have the same boxes.
    shapes: &[Shape::new(
        Pose::Only,
        &[[-4, -4, 3, 3], [-4, -4, 3, 3], [-4, -2, 3, 3], [-4, -3, 3, 3]],
    )],
    animation_rate: 1.0,
    turn: Some(|_, fly| {
        fly.drift();
        fly.facing = Facing::left_if(fly.vx < 0.0);
    }),
    meet_player: Some(super::hit_player),
    art: ART,
    ..SHOT
};

pub fn hit(game: &mut Tick, fly: &mut Object, victim: &mut Object) {
    if victim.kind == Kind::Damsel {
        return super::hit_damsel(game, fly, victim);
    }
    super::wound(game, fly, victim);
    victim.launch(fly.vx, -4.0);
    (victim.state, victim.timer) = (State::Stunned, game.numbers.whole(fly, StunTime));
    super::spend(game, fly, victim.kind);
}

const ART: Sheet = sheet!(
    "
.ii.i.. .......
..iii.. iii....
.GGGGrr .GiiGrr
GgGGGrr GgGGGrr
.GGGG.. .GGGG..
.E.E... ..E.E..
"
);
