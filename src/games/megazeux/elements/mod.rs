//! One element, or one family, to a file. Each names the parts of its param.

pub mod animations;
pub mod bear;
pub mod bomb;
pub mod bullet;
pub mod chest;
mod creature;
pub mod door;
pub mod dragon;
pub mod explosion;
pub mod eye;
pub mod fire;
pub mod fish;
pub mod gate;
pub mod ghost;
pub mod goblin;
pub mod gun;
pub mod item;
pub mod lazer;
pub mod mine;
pub mod potion;
pub mod projectile;
pub mod pusher;
pub mod rotator;
pub mod runner;
pub mod scroll;
pub mod slime;
pub mod snake;
pub mod spider;
pub mod spitter;
pub mod thief;
pub mod transport;

use super::board::Due;
use super::prelude::*;

/// Gives the turn that is due, and perhaps some that follow it. Returns where the scan goes on.
#[inline]
pub fn act(game: &mut Tick, due: Due) -> Place {
    let here = due.place();
    match game.board.top(here) {
        Layer { id: Id::Fire, .. } => return fire::act(game, due),
        thing => take_turn(game, here, thing),
    }
    here.following()
}

/// A thing's param is read once, as its turn begins.
fn take_turn(game: &mut Tick, here: Place, thing: Layer) {
    let Layer { id, param, .. } = thing;
    match id {
        Id::Ice => animations::glint(game, here, param),
        Id::Energizer => animations::pulse(game, here, param),
        Id::Mine => mine::act(game, here, param),
        Id::OpenGate => gate::act(game, here, param),
        Id::OpenDoor => door::act(game, here, param),
        Id::Explosion => explosion::act(game, here, param),
        Id::Bullet => bullet::act(game, here, param),
        Id::ShootingFire => projectile::fly_fire(game, here, param),
        Id::Missile => projectile::fly_missile(game, here, param),
        Id::Lazer => lazer::fade(game, here, param),
        Id::LazerGun => lazer::fire(game, here, thing),
        Id::NorthMovingWall | Id::SouthMovingWall | Id::EastMovingWall | Id::WestMovingWall => {
            pusher::move_wall(game, here, thing);
        }
        Id::Snake => snake::act(game, here, param),
        Id::Eye => eye::act(game, here, param),
        Id::Thief => thief::act(game, here, param),
        Id::Runner => runner::act(game, here, param),
        Id::Ghost => ghost::act(game, here, param),
        Id::Dragon => dragon::act(game, here, param),
        Id::Fish => fish::act(game, here, param),
        Id::Spider => spider::act(game, here, param),
        Id::Bear => bear::act(game, here, param),

        // The rest go at half speed.
        _ if game.clocks.beat => {}
        Id::Lava => animations::bubble(game, here, param),
        Id::Life => animations::sparkle(game, here, param),
        Id::Whirlpool1 | Id::Whirlpool2 | Id::Whirlpool3 | Id::Whirlpool4 => {
            animations::swirl(game, here, thing);
        }
        Id::Transport => transport::act(game, here, param),
        Id::LitBomb => bomb::burn(game, here, param),
        Id::Seeker => projectile::fly_seeker(game, here, param),
        Id::BulletGun => gun::fire(game, here, id, param),
        Id::SpinningGun => gun::spin(game, here, param),
        Id::MissileGun => gun::launch_missile(game, here, param),
        Id::Pusher => pusher::act(game, here, param),
        Id::ClockwiseRotator | Id::CounterClockwiseRotator => rotator::act(game, here, thing),
        Id::Slime => slime::act(game, here, thing),
        Id::Shark | Id::Tiger => spitter::act(game, here, thing),
        Id::Goblin => goblin::act(game, here, param),
        Id::BearCub => bear::act_as_cub(game, here, param),
        _ => {}
    }
}
