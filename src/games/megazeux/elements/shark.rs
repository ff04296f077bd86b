//! The Shark swims in Lava and Goop, and spits as a Tiger does.

use super::creature::{INTELLIGENCE, WITS};
use super::tiger::{RATE, WEAPON, roam_and_spit};
use crate::games::megazeux::prelude::*;

pub const SHARK: Definition = Definition {
    param: 66,
    glyph: Glyph::Fixed(127),
    damage: 10,
    traits: &[Foe, Creature],
    parts: &[INTELLIGENCE, WEAPON, RATE],
    turn: Turn::HalfSpeed(act),
    shot: Fate::Destroyed,
    blasted: Fate::Destroyed,
    ..Definition::new("shark", "Shark", Shelf::Creatures)
};

const GAIT: Gait = Gait::over(|floor| matches!(floor, Id::LAVA | Id::GOOP));

fn act(game: &mut Tick, here: Place, shark: Layer) {
    let heading = movement::aim(game, here, INTELLIGENCE.of(shark.param), WITS);
    roam_and_spit(game, here, shark, heading, GAIT);
}
