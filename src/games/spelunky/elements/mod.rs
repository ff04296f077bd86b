//! What each thing does, one thing or family to a file.

pub mod bomb;
mod bones;
pub mod damsel;
mod dart;
pub mod encounter;
pub mod explosion;
pub mod fish;
mod fragile;
pub mod glance;
mod humanoid;
pub mod item;
pub mod liquid;
pub mod magma;
pub mod mantrap;
mod snake;
pub mod strike;
mod vampire;
pub mod walker;

pub use fragile::{Smash, smash};

use super::player::whip;
use super::prelude::*;

pub fn turn_of(kind: Kind) -> fn(&mut Tick, &mut Object) {
    match kind {
        Kind::FishBone | Kind::Arrow => dart::turn,
        Kind::Rock | Kind::Bomb | Kind::Cape => item::turn,
        Kind::Jar | Kind::Skull => fragile::turn,
        Kind::Bones => bones::turn,
        Kind::Damsel => damsel::turn,
        Kind::Snake => snake::turn,
        Kind::Mantrap => mantrap::turn,
        Kind::Caveman | Kind::Hawkman | Kind::Yeti | Kind::Vampire => humanoid::turn,
        Kind::MagmaMan => magma::man_turn,
        Kind::Magma => magma::drop_turn,
        Kind::Piranha | Kind::DeadFish => fish::turn,
        Kind::Lash | Kind::Backswing => whip::follow,
        Kind::Player | Kind::Explosion => |_, _| {},
    }
}

pub fn count_alarms(game: &mut Tick, object: &mut Object) {
    if object.kind == Kind::Bomb {
        bomb::burn(game, object);
    } else if object.alarm.count_down() && object.kind == Kind::Backswing {
        game.destroy(object);
    }
}

pub fn finish_pose(game: &mut Tick, object: &mut Object) {
    match object.kind {
        Kind::Explosion => {
            tell!(game, object, Change: "This Explosion has shown all 10 frames, and is gone.");
            game.destroy(object);
        }
        Kind::Damsel => damsel::finish_pose(game, object),
        Kind::Mantrap => mantrap::finish_pose(game, object),
        Kind::MagmaMan | Kind::Magma => magma::finish_pose(game, object),
        _ if object.pose() == Pose::Throw => object.enter(State::Idle, Pose::Stand),
        _ => {}
    }
}
