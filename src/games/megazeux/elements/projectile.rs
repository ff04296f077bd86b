//! Launching a Shooting Fire, a Seeker or a Missile.

use crate::games::megazeux::prelude::*;

pub fn launch(game: &mut Tick, from: Place, direction: Direction, projectile: Layer) {
    let Some(there) = game.board.next(from, direction) else { return };
    let blow = Blow::Launch { id: projectile.id, from: direction.opposite() };
    match game.board.id(there) {
        Id::PLAYER => player::hurt(game, projectile.id, Harm::PointBlank(blow)),
        id if game.board.is(id, Floor) => game.put(there, projectile, Cause::Arrived(blow)),
        id => {
            game.routine(there, Cause::StoppedBy { blow, id });
            if projectile.id == Id::SHOOTING_FIRE {
                hook!(tell_at(game, there, b"spitfire"));
            }
        }
    }
}
