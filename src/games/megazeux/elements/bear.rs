//! The Bear sleeps until the player is near.

use super::creature::{SPARE_HIT, charge, is_due};
use crate::games::megazeux::prelude::*;

pub const BEAR: Definition = Definition {
    color: 6,
    param: 12,
    glyph: Glyph::Fixed(172),
    damage: 10,
    traits: &[Pushable, Foe, Creature],
    parts: &[RANGE, DELAY, SPARE_HIT, COUNT],
    turn: Turn::FullSpeed(act),
    shot: Fate::Wounded(SPARE_HIT.bits),
    blasted: Fate::Destroyed,
    ..Definition::new("bear", "Bear", Shelf::Creatures)
};

const RANGE: Part = Part::number("range", "Sensitivity", 0..=2);
const DELAY: Part = Part::number("delay", "Delay", 3..=4);
const COUNT: Part = Part::number("count", "Count", 5..=6);

fn act(game: &mut Tick, here: Place, Layer { param, .. }: Layer) {
    if !is_due(game, here, param, COUNT.bits, DELAY.of(param)) || !game.player.is_present {
        return;
    }
    let (bear, player) = (game.board.point(here), game.board.point(game.player.place));
    let distance = bear.x.abs_diff(player.x) + bear.y.abs_diff(player.y);
    let reach = 2 * (u32::from(RANGE.of(param)) + 1);
    if distance <= reach {
        let heading = Heading::seeking(game, here);
        charge(game, here, heading, Gait::WADING);
    } else {
        game.routine(here, Cause::BearSlept { distance, reach });
    }
}
