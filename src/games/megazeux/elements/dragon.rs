//! The Dragon plods over Fire and Lava, and breathes Shooting Fire.

use super::creature::{is_due, strike};
use super::shooting_fire;
use crate::games::megazeux::prelude::*;
use crate::games::megazeux::settings::Version;

pub const DRAGON: Definition = Definition {
    color: 4,
    param: 65,
    glyph: Glyph::Fixed(21),
    damage: 10,
    traits: &[Creature],
    parts: &[RATE, MOVES, SPARE_HITS, COUNT],
    turn: Turn::FullSpeed(act),
    touch: Some(touch),
    shot: Fate::Wounded(SPARE_HITS.bits),
    blasted: Fate::Wounded(SPARE_HITS.bits),
    ..Definition::new("dragon", "Dragon", Shelf::Creatures)
};

const RATE: Part = Part::number("rate", "Firing rate", 0..=1);
const MOVES: Part = Part::switch("moves", "Moves", 2);
const COUNT: Part = Part::number("count", "Count", 3..=4);
const SPARE_HITS: Part = Part::number("spare-hits", "Spare hits", 5..=7);

const DELAY: u8 = 3;
const GAIT: Gait = Gait::over(|floor| !floor.is(Water) && floor != Id::GOOP);

fn act(game: &mut Tick, here: Place, Layer { param, .. }: Layer) {
    if MOVES.is_set(param) && is_due(game, here, param, COUNT.bits, DELAY) {
        let heading = choose_heading(game, here);
        match movement::step(game, here, heading, GAIT) {
            Step::Moved(_) => {}
            Step::Blocked => return,
            Step::Touch => return strike(game, Id::DRAGON),
        }
    }

    // QUIRK(a_dragon_breathes_from_the_cell_it_left): so it mostly breathes into its own back.
    // Evidence: the recording elements/dragon-roams.
    let (roll, rate) = (game.roll(16), RATE.of(param));
    game.routine(here, Cause::MayBreathe { roll, rate });
    if roll < rate {
        let direction = movement::seek(game, here);
        shooting_fire::launch(game, here, direction);
        game.play(Sound::FireSpat);
    }
}

fn choose_heading(game: &mut Tick, here: Place) -> Heading {
    let may_wander = match game.settings.version {
        Version::V293 => game.board.settings.dragons_move_randomly,
        version => version.is_dos(),
    };
    if may_wander && game.roll(8) == 0 {
        Heading::new(Direction::from_number(game.roll(4)), Motive::Strayed)
    } else {
        Heading::seeking(game, here)
    }
}

fn touch(game: &mut Tick, _: Place, _: Layer) -> Touched {
    player::hurt_by_walking_into(game, Id::DRAGON);
    Touched::Stay
}
