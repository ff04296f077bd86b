//! The Bullet Gun, the Spinning Gun and the Missile Gun.

use super::bullet::{Side, shoot};
use super::projectile::{Projectile, launch};
use crate::games::megazeux::prelude::*;

pub const RATE: Part = Part::number("rate", "Firing rate", 0..=2);
pub const DIRECTION: Part = Part::direction(3..=4);
pub const INTELLIGENCE: Part = Part::number("intelligence", "Intelligence", 5..=6);
pub const WEAPON: Part = Part::switch("weapon", "Fires", 7).named(&["bullets", "fire"]);
/// Of a Missile Gun.
pub const RELOADS: Part = Part::switch("reloads", "Reloads", 7);

const TOP_RATE: u8 = 7;

pub fn fire(game: &mut Tick, here: Place, gun: Id, param: u8) {
    let (rate, intelligence) = (RATE.of(param), INTELLIGENCE.of(param));
    let roll = game.roll(16);
    let rolled = why!("This {gun} rolled {roll} of 16 (acts up to {rate})");
    if roll > rate {
        return game.routine(here, why!("{}, and rested.", rolled()));
    }
    let direction = Direction::from_bits(DIRECTION.of(param));
    let wits = game.roll(4);
    let faces_player = movement::seek(game, here) == direction;
    let fires = faces_player == (wits <= intelligence);
    let why = why!(
        "{}, then {wits} of 4 (does the opposite above {intelligence}). It {} the player, and {}.",
        rolled(),
        if faces_player { "faced" } else { "did not face" },
        if fires { "fired" } else { "held its fire" }
    );
    game.routine(here, why);
    match (fires, WEAPON.is_set(param)) {
        (true, true) => launch(game, here, direction, Projectile::ShootingFire),
        (true, false) => shoot(game, here, direction, Side::ENEMY),
        (false, _) => {}
    }
}

/// It counts through the directions' numbers, so it does not really go round.
pub fn spin(game: &mut Tick, here: Place, param: u8) {
    let param = DIRECTION.cycled(param);
    let why = why!("This Spinning Gun turned {}.", Direction::from_bits(DIRECTION.of(param)));
    game.advance(here, param, why);
    fire(game, here, Id::SpinningGun, param);
}

pub fn launch_missile(game: &mut Tick, here: Place, param: u8) {
    let (rate, direction) = (RATE.of(param), Direction::from_bits(DIRECTION.of(param)));
    let roll = game.roll(2);
    if movement::seek(game, here) != direction {
        return game.routine(here, why!("This Missile Gun did not face the player."));
    }
    // QUIRK(missile_guns_have_three_rates): rates 1 to 6 all fire on half of their turns.
    // Evidence: the recording elements/missile-guns.
    let fires = rate == TOP_RATE || (rate > 0 && roll == 0);
    let why = why!(
        "This Missile Gun faced the player, rolled {roll} of 2 at rate {rate}, and {}.",
        if fires { "fired" } else { "held its fire" }
    );
    game.routine(here, why);
    if fires {
        launch(game, here, direction, Projectile::Missile);
        if !RELOADS.is_set(param) {
            game.take(here, why!("This Missile Gun fired its only Missile."));
        }
    }
}
