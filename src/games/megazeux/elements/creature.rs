//! What the creatures have in common: pace, pursuit and the bite.

use crate::games::megazeux::prelude::*;

pub const INTELLIGENCE: Part = Part::number("intelligence", "Intelligence", 0..=2);
pub const SPARE_HIT: Part = Part::number("spare-hits", "Spare hits", 7..=7);

/// The sides of the roll that intelligence is measured against.
pub const WITS: u8 = 8;

/// Counts up to the delay. Gives whether the creature acts now, with its count cleared.
pub fn is_due(game: &mut Tick, here: Place, param: u8, count: Bits, delay: u8) -> bool {
    let (id, waited) = (game.board.id(here), count.of(param));
    let counted = if waited == delay { count.cleared(param) } else { count.raised(param) };
    game.advance(here, counted, Cause::Counted { id, waited, delay });
    waited == delay
}

/// Flips the toggle. Gives whether the creature acts: a slow one does on every other turn.
pub fn keeps_pace(game: &mut Tick, here: Place, param: u8, slow: Bits, toggle: Bits) -> bool {
    let (id, param) = (game.board.id(here), toggle.cycled(param));
    let acts = toggle.is_set(param) || !slow.is_set(param);
    game.advance(here, param, Cause::Paced { id, acts });
    acts
}

/// Steps, and bites the player if they are in the way.
pub fn charge(game: &mut Tick, here: Place, heading: Heading, gait: Gait) -> Step {
    let id = game.board.id(here);
    let step = movement::step(game, here, heading, gait);
    if step == Step::Touch {
        bite(game, here, id);
    }
    step
}

pub fn bite(game: &mut Tick, here: Place, id: Id) {
    strike(game, id);
    game.take(here, Cause::Spent { id });
}

/// A bite that the creature survives.
pub fn strike(game: &mut Tick, id: Id) {
    player::hurt(game, id, Harm::StruckBy(id));
}
