//! The Missile Gun fires when it faces the player, and only once unless it reloads.

use super::gun::{DIRECTION, RATE};
use super::missile;
use crate::games::megazeux::prelude::*;

pub const MISSILE_GUN: Definition = Definition {
    aliases: &["missilegun"],
    color: 8,
    param: 194,
    glyph: Glyph::Frames(look::THICK_ARROWS, DIRECTION.bits),
    parts: &[DIRECTION, RATE, RELOADS],
    turn: Turn::HalfSpeed(fire),
    ..Definition::new("missile-gun", "Missile Gun", Shelf::Machines)
};

const RELOADS: Part = Part::switch("reloads", "Reloads", 7);

const TOP_RATE: u8 = 7;

fn fire(game: &mut Tick, here: Place, Layer { param, .. }: Layer) {
    let (rate, direction) = (RATE.of(param), Direction::from_bits(DIRECTION.of(param)));
    let roll = game.roll(2);
    if movement::seek(game, here) != direction {
        return game.routine(here, Cause::MissileGunFacedAway);
    }
    // QUIRK(missile_guns_have_three_rates): rates 1 to 6 all fire on half of their turns.
    // Evidence: the recording elements/missile-guns.
    let fires = rate == TOP_RATE || (rate > 0 && roll == 0);
    game.routine(here, Cause::MissileGunDecided { roll, rate, fires });
    if fires {
        missile::launch(game, here, direction);
        if !RELOADS.is_set(param) {
            game.take(here, Cause::MissileGunSpent);
        }
    }
}
