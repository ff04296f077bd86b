//! The Goblin moves in bursts, and rests between them.

use super::creature::{charge, is_due};
use crate::games::megazeux::prelude::*;

pub const GOBLIN: Definition = Definition {
    color: 2,
    param: 129,
    glyph: Glyph::Fixed(5),
    damage: 10,
    traits: &[Pushable, Foe, Creature],
    parts: &[INTELLIGENCE, REST, RESTING, COUNT],
    turn: Turn::HalfSpeed(act),
    shot: Fate::Destroyed,
    blasted: Fate::Destroyed,
    ..Definition::new("goblin", "Goblin", Shelf::Creatures)
};

const REST: Part = Part::number("rest", "Rest length", 0..=1);
const COUNT: Part = Part::number("count", "Count", 2..=4);
const RESTING: Part = Part::switch("resting", "Resting", 5);
const INTELLIGENCE: Part = Part::number("intelligence", "Intelligence", 6..=7);

const BURST: u8 = 5;

fn act(game: &mut Tick, here: Place, Layer { param, .. }: Layer) {
    if RESTING.is_set(param) {
        if is_due(game, here, param, COUNT.bits, 2 * REST.of(param) + 1) {
            game.advance(here, RESTING.cleared(COUNT.cleared(param)), Cause::RestEnded);
        }
        return;
    }

    let counted = COUNT.raised(param);
    let step = COUNT.of(counted);
    let counted = if step == BURST { RESTING.with(COUNT.cleared(counted), 1) } else { counted };
    game.advance(here, counted, Cause::BurstStep { step, burst: BURST });
    let heading = movement::aim(game, here, INTELLIGENCE.of(param), 4);
    charge(game, here, heading, Gait::WADING);
}
