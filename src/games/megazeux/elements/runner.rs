//! The Runner goes to and fro, pushing what it can.

use super::creature::{charge, is_due};
use crate::games::megazeux::prelude::*;

pub const DIRECTION: Part = Part::direction(0..=1);
pub const DELAY: Part = Part::number("delay", "Delay", 2..=3);
pub const COUNT: Part = Part::number("count", "Count", 4..=5);
pub const SPARE_HITS: Part = Part::number("spare-hits", "Spare hits", 6..=7);

const GAIT: Gait = Gait::WALKING.pushing().transporting();

pub fn act(game: &mut Tick, here: Place, param: u8) {
    let direction = Direction::from_bits(DIRECTION.of(param));
    if is_due(game, here, param, COUNT, DELAY.of(param))
        && charge(game, here, Heading::ahead(direction), GAIT) == Step::Blocked
    {
        // The count is full again, so even a slow Runner rebounds on its very next turn.
        let back = direction.opposite();
        game.advance(here, DIRECTION.with(param, back as u8), why!("This Runner turned {back}."));
    }
}
