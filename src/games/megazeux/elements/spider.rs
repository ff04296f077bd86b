//! The Spider keeps to the webs that it is set to.

pub use super::creature::{INTELLIGENCE, SPARE_HIT};
use super::creature::{WITS, charge, keeps_pace};
use crate::games::megazeux::prelude::*;

pub const TERRAIN: Part =
    Part::number("terrain", "Walks on", 3..=4).named(&["web", "thick-web", "any-web", "anywhere"]);
pub const SLOW: Part = Part::switch("slow", "Slow", 5);
pub const TOGGLE: Part = Part::switch("toggle", "Toggle", 6);

/// By terrain.
const GAITS: [Gait; 4] = [
    Gait::over(|floor| floor == Id::Web),
    Gait::over(|floor| floor == Id::ThickWeb),
    Gait::over(|floor| matches!(floor, Id::Web | Id::ThickWeb)),
    Gait::WALKING,
];

pub fn act(game: &mut Tick, here: Place, param: u8) {
    if keeps_pace(game, here, param, SLOW, TOGGLE) {
        let heading = movement::aim(game, here, INTELLIGENCE.of(param), WITS);
        charge(game, here, heading, GAITS[usize::from(TERRAIN.of(param))]);
    }
}
