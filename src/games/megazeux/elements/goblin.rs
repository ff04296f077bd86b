//! The Goblin moves in bursts, and rests between them.

use super::creature::{charge, is_due};
use crate::games::megazeux::prelude::*;

pub const REST: Part = Part::number("rest", "Rest length", 0..=1);
pub const COUNT: Part = Part::number("count", "Count", 2..=4);
pub const RESTING: Part = Part::switch("resting", "Resting", 5);
pub const INTELLIGENCE: Part = Part::number("intelligence", "Intelligence", 6..=7);

const BURST: u8 = 5;

pub fn act(game: &mut Tick, here: Place, param: u8) {
    if RESTING.is_set(param) {
        if is_due(game, here, param, COUNT, 2 * REST.of(param) + 1) {
            let rested = RESTING.cleared(COUNT.cleared(param));
            game.advance(here, rested, why!("This Goblin's rest ended."));
        }
        return;
    }

    let counted = COUNT.raised(param);
    let steps = COUNT.of(counted);
    let counted = if steps == BURST { RESTING.with(COUNT.cleared(counted), 1) } else { counted };
    game.advance(here, counted, why!("This Goblin began step {steps}; it rests after {BURST}."));
    let heading = movement::aim(game, here, INTELLIGENCE.of(param), 4);
    charge(game, here, heading, Gait::WADING);
}
