//! The Snake goes straight until it is blocked, and only then thinks.

use super::creature::{WITS, charge, keeps_pace};
use crate::games::megazeux::prelude::*;

pub const DIRECTION: Part = Part::direction(0..=1);
pub const SLOW: Part = Part::switch("slow", "Slow", 2);
pub const TOGGLE: Part = Part::switch("toggle", "Toggle", 3);
pub const INTELLIGENCE: Part = Part::number("intelligence", "Intelligence", 4..=6);

pub fn act(game: &mut Tick, here: Place, param: u8) {
    let heading = Heading::ahead(Direction::from_bits(DIRECTION.of(param)));
    if keeps_pace(game, here, param, SLOW, TOGGLE)
        && charge(game, here, heading, Gait::WALKING) == Step::Blocked
        && let Heading { direction: Some(direction), motive } =
            movement::aim(game, here, INTELLIGENCE.of(param), WITS)
    {
        let param = DIRECTION.with(TOGGLE.cycled(param), direction as u8);
        game.advance(here, param, why!("This Snake turned {direction}: {motive}."));
    }
}
