//! The projectiles that are launched: Shooting Fire, the Seeker and the Missile.

use super::creature::bite;
use super::explosion;
use crate::games::megazeux::look::MISSILE_COLOR;
use crate::games::megazeux::prelude::*;

pub const FIRE_FRAME: Part = Part::number("frame", "Frame", 0..=0);
pub const FIRE_DIRECTION: Part = Part::direction(1..=7);
pub const LIFETIME: Part = Part::byte("lifetime", "Turns left");
/// A Seeker's lifetime picks its glyph and colour too.
pub const SEEKER_FRAME: Part = Part::number("frame", "Frame", 0..=1);

const SEEKER_LIFETIME: u8 = 127;
const MISSILE_BLAST: u8 = 3;

#[derive(Clone, Copy)]
pub enum Projectile {
    ShootingFire,
    Seeker,
    Missile,
}

pub fn launch(game: &mut Tick, from: Place, direction: Direction, projectile: Projectile) {
    let Some(there) = game.board.next(from, direction) else { return };
    let way = direction as u8;
    let thing = match projectile {
        Projectile::ShootingFire => Layer::new(Id::ShootingFire, 0, FIRE_DIRECTION.with(0, way)),
        Projectile::Seeker => Layer::new(Id::Seeker, 0, SEEKER_LIFETIME),
        Projectile::Missile => Layer::new(Id::Missile, game.look.get(MISSILE_COLOR, 0), way),
    };
    let launched = why!("A {} was launched from the {}", thing.id, direction.opposite());
    match game.board.id(there) {
        Id::Player => player::hurt(game, thing.id, why!("{} at point-blank range", launched())),
        id if id.is(Floor) => game.put(there, thing, why!("{}.", launched())),
        id => game.routine(there, why!("{}, and this {id} stopped it.", launched())),
    }
}

pub fn fly_fire(game: &mut Tick, here: Place, param: u8) {
    game.advance(here, FIRE_FRAME.cycled(param), why!("This Shooting Fire flickered."));
    let heading = Heading::ahead(Direction::from_number(FIRE_DIRECTION.of(param)));
    let under = game.board.under(here).id;
    match movement::step(game, here, heading, Gait::FLYING) {
        Step::Moved(_) => {}
        Step::Touch => bite(game, here, Id::ShootingFire),
        Step::Blocked if under.is(Entrance) => {
            game.take(here, why!("This Shooting Fire was stopped, and leaves no Fire on {under}."));
        }
        Step::Blocked => {
            game.turn_into(
                here,
                Id::Fire,
                0,
                why!("This Shooting Fire was stopped, and became Fire."),
            );
        }
    }
}

pub fn fly_seeker(game: &mut Tick, here: Place, lifetime: u8) {
    let Some(lifetime) = lifetime.checked_sub(1) else {
        return game.take(here, why!("This Seeker had no turns left."));
    };
    game.advance(here, lifetime, why!("This Seeker has {lifetime} turns left."));
    let heading = Heading::seeking(game, here);
    if movement::step(game, here, heading, Gait::FLYING.pushing()) == Step::Touch {
        bite(game, here, Id::Seeker);
    }
}

pub fn fly_missile(game: &mut Tick, here: Place, param: u8) {
    let mut cause = "had nowhere to go";
    if let Some(ahead) = Direction::from_number(param) {
        let choices = [
            (ahead, "it faces that way"),
            (ahead.right(), "it was blocked, and turned right"),
            (ahead.left(), "it was blocked ahead and to its right, and turned left"),
        ];
        for (direction, reason) in choices {
            game.board.set_param(here, direction as u8);
            match movement::step(game, here, Heading::new(direction, reason), Gait::FLYING) {
                Step::Moved(_) => return,
                Step::Blocked => {}
                Step::Touch => {
                    cause = "reached the player";
                    break;
                }
            }
        }
    }
    explosion::set_off(game, here, MISSILE_BLAST, why!("This Missile {cause}"));
}
