//! The Fish Bone and the Arrow: items that start light, take an angle, and break on a strike.

use super::item;
use crate::games::spelunky::object::LIGHT_GRAVITY;
use crate::games::spelunky::prelude::*;

/// Measured after the wall has halved the speed.
const LODGING_SPEED: f64 = 6.0;
const LODGING_DEPTH: f64 = 2.0;

pub fn turn(game: &mut Tick, dart: &mut Object) {
    item::turn(game, dart);
    aim(dart);
}

/// The gravity of any item in this turn.
pub fn gravity(game: &mut Tick, item: &Object, is_on_floor: bool) -> Real {
    let rules = &game.settings.bone;
    match item.kind {
        Kind::FishBone if item.is_fresh => {
            let (first, later) = (Real(rules.first_gravity), Real(rules.gravity));
            let fate = if is_on_floor { "goes unused on the floor" } else { "acts" };
            tell!(game, item, Change:
                "In this Fish Bone's first free step its own gravity of {first} {fate}. From now \
                 on it has {later}.");
            first
        }
        Kind::FishBone if item.gravity != 0.0 => Real(rules.gravity),
        Kind::Arrow if item.is_fresh => LIGHT_GRAVITY,
        _ => item.gravity,
    }
}

/// Tells whether this is an Arrow fast enough to stick.
pub fn lodge(game: &mut Tick, item: &mut Object, contacts: Contacts) -> bool {
    let sticks = item.kind == Kind::Arrow && item.vx.abs() > LODGING_SPEED;
    item.is_stuck |= sticks;
    if sticks && contacts.side() {
        tell!(game, item, Change:
            "This Arrow meets the wall at {}, which is over 12, and lodges in it.",
            item.vx.abs() * 2);
        item.x += Facing::left_if(contacts.left).by(LODGING_DEPTH);
        item.stop();
    }
    sticks
}

fn aim(dart: &mut Object) {
    let (vx, vy) = (dart.vx, dart.vy);
    let slope = || Real::degrees(libm::atan((vy.abs() / vx.abs()).0));
    dart.angle = if vx > 0.0 && vy != 0.0 {
        // QUIRK(falling_to_the_right_tilts_upward): the angle is the same as for rising.
        // Evidence: the recording fish-bone/pointing.
        slope()
    } else if vx < 0.0 && vy < 0.0 {
        Real(180.0) - slope()
    } else if vx < 0.0 && vy > 0.0 {
        Real(180.0) + slope()
    } else if vx < 0.0 {
        Real(180.0)
    } else if dart.is_stuck {
        dart.angle
    } else {
        Real::ZERO
    };
}
