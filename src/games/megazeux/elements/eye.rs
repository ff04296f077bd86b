//! The Eye floats over every floor, and explodes on meeting the player.

pub use super::creature::INTELLIGENCE;
use super::creature::{WITS, keeps_pace};
use super::explosion;
use crate::games::megazeux::prelude::*;

pub const SIZE: Part = Part::number("size", "Blast size", 3..=5);
pub const SLOW: Part = Part::switch("slow", "Slow", 6);
pub const TOGGLE: Part = Part::switch("toggle", "Toggle", 7);

pub fn act(game: &mut Tick, here: Place, param: u8) {
    if keeps_pace(game, here, param, SLOW, TOGGLE) {
        let heading = movement::aim(game, here, INTELLIGENCE.of(param), WITS);
        if movement::step(game, here, heading, Gait::FLYING) == Step::Touch {
            explosion::set_off(game, here, SIZE.of(param), why!("This Eye reached the player"));
        }
    }
}
