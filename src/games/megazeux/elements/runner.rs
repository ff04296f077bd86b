//! The Runner goes to and fro, pushing what it can.

use super::creature::{charge, is_due};
use crate::games::megazeux::prelude::*;

pub const RUNNER: Definition = Definition {
    color: 4,
    glyph: Glyph::Fixed(2),
    damage: 10,
    traits: &[Pushable, Foe, Creature],
    parts: &[DIRECTION, DELAY, SPARE_HITS, COUNT],
    turn: Turn::FullSpeed(act),
    shot: Fate::Wounded(SPARE_HITS.bits),
    blasted: Fate::Destroyed,
    ..Definition::new("runner", "Runner", Shelf::Creatures)
};

const DIRECTION: Part = Part::direction(0..=1);
const DELAY: Part = Part::number("delay", "Delay", 2..=3);
const COUNT: Part = Part::number("count", "Count", 4..=5);
const SPARE_HITS: Part = Part::number("spare-hits", "Spare hits", 6..=7);

const GAIT: Gait = Gait::WALKING.pushing().transporting();

fn act(game: &mut Tick, here: Place, Layer { id, param, .. }: Layer) {
    let ahead = Direction::from_bits(DIRECTION.of(param));
    if is_due(game, here, param, COUNT.bits, DELAY.of(param))
        && charge(game, here, Heading::ahead(ahead), GAIT) == Step::Blocked
    {
        // The count is full again, so even a slow Runner rebounds on its very next turn.
        let direction = ahead.opposite();
        game.advance(here, DIRECTION.with(param, direction as u8), Cause::Turned { id, direction });
    }
}
