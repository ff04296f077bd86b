//! The Thief takes gems, and does no other harm.

pub use super::creature::INTELLIGENCE;
use super::creature::{WITS, is_due};
use crate::games::megazeux::prelude::*;

pub const DELAY: Part = Part::number("delay", "Delay", 3..=4);
pub const COUNT: Part = Part::number("count", "Count", 5..=6);
pub const GREEDY: Part = Part::switch("greedy", "Greedy", 7);

pub fn act(game: &mut Tick, here: Place, param: u8) {
    if is_due(game, here, param, COUNT, DELAY.of(param)) {
        let heading = movement::aim(game, here, INTELLIGENCE.of(param), WITS);
        if movement::step(game, here, heading, Gait::WALKING) == Step::Touch {
            steal(game, GREEDY.of(param) + 1);
        }
    }
}

// QUIRK(walking_into_a_thief_costs_one_gem_less): so an ordinary Thief then takes nothing, though
// its sound plays. Evidence: the recording elements/touch-creatures.
pub fn touch(game: &mut Tick, param: u8) {
    steal(game, GREEDY.of(param));
}

fn steal(game: &mut Tick, wanted: u8) {
    let (held, stolen) = (game.player.gems, game.player.gems.min(wanted.into()));
    game.player.gems -= stolen;
    game.changed(game.player.place, why!("A Thief took {stolen} of the player's {held} gems."));
    game.play(Sound::GemStolen);
}
