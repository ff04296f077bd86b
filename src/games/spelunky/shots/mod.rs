//! What weapons and monsters shoot. Each acts wherever the view is.

pub mod bullet;
pub mod fly;
pub mod laser;
pub mod psychic_wave;
pub mod wave;
pub mod web_ball;

use super::fields::{VX, VY};
use super::items::damsel;
use super::items::strike::TOSS;
use super::player::harm;
use super::prelude::*;

const SHOT: Spec = Spec {
    fields: placed![VX, VY],
    recorded: &[Column::Speeds],
    layer: Layer::Small,
    radius: 5,
    debris: Debris::Flames,
    ..Spec::INERT
};

/// How long a bullet or a Fly stuns.
const SHORT_STUN: Number = StunTime.is(20.0);

fn spend(game: &mut Tick, shot: &mut Object, on: Kind) {
    game.log.tell(shot, Feat::UsedUp(on));
    game.destroy(shot);
}

fn wound(game: &mut Tick, shot: &Object, victim: &mut Object) {
    let damage = game.numbers.whole(shot, Damage);
    game.wound(victim, damage);
    game.log.tell(victim, Deed::Shot { by: shot.kind, wound: victim.wound(damage) });
}

/// What a Laser or a wave does, which changes no state. This tells whether it could.
fn jolt(game: &mut Tick, shot: &Object, victim: &mut Object) -> bool {
    let is_open = !victim.is_invincible && victim.state != State::Exit;
    if is_open {
        wound(game, shot, victim);
        victim.launch(-1.0, TOSS);
    }
    is_open
}

/// For a bullet or a Fly, as is the next.
fn hit_player(game: &mut Tick, shot: &mut Object) {
    if !game.player.is_exiting {
        harm::be_shot(game, shot, shot.vx);
        spend(game, shot, Kind::Player);
    }
}

fn hit_damsel(game: &mut Tick, shot: &mut Object, damsel: &mut Object) {
    if damsel.state != State::Exit {
        damsel::take_hit(game, damsel, shot);
        spend(game, shot, damsel.kind);
    }
}
