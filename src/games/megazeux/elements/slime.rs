//! Slime spreads over plain floors and hardens into Breakaway behind it. It never rolls.

use super::creature::strike;
use crate::games::megazeux::prelude::*;
use crate::games::megazeux::settings::Version;

pub const SLIME: Definition = Definition {
    aliases: &["slime-blob", "slimeblob"],
    color: 10,
    param: 1,
    glyph: Glyph::Fixed(42),
    damage: 10,
    traits: &[Creature],
    parts: &[DELAY, HURTS, INVINCIBLE, COUNT],
    turn: Turn::HalfSpeed(act),
    touch: Some(touch),
    shot: Fate::DestroyedUnless(INVINCIBLE.bits),
    blasted: Fate::DestroyedUnless(INVINCIBLE.bits),
    ..Definition::new("slime", "Slime", Shelf::Creatures)
};

const DELAY: Part = Part::number("delay", "Delay", 0..=1);
const COUNT: Part = Part::number("count", "Count", 2..=5);
const HURTS: Part = Part::switch("hurts", "Hurts", 6);
const INVINCIBLE: Part = Part::switch("invincible", "Invincible", 7);

/// The turns that it waits, by its `delay`.
pub fn delays(version: Version) -> [u8; 4] {
    if version == Version::V100 { [0, 5, 10, 15] } else { [0, 3, 6, 7] }
}

fn act(game: &mut Tick, here: Place, slime: Layer) {
    let count = COUNT.of(slime.param);
    let delay = delays(game.settings.version)[usize::from(DELAY.of(slime.param))];
    if count != delay {
        return game.advance(here, COUNT.raised(slime.param), Cause::SlimeWaited { count, delay });
    }

    // QUIRK(young_slime_keeps_an_odd_count): the count's lowest bit is not cleared, so with an odd
    // delay every later generation comes a turn sooner. Evidence: the recordings
    // elements/slime-speeds-*.
    let child = slime.with_param(COUNT.with(slime.param, count % 2));
    let crust = Layer::new(Id::BREAKAWAY, slime.color, 0);
    for direction in Direction::SPREADING {
        let Some(there) = game.board.next(here, direction) else { continue };
        let id = game.board.id(there);
        let model = game.board.model(id);
        if model == Id::SPACE || model.is(Fake) {
            game.put(there, child, Cause::SlimeSpread { from: direction.opposite(), id });
        } else if id == Id::PLAYER && HURTS.is_set(slime.param) {
            strike(game, Id::SLIME);
        }
        if game.board.top(here) != crust {
            game.changed(here, Cause::SlimeHardened);
        }
        game.board.put(here, crust);
    }
}

fn touch(game: &mut Tick, here: Place, slime: Layer) -> Touched {
    if HURTS.is_set(slime.param) {
        player::hurt_by_walking_into(game, Id::SLIME);
    }
    if !INVINCIBLE.is_set(slime.param) {
        game.turn_into(here, Id::BREAKAWAY, game.board.top(here).param, Cause::SlimeTouched);
    }
    Touched::Stay
}
