//! The Thief takes gems, and does no other harm.

use super::creature::{INTELLIGENCE, WITS, is_due};
use crate::games::megazeux::prelude::*;

pub const THIEF: Definition = Definition {
    color: 12,
    param: 2,
    glyph: Glyph::Fixed(5),
    traits: &[Pushable, Creature],
    parts: &[INTELLIGENCE, DELAY, GREEDY, COUNT],
    turn: Turn::FullSpeed(act),
    touch: Some(touch),
    shot: Fate::Destroyed,
    blasted: Fate::Destroyed,
    ..Definition::new("thief", "Thief", Shelf::Creatures)
};

const DELAY: Part = Part::number("delay", "Delay", 3..=4);
const COUNT: Part = Part::number("count", "Count", 5..=6);
const GREEDY: Part = Part::switch("greedy", "Greedy", 7);

fn act(game: &mut Tick, here: Place, Layer { param, .. }: Layer) {
    if is_due(game, here, param, COUNT.bits, DELAY.of(param)) {
        let heading = movement::aim(game, here, INTELLIGENCE.of(param), WITS);
        if movement::step(game, here, heading, Gait::WALKING) == Step::Touch {
            steal(game, GREEDY.of(param) + 1);
        }
    }
}

// QUIRK(walking_into_a_thief_costs_one_gem_less): so an ordinary Thief then takes nothing, though
// its sound plays. Evidence: the recording elements/touch-creatures.
fn touch(game: &mut Tick, _: Place, thief: Layer) -> Touched {
    steal(game, GREEDY.of(thief.param));
    Touched::Stay
}

fn steal(game: &mut Tick, wanted: u8) {
    let (held, stolen) = (game.player.gems, game.player.gems.min(wanted.into()));
    game.player.gems -= stolen;
    game.changed(game.player.place, Cause::Robbed { stolen, held });
    game.play(Sound::GemStolen);
}
