//! What the monsters of 32 pixels share, and the turn of the two that walk and roar.

use super::{SMALL, encounter, walker};
use crate::games::spelunky::items::strike;
use crate::games::spelunky::player::whip::{self, FRONT_PARTS};
use crate::games::spelunky::prelude::*;

pub const MARGIN: i32 = 36;
const GUARD_AFTER_LASH: i32 = 10;
const PAUSE: i32 = 30;
const WALKING_RATE: f64 = 0.25;

pub const GIANT: Spec =
    Spec { is_wide: true, meet_player: Some(encounter::stomp_or_maul), ..SMALL };

pub const ROARER: Spec = Spec {
    fields: monster_fields![Idle, Walk, Turn, Roar, Stunned],
    body: [6, 0, 25, 31],
    target: Target { centre: 16, width: 16, depth: 8 },
    animation_rate: WALKING_RATE,
    start: super::MONSTER.start,
    finish_pose: Some(finish_pose),
    whipped: Some(be_whipped),
    draw,
    ..GIANT
};

/// Tells whether it had none, and so can be harmed.
pub fn raise_guard(game: &mut Tick, giant: &mut Object, steps: i32) -> bool {
    let is_open = giant.guard == 0;
    if is_open {
        giant.guard = steps;
    } else {
        game.log.tell(giant, Refusal::Guarded { steps: giant.guard });
    }
    is_open
}

pub fn be_struck(game: &mut Tick, striker: &Object, giant: &mut Object, guard: i32) {
    if raise_guard(game, giant, guard) {
        strike::wound(game, striker, giant);
    }
}

/// A front part must reach its head.
fn be_whipped(game: &mut Tick, part: &mut Object, giant: &mut Object) {
    if !part.kind.is(FRONT_PARTS) {
        whip::wound(game, part, giant);
    } else if part.y >= giant.y + 12 {
        game.log.tell(giant, Refusal::StruckTooLow);
    } else if !raise_guard(game, giant, GUARD_AFTER_LASH) {
    } else if part.kind == Kind::Lash && giant.kind == Kind::YetiKing {
        game.log.tell(giant, Refusal::Unlashed);
    } else {
        whip::wound(game, part, giant);
    }
}

/// What sets one of the two apart.
pub struct Ways {
    pub leave: fn(&mut Tick, &Object),
    /// In each of the 11 steps in which its roar takes effect.
    pub roar: fn(&mut Tick, &Object),
    pub stays_stunned: bool,
}

pub fn turn(game: &mut Tick, giant: &mut Object, ways: &Ways) {
    walker::begin(game, giant);
    if !game.view.is_near(giant, MARGIN, 0) {
        return;
    }
    let contacts = walker::settle(game, giant, giant.gravity(game.numbers));
    if walker::perish(game, giant, 16, 16) {
        (ways.leave)(game, giant);
    }
    count_down(&mut giant.reload);
    count_down(&mut giant.guard);
    match giant.state {
        State::Idle => walker::idle_and_walk_on(giant),
        State::Walk => walk(game, giant, contacts),
        State::Turn => giant.vx = Real::ZERO,
        State::Roar => {
            (giant.vx, giant.rate) = (Real::ZERO, 0.5);
            giant.reload = game.numbers.whole(giant, Reload);
            if Real(giant.frame) >= 7.0 && Real(giant.frame) <= 12.0 {
                game.play(Sound::Roar);
                (ways.roar)(game, giant);
            }
        }
        State::Stunned if !ways.stays_stunned => giant.state = State::Walk,
        _ => {}
    }
    walker::rise_if_embedded(game.tiles, giant);
    let facing = giant.facing;
    match giant.state {
        State::Walk => giant.take_pose(facing.pick(Pose::WalkLeft, Pose::WalkRight)),
        State::Idle => giant.take_pose(facing.pick(Pose::StandLeft, Pose::StandRight)),
        _ => {}
    }
}

fn walk(game: &mut Tick, giant: &mut Object, contacts: Contacts) {
    count_down(&mut giant.timer);
    let (player, facing) = (&*game.player, giant.facing);
    let ahead =
        if player.is_present { (player.x - (giant.x + 16)) * facing.sign() } else { Real::ZERO };
    let is_behind = ahead < 0.0 && (player.y - (giant.y + 32)).abs() < 16.0;
    if contacts.toward(facing) || giant.timer == 0 && is_behind {
        giant.enter(State::Turn, facing.pick(Pose::TurnRight, Pose::TurnLeft));
        giant.timer = PAUSE;
    } else if giant.reload == 0 && ahead > 0.0 && (player.y - (giant.y + 16)).abs() < 32.0 {
        giant.enter(State::Roar, facing.pick(Pose::RoarLeft, Pose::RoarRight));
        (giant.vx, giant.frame) = (Real::ZERO, 0.0);
        game.log.tell(giant, Deed::Roared);
    } else {
        giant.vx = walker::stride(game.numbers, giant);
    }
}

fn finish_pose(_: &mut Tick, giant: &mut Object) {
    match giant.pose() {
        Pose::TurnLeft => (giant.state, giant.facing) = (State::Walk, Facing::Left),
        Pose::TurnRight => (giant.state, giant.facing) = (State::Walk, Facing::Right),
        Pose::RoarLeft | Pose::RoarRight => {
            (giant.state, giant.timer, giant.rate) = (State::Idle, PAUSE, WALKING_RATE)
        }
        _ => {}
    }
}

/// Its sheet has two steps of a walk, and a roar.
fn draw(brush: &mut Brush, giant: &Object) {
    let frame = match giant.state {
        State::Roar => 2,
        State::Walk => giant.frame_index() / 2 % 2,
        _ => 0,
    };
    let has_turned = giant.state == State::Turn && giant.frame_index() > 2;
    let facing = if has_turned { giant.facing.reversed() } else { giant.facing };
    brush.giant(giant, giant.spec().art.frame(frame).facing(facing));
}
