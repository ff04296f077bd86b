//! The Snake goes straight until it is blocked, and only then thinks.

use super::creature::{WITS, charge, keeps_pace};
use crate::games::megazeux::prelude::*;

pub const SNAKE: Definition = Definition {
    color: 2,
    param: 32,
    glyph: Glyph::Fixed(235),
    damage: 10,
    traits: &[Pushable, Foe, Creature],
    parts: &[DIRECTION, INTELLIGENCE, SLOW, TOGGLE],
    turn: Turn::FullSpeed(act),
    shot: Fate::Destroyed,
    blasted: Fate::Destroyed,
    ..Definition::new("snake", "Snake", Shelf::Creatures)
};

const DIRECTION: Part = Part::direction(0..=1);
const SLOW: Part = Part::switch("slow", "Slow", 2);
const TOGGLE: Part = Part::switch("toggle", "Toggle", 3);
const INTELLIGENCE: Part = Part::number("intelligence", "Intelligence", 4..=6);

fn act(game: &mut Tick, here: Place, Layer { id, param, .. }: Layer) {
    let heading = Heading::ahead(Direction::from_bits(DIRECTION.of(param)));
    if keeps_pace(game, here, param, SLOW.bits, TOGGLE.bits)
        && charge(game, here, heading, Gait::WALKING) == Step::Blocked
        && let Heading { direction: Some(direction), motive } =
            movement::aim(game, here, INTELLIGENCE.of(param), WITS)
    {
        let param = DIRECTION.with(TOGGLE.cycled(param), direction as u8);
        game.advance(here, param, Cause::Chose { id, direction, motive });
    }
}
