//! The Spinning Gun turns, and then acts as a Bullet Gun.

use super::bullet_gun::{self, INTELLIGENCE, WEAPON};
use super::gun::{DIRECTION, RATE};
use crate::games::megazeux::prelude::*;

pub const SPINNING_GUN: Definition = Definition {
    aliases: &["spinninggun"],
    color: 15,
    param: 66,
    glyph: Glyph::Frames(look::THIN_ARROWS, DIRECTION.bits),
    parts: &[DIRECTION, RATE, INTELLIGENCE, WEAPON],
    turn: Turn::HalfSpeed(spin),
    ..Definition::new("spinning-gun", "Spinning Gun", Shelf::Machines)
};

/// It counts through the directions' numbers, so it does not really go round.
fn spin(game: &mut Tick, here: Place, gun: Layer) {
    let param = DIRECTION.cycled(gun.param);
    let direction = Direction::from_bits(DIRECTION.of(param));
    game.advance(here, param, Cause::Turned { id: gun.id, direction });
    bullet_gun::fire(game, here, gun.with_param(param));
}
