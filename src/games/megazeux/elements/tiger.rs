//! The Spitting Tiger roams, and fires the way that it heads.

use super::bullet::{self, Side};
use super::creature::{INTELLIGENCE, WITS, charge};
use super::{seeker, shooting_fire};
use crate::games::megazeux::prelude::*;

pub const TIGER: Definition = Definition {
    aliases: &["spitting-tiger", "spittingtiger"],
    color: 11,
    param: 34,
    glyph: Glyph::Fixed(227),
    damage: 10,
    traits: &[Pushable, Foe, Creature],
    parts: &[INTELLIGENCE, WEAPON, RATE],
    turn: Turn::HalfSpeed(act),
    shot: Fate::Destroyed,
    blasted: Fate::Destroyed,
    ..Definition::new("tiger", "Tiger", Shelf::Creatures)
};

pub const WEAPON: Part =
    Part::number("weapon", "Fires", 3..=4).named(&["bullets", "seekers", "fire", "nothing"]);
pub const RATE: Part = Part::number("rate", "Firing rate", 5..=7);

const BULLETS: u8 = 0;
const SEEKERS: u8 = 1;
const FIRE: u8 = 2;

fn act(game: &mut Tick, here: Place, tiger: Layer) {
    // QUIRK(a_tiger_can_shoot_itself): since 2.80 a wandering Tiger rolls one of eight
    // directions. Four of them lead nowhere, and a Bullet fired that way hits the Tiger.
    // Evidence: the recording elements/tiger-shoots-itself.
    let ways = if game.settings.version.is_dos() { 4 } else { 8 };
    let heading = Heading::aimed(game, here, INTELLIGENCE.of(tiger.param), WITS, ways);
    roam_and_spit(game, here, tiger, heading, Gait::WADING);
}

pub fn roam_and_spit(game: &mut Tick, start: Place, beast: Layer, heading: Heading, gait: Gait) {
    let here = match charge(game, start, heading, gait) {
        Step::Moved(there) => there,
        Step::Blocked => start,
        Step::Touch => return,
    };

    let (roll, rate, weapon) = (game.roll(32), RATE.of(beast.param), WEAPON.of(beast.param));
    game.routine(here, Cause::MaySpit { id: beast.id, roll, rate });
    if roll > rate {
        return;
    }
    match (weapon, heading.direction) {
        (BULLETS, Some(direction)) => bullet::shoot(game, here, direction, Side::ENEMY),
        (BULLETS, None) if game.answers(Event::Shot, here, None) => {
            bullet::strike(game, here, Side::ENEMY)
        }
        (SEEKERS, Some(direction)) => seeker::launch(game, here, direction),
        (FIRE, Some(direction)) => shooting_fire::launch(game, here, direction),
        _ => {}
    }
    if weapon == FIRE {
        game.play(Sound::FireSpat);
    }
}
