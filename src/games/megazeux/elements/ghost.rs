//! The Ghost floats over every floor.

use super::creature::{INTELLIGENCE, WITS, bite, is_due, strike};
use crate::games::megazeux::prelude::*;

pub const GHOST: Definition = Definition {
    param: 2,
    glyph: Glyph::Fixed(234),
    damage: 10,
    traits: &[Pushable, Creature],
    parts: &[INTELLIGENCE, DELAY, INVINCIBLE, COUNT],
    turn: Turn::FullSpeed(act),
    touch: Some(touch),
    shot: Fate::DestroyedUnless(INVINCIBLE.bits),
    blasted: Fate::DestroyedUnless(INVINCIBLE.bits),
    ..Definition::new("ghost", "Ghost", Shelf::Creatures)
};

const INVINCIBLE: Part = Part::switch("invincible", "Invincible", 3);
const DELAY: Part = Part::number("delay", "Delay", 4..=5);
const COUNT: Part = Part::number("count", "Count", 6..=7);

fn act(game: &mut Tick, here: Place, Layer { id, param, .. }: Layer) {
    if is_due(game, here, param, COUNT.bits, DELAY.of(param)) {
        let heading = movement::aim(game, here, INTELLIGENCE.of(param), WITS);
        match movement::step(game, here, heading, Gait::FLYING) {
            Step::Touch if INVINCIBLE.is_set(param) => strike(game, id),
            Step::Touch => bite(game, here, id),
            _ => {}
        }
    }
}

fn touch(game: &mut Tick, _: Place, ghost: Layer) -> Touched {
    player::hurt_by_walking_into(game, Id::GHOST);
    Touched::Collect.only_if(!INVINCIBLE.is_set(ghost.param))
}
