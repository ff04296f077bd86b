//! The Dragon plods over Fire and Lava, and breathes Shooting Fire.

use super::creature::{is_due, strike};
use super::projectile::{Projectile, launch};
use crate::games::megazeux::prelude::*;
use crate::games::megazeux::settings::Version;

pub const RATE: Part = Part::number("rate", "Firing rate", 0..=1);
pub const MOVES: Part = Part::switch("moves", "Moves", 2);
pub const COUNT: Part = Part::number("count", "Count", 3..=4);
pub const SPARE_HITS: Part = Part::number("spare-hits", "Spare hits", 5..=7);

const DELAY: u8 = 3;
const GAIT: Gait = Gait::over(|floor| !floor.is(Water) && floor != Id::Goop);

pub fn act(game: &mut Tick, here: Place, param: u8) {
    if MOVES.is_set(param) && is_due(game, here, param, COUNT, DELAY) {
        let heading = choose_heading(game, here);
        match movement::step(game, here, heading, GAIT) {
            Step::Moved(_) => {}
            Step::Blocked => return,
            Step::Touch => return strike(game, Id::Dragon),
        }
    }

    // QUIRK(a_dragon_breathes_from_the_cell_it_left): so it mostly breathes into its own back.
    // Evidence: the recording elements/dragon-roams.
    let (roll, rate) = (game.roll(16), RATE.of(param));
    game.routine(here, why!("The Dragon rolled {roll} of 16 (breathes fire below {rate})."));
    if roll < rate {
        let direction = movement::seek(game, here);
        launch(game, here, direction, Projectile::ShootingFire);
        game.play(Sound::FireSpat);
    }
}

fn choose_heading(game: &mut Tick, here: Place) -> Heading {
    let may_wander = match game.settings.version {
        Version::V293 => game.settings.dragons_move_randomly,
        version => version.is_dos(),
    };
    if may_wander && game.roll(8) == 0 {
        Heading::new(Direction::from_number(game.roll(4)), "it rolled 0 of 8 and wandered")
    } else {
        Heading::seeking(game, here)
    }
}
