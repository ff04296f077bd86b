//! The Shark and the Spitting Tiger, which roam and fire the way that they head.

use super::bullet::{self, Side};
pub use super::creature::INTELLIGENCE;
use super::creature::{WITS, charge};
use super::projectile::{Projectile, launch};
use crate::games::megazeux::prelude::*;

pub const WEAPON: Part =
    Part::number("weapon", "Fires", 3..=4).named(&["bullets", "seekers", "fire", "nothing"]);
pub const RATE: Part = Part::number("rate", "Firing rate", 5..=7);

const BULLETS: u8 = 0;
const SEEKERS: u8 = 1;
const FIRE: u8 = 2;
const SWIMMING: Gait = Gait::over(|floor| matches!(floor, Id::Lava | Id::Goop));

pub fn act(game: &mut Tick, start: Place, Layer { id, param, .. }: Layer) {
    // QUIRK(a_tiger_can_shoot_itself): since 2.80 a wandering Tiger rolls one of eight
    // directions. Four of them lead nowhere, and a Bullet fired that way hits the Tiger.
    // Evidence: the recording elements/tiger-shoots-itself.
    let ways = if id == Id::Tiger && !game.settings.version.is_dos() { 8 } else { 4 };
    let heading = Heading::aimed(game, start, INTELLIGENCE.of(param), WITS, ways);
    let gait = if id == Id::Tiger { Gait::WADING } else { SWIMMING };
    let here = match charge(game, start, heading, gait) {
        Step::Moved(there) => there,
        Step::Blocked => start,
        Step::Touch => return,
    };

    let (roll, rate, weapon) = (game.roll(32), RATE.of(param), WEAPON.of(param));
    game.routine(here, why!("This {id} rolled {roll} of 32 (fires up to {rate})."));
    if roll > rate {
        return;
    }
    match (weapon, heading.direction) {
        (BULLETS, Some(direction)) => bullet::shoot(game, here, direction, Side::ENEMY),
        (BULLETS, None) => bullet::strike(game, here, Side::ENEMY),
        (SEEKERS, Some(direction)) => launch(game, here, direction, Projectile::Seeker),
        (FIRE, Some(direction)) => launch(game, here, direction, Projectile::ShootingFire),
        _ => {}
    }
    if weapon == FIRE {
        game.play(Sound::FireSpat);
    }
}
