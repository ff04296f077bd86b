//! The bullet, which flies straight.

use super::{SHORT_STUN, SHOT};
use crate::games::spelunky::prelude::*;

const GIANTS: Kinds = enum_set!(Kind::YetiKing | Kind::TombLord);
const STUNNED: Kinds = enum_set!(Kind::Caveman | Kind::Hawkman | Kind::Yeti | Kind::Shopkeeper);

pub static SPEC: Spec = Spec {
    name: "bullet",
    label: "Bullet",
    palette: Some((Group::Shots, 6)),
    numbers: &[Damage.is(4.0), PlayerDamage.is(4.0), SHORT_STUN],
    shapes: &[Shape::new(Pose::Only, &[[-2, 2, 1, 5]])],
    turn: Some(|_, bullet| bullet.drift()),
    meet_player: Some(super::hit_player),
    art: ART,
    draw: |brush, bullet| brush.sprite(ART, bullet.x.round(), bullet.y.round() + 4),
    ..SHOT
};

pub fn meet_solid(game: &mut Tick, shot: &mut Object, _solid: &Part) {
    game.log.tell(shot, Mechanism::Crashed);
    game.destroy(shot);
}

/// A Shopkeeper's are safe, and pass through monsters.
pub fn hit(game: &mut Tick, bullet: &mut Object, victim: &mut Object) {
    if victim.kind == Kind::Damsel {
        return super::hit_damsel(game, bullet, victim);
    } else if bullet.safety.is_running() {
        return;
    }
    super::wound(game, bullet, victim);
    let share = if victim.kind.is(GIANTS) { 0.5 } else { 1.0 };
    victim.launch(bullet.vx * share, -4.0 * share);
    if victim.kind.is(STUNNED) && victim.state != State::Dead {
        (victim.state, victim.timer) = (State::Stunned, game.numbers.whole(bullet, StunTime));
    }
    super::spend(game, bullet, victim.kind);
}

const ART: Sheet = sheet!(
    "
.yy.
ywwy
ywwy
.oo.
"
);
