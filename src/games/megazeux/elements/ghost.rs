//! The Ghost floats over every floor.

pub use super::creature::INTELLIGENCE;
use super::creature::{WITS, bite, is_due, strike};
use crate::games::megazeux::prelude::*;

pub const INVINCIBLE: Part = Part::switch("invincible", "Invincible", 3);
pub const DELAY: Part = Part::number("delay", "Delay", 4..=5);
pub const COUNT: Part = Part::number("count", "Count", 6..=7);

pub fn act(game: &mut Tick, here: Place, param: u8) {
    if is_due(game, here, param, COUNT, DELAY.of(param)) {
        let heading = movement::aim(game, here, INTELLIGENCE.of(param), WITS);
        match movement::step(game, here, heading, Gait::FLYING) {
            Step::Touch if INVINCIBLE.is_set(param) => strike(game, Id::Ghost),
            Step::Touch => bite(game, here, Id::Ghost),
            _ => {}
        }
    }
}
