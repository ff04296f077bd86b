//! Slime spreads over plain floors and hardens into Breakaway behind it. It never rolls.

use super::creature::strike;
use crate::games::megazeux::prelude::*;
use crate::games::megazeux::settings::Version;

pub const DELAY: Part = Part::number("delay", "Delay", 0..=1);
pub const COUNT: Part = Part::number("count", "Count", 2..=5);
pub const HURTS: Part = Part::switch("hurts", "Hurts", 6);
pub const INVINCIBLE: Part = Part::switch("invincible", "Invincible", 7);

pub fn act(game: &mut Tick, here: Place, slime: Layer) {
    let delays = if game.settings.version == Version::V100 { [0, 5, 10, 15] } else { [0, 3, 6, 7] };
    let (count, delay) = (COUNT.of(slime.param), delays[usize::from(DELAY.of(slime.param))]);
    if count != delay {
        let why = why!("This Slime waited: it had counted {count}, and spreads at {delay}.");
        return game.advance(here, COUNT.raised(slime.param), why);
    }

    // QUIRK(young_slime_keeps_an_odd_count): the count's lowest bit is not cleared, so with an odd
    // delay every later generation comes a turn sooner. Evidence: the recordings
    // elements/slime-speeds-*.
    let child = slime.with_param(COUNT.with(slime.param, count % 2));
    let crust = Layer::new(Id::Breakaway, slime.color, 0);
    for direction in Direction::SPREADING {
        let Some(there) = game.board.next(here, direction) else { continue };
        let id = game.board.id(there);
        if id == Id::Space || id.is(Fake) {
            let why = why!("The Slime to the {} spread over this {id}.", direction.opposite());
            game.put(there, child, why);
        } else if id == Id::Player && HURTS.is_set(slime.param) {
            strike(game, Id::Slime);
        }
        if game.board.top(here) != crust {
            game.changed(here, why!("This Slime spread, and hardened into Breakaway."));
        }
        game.board.put(here, crust);
    }
}

pub fn touch(game: &mut Tick, here: Place, param: u8) {
    if HURTS.is_set(param) {
        player::hurt_by_walking_into(game, Id::Slime);
    }
    if !INVINCIBLE.is_set(param) {
        let crust = game.board.top(here).with_id(Id::Breakaway);
        game.replace(here, crust, why!("The player touched this Slime, and it hardened."));
    }
}
