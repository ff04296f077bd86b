//! The Spider keeps to the webs that it is set to.

use super::creature::{INTELLIGENCE, SPARE_HIT, WITS, charge, keeps_pace};
use crate::games::megazeux::prelude::*;

pub const SPIDER: Definition = Definition {
    param: 2,
    glyph: Glyph::Fixed(149),
    damage: 10,
    traits: &[Pushable, Foe, Creature],
    parts: &[INTELLIGENCE, TERRAIN, SLOW, SPARE_HIT, TOGGLE],
    turn: Turn::FullSpeed(act),
    shot: Fate::Wounded(SPARE_HIT.bits),
    blasted: Fate::Destroyed,
    ..Definition::new("spider", "Spider", Shelf::Creatures)
};

const TERRAIN: Part =
    Part::number("terrain", "Walks on", 3..=4).named(&["web", "thick-web", "any-web", "anywhere"]);
const SLOW: Part = Part::switch("slow", "Slow", 5);
const TOGGLE: Part = Part::switch("toggle", "Toggle", 6);

/// By terrain.
const GAITS: [Gait; 4] = [
    Gait::over(|floor| floor == Id::WEB),
    Gait::over(|floor| floor == Id::THICK_WEB),
    Gait::over(|floor| matches!(floor, Id::WEB | Id::THICK_WEB)),
    Gait::WALKING,
];

fn act(game: &mut Tick, here: Place, Layer { param, .. }: Layer) {
    if keeps_pace(game, here, param, SLOW.bits, TOGGLE.bits) {
        let heading = movement::aim(game, here, INTELLIGENCE.of(param), WITS);
        charge(game, here, heading, GAITS[usize::from(TERRAIN.of(param))]);
    }
}
