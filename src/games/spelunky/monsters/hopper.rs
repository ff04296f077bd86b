//! What the Frogs and the Zombie share: they sit, crouch and leap.

use super::{SMALL, walker};
use crate::games::spelunky::prelude::*;

pub const HOPPER: Spec = Spec {
    fields: monster_fields![Idle, Crouch, Leap, Stunned],
    numbers: &[
        HitPoints.is(1.0),
        Damage.is(1.0),
        WalkSpeed.is(3.0),
        Sight.is(64.0),
        Gravity.is(0.2),
    ],
    body: [4, 4, 11, 15],
    animation_rate: 0.4,
    start: |hopper, chance| hopper.facing = Facing::left_if(chance.one_in(2)),
    draw: |brush, hopper| {
        brush.creature(hopper, hopper.spec().art.frame((hopper.pose() == Pose::Jump).into()))
    },
    ..SMALL
};

/// After the opening. It gives the contacts, and whether the monster died.
pub fn fall(game: &mut Tick, hopper: &mut Object, gravity: Real) -> (Contacts, bool) {
    walker::fall(game, hopper, gravity);
    let (contacts, has_died) = (hopper.contacts(game.tiles), walker::perish(game, hopper, 8, 8));
    if contacts.side() {
        hopper.vx = Facing::right_if(contacts.left).by(1.0);
    }
    (contacts, has_died)
}

/// The idle state.
pub fn sit(game: &Tick, hopper: &mut Object) {
    hopper.vx = Real::ZERO;
    if !count_down(&mut hopper.timer) && game.sees_player(hopper) {
        hopper.state = State::Crouch;
    }
}

/// Toward the player's side of it.
pub fn jump(game: &mut Tick, hopper: &mut Object, across: f64, rise: f64) {
    let way = game.side_of(hopper.x);
    hopper.facing = way;
    hopper.launch(way.by(across), -rise);
    game.log.tell(hopper, Routine::Hopped { way, speed: Real(rise) });
}

pub fn full_jump(game: &mut Tick, hopper: &mut Object) {
    let rise = game.roll(2, 3);
    jump(game, hopper, game.numbers.of(hopper, WalkSpeed), rise);
}

pub fn land(hopper: &mut Object, pause: i32) {
    (hopper.state, hopper.timer) = (State::Idle, pause);
    hopper.stop();
}

/// The end of the turn.
pub fn close(hopper: &mut Object, contacts: Contacts) {
    if contacts.ceiling {
        hopper.vy = Real(1.0);
    }
    hopper.take_pose(if contacts.floor { Pose::Sit } else { Pose::Jump });
}
