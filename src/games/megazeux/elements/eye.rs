//! The Eye floats over every floor, and explodes on meeting the player.

use super::creature::{INTELLIGENCE, WITS, keeps_pace};
use super::explosion;
use crate::games::megazeux::prelude::*;

pub const EYE: Definition = Definition {
    color: 15,
    param: 26,
    glyph: Glyph::Fixed(236),
    traits: &[Pushable, Creature],
    parts: &[INTELLIGENCE, SIZE, SLOW, TOGGLE],
    turn: Turn::FullSpeed(act),
    touch: Some(touch),
    shot: Fate::SetOff(SIZE.bits),
    blasted: Fate::Detonated,
    ..Definition::new("eye", "Eye", Shelf::Creatures)
};

const SIZE: Part = Part::number("size", "Blast size", 3..=5);
const SLOW: Part = Part::switch("slow", "Slow", 6);
const TOGGLE: Part = Part::switch("toggle", "Toggle", 7);

fn act(game: &mut Tick, here: Place, Layer { id, param, .. }: Layer) {
    if keeps_pace(game, here, param, SLOW.bits, TOGGLE.bits) {
        let heading = movement::aim(game, here, INTELLIGENCE.of(param), WITS);
        if movement::step(game, here, heading, Gait::FLYING) == Step::Touch {
            explosion::set_off(game, here, SIZE.of(param), Trigger::ReachedPlayer(id));
        }
    }
}

fn touch(game: &mut Tick, here: Place, eye: Layer) -> Touched {
    explosion::ignite(game, here, SIZE.of(eye.param), Trigger::Touched(Id::EYE));
    Touched::Stay
}
