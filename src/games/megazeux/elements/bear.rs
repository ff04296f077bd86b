//! The Bear sleeps until the player is near. The Bear Cub comes and flees by turns.

pub use super::creature::SPARE_HIT;
use super::creature::{charge, is_due};
use crate::games::megazeux::prelude::*;

pub const RANGE: Part = Part::number("range", "Sensitivity", 0..=2);
pub const DELAY: Part = Part::number("delay", "Delay", 3..=4);
pub const COUNT: Part = Part::number("count", "Count", 5..=6);

pub const CUB_INTELLIGENCE: Part = Part::number("intelligence", "Intelligence", 0..=1);
pub const MOOD: Part = Part::number("mood", "Mood length", 2..=3);
pub const MOOD_COUNT: Part = Part::number("count", "Count", 4..=6);
pub const FLEEING: Part = Part::switch("fleeing", "Fleeing", 7);

pub fn act(game: &mut Tick, here: Place, param: u8) {
    if !is_due(game, here, param, COUNT, DELAY.of(param)) || !game.player.is_present {
        return;
    }
    let (bear, player) = (game.board.point(here), game.board.point(game.player.place));
    let distance = bear.x.abs_diff(player.x) + bear.y.abs_diff(player.y);
    let reach = 2 * (u32::from(RANGE.of(param)) + 1);
    if distance <= reach {
        let heading = Heading::seeking(game, here);
        charge(game, here, heading, Gait::WADING);
    } else {
        game.routine(
            here,
            why!("The player was {distance} cells off; this Bear wakes at {reach}."),
        );
    }
}

pub fn act_as_cub(game: &mut Tick, here: Place, param: u8) {
    let counted = if MOOD_COUNT.of(param) == 2 * MOOD.of(param) + 1 {
        FLEEING.cycled(MOOD_COUNT.cleared(param))
    } else {
        MOOD_COUNT.raised(param)
    };
    let flees = FLEEING.is_set(counted);
    let why = why!("This Bear Cub is in a mood to {}.", if flees { "flee" } else { "come" });
    game.advance(here, counted, why);
    let heading = movement::aim(game, here, CUB_INTELLIGENCE.of(param), 4);
    charge(game, here, if flees { heading.fleeing() } else { heading }, Gait::WADING);
}
