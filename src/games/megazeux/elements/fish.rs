//! The Fish keeps to water.

pub use super::creature::{INTELLIGENCE, SPARE_HIT};
use super::creature::{WITS, bite};
use crate::games::megazeux::prelude::*;

pub const SLOW: Part = Part::switch("slow", "Slow", 3);
pub const READY: Part = Part::switch("ready", "Ready", 4);
pub const DRIFTS: Part = Part::switch("drifts", "Follows currents", 5);
pub const HURTS: Part = Part::switch("hurts", "Hurts", 6);

const GAIT: Gait = Gait::over(|floor| floor.is(Water));

pub fn act(game: &mut Tick, here: Place, param: u8) {
    if SLOW.is_set(param) && !READY.is_set(param) {
        return game.advance(
            here,
            READY.cycled(param),
            why!("This Fish is slow, and sat one out."),
        );
    }
    game.advance(here, READY.cleared(param), why!("This Fish took its turn."));
    let heading = match game.board.under(here).id.current() {
        Some(current) if DRIFTS.is_set(param) => Heading::new(current, "it follows the current"),
        _ => movement::aim(game, here, INTELLIGENCE.of(param), WITS),
    };
    if movement::step(game, here, heading, GAIT) == Step::Touch && HURTS.is_set(param) {
        bite(game, here, Id::Fish);
    }
}
