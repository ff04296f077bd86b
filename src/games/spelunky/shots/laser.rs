//! The UFO's Laser, which comes down in pulses and breaks one block.

use super::{SHORT_STUN, SHOT};
use crate::games::spelunky::prelude::*;
use crate::games::spelunky::terrain::{solids, web};

const FASTEST: f64 = 4.0;

pub static SPEC: Spec = Spec {
    name: "laser",
    label: "Laser",
    palette: Some((Group::Shots, 8)),
    recorded: &[Column::Fall],
    numbers: &[Damage.is(3.0), PlayerDamage.is(3.0), SHORT_STUN],
    shapes: &[Shape::new(Pose::Only, &[[-4, -4, 3, 3]])],
    turn: Some(|game, laser| {
        let gained = laser.vy + laser.gravity(game.numbers);
        laser.y = laser.y + laser.vy;
        laser.vy = if gained > FASTEST { Real::ZERO } else { gained };
    }),
    art: ART,
    ..SHOT
};

pub fn break_solid(game: &mut Tick, laser: &mut Object, solid: &Part) {
    solids::dig(game, solid, laser.kind);
    game.log.tell(laser, Mechanism::Crashed);
    game.shatter(laser);
    game.play(Sound::Break);
}

pub fn hit(game: &mut Tick, laser: &mut Object, victim: &mut Object) {
    if victim.kind == Kind::Web {
        web::tear(game, victim, laser.kind);
    } else if super::jolt(game, laser, victim) {
        super::spend(game, laser, victim.kind);
    }
}

const ART: Sheet = sheet!(
    "
..tt..
.tiit.
.twwt.
tiwwit
tiwwit
tiwwit
.twwt.
..tt..
"
);
