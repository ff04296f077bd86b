//! The Bullet Gun fires when it faces the player or, if it is dull, when it does not.

use super::bullet::{self, Side};
use super::gun::{DIRECTION, RATE};
use super::shooting_fire;
use crate::games::megazeux::prelude::*;

pub const BULLET_GUN: Definition = Definition {
    aliases: &["bulletgun"],
    color: 15,
    param: 66,
    glyph: Glyph::Frames(look::THIN_ARROWS, DIRECTION.bits),
    parts: &[DIRECTION, RATE, INTELLIGENCE, WEAPON],
    turn: Turn::HalfSpeed(fire),
    ..Definition::new("bullet-gun", "Bullet Gun", Shelf::Machines)
};

pub const INTELLIGENCE: Part = Part::number("intelligence", "Intelligence", 5..=6);
pub const WEAPON: Part = Part::switch("weapon", "Fires", 7).named(&["bullets", "fire"]);

pub fn fire(game: &mut Tick, here: Place, Layer { id, param, .. }: Layer) {
    let (rate, intelligence) = (RATE.of(param), INTELLIGENCE.of(param));
    let roll = game.roll(16);
    if roll > rate {
        return game.routine(here, Cause::GunRested { id, roll, rate });
    }
    let direction = Direction::from_bits(DIRECTION.of(param));
    let wits = game.roll(4);
    let faces = movement::seek(game, here) == direction;
    let fires = faces == (wits <= intelligence);
    game.routine(here, Cause::GunDecided { id, roll, rate, wits, intelligence, faces, fires });
    match (fires, WEAPON.is_set(param)) {
        (true, true) => shooting_fire::launch(game, here, direction),
        (true, false) => bullet::shoot(game, here, direction, Side::ENEMY),
        (false, _) => {}
    }
}
