//! The Bear Cub comes and flees by turns.

use super::creature::charge;
use crate::games::megazeux::prelude::*;

pub const BEAR_CUB: Definition = Definition {
    aliases: &["bearcub"],
    color: 6,
    param: 10,
    glyph: Glyph::Fixed(173),
    damage: 10,
    traits: &[Pushable, Foe, Creature],
    parts: &[INTELLIGENCE, MOOD, FLEEING, COUNT],
    turn: Turn::HalfSpeed(act),
    shot: Fate::Destroyed,
    blasted: Fate::Destroyed,
    ..Definition::new("bear-cub", "Bear Cub", Shelf::Creatures)
};

const INTELLIGENCE: Part = Part::number("intelligence", "Intelligence", 0..=1);
const MOOD: Part = Part::number("mood", "Mood length", 2..=3);
const COUNT: Part = Part::number("count", "Count", 4..=6);
const FLEEING: Part = Part::switch("fleeing", "Fleeing", 7);

fn act(game: &mut Tick, here: Place, Layer { param, .. }: Layer) {
    let counted = if COUNT.of(param) == 2 * MOOD.of(param) + 1 {
        FLEEING.cycled(COUNT.cleared(param))
    } else {
        COUNT.raised(param)
    };
    let flees = FLEEING.is_set(counted);
    game.advance(here, counted, Cause::Mood { flees });
    let heading = movement::aim(game, here, INTELLIGENCE.of(param), 4);
    charge(game, here, if flees { heading.fleeing() } else { heading }, Gait::WADING);
}
