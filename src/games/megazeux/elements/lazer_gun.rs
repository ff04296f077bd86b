//! The Lazer Gun, whose whole beam appears at once.

use super::lazer::LIFETIME;
use crate::games::megazeux::prelude::*;

pub const LAZER_GUN: Definition = Definition {
    aliases: &["laser-gun", "lazergun"],
    color: 4,
    glyph: Glyph::Fixed(206),
    parts: &[DIRECTION, START, DURATION],
    turn: Turn::FullSpeed(fire),
    ..Definition::new("lazer-gun", "Lazer Gun", Shelf::Machines)
};

const DIRECTION: Part = Part::direction(0..=1);
const START: Part = Part::number("start", "Fires at lazer clock", 2..=4);
const DURATION: Part = Part::number("duration", "Duration, less 1", 5..=7);

const KNOCKED_BACK: Gait = Gait::WADING.shoving().transporting();

fn fire(game: &mut Tick, here: Place, gun: Layer) {
    let start = START.of(gun.param);
    if game.board.lazer_clock != i32::from(start) {
        return;
    }
    let direction = Direction::from_bits(DIRECTION.of(gun.param));
    let blow = Blow::Beam { start, from: direction.opposite() };
    beam(game, here, direction, gun.color, DURATION.of(gun.param) + 1, blow);
}

pub fn beam(game: &mut Tick, here: Place, direction: Direction, color: u8, turns: u8, blow: Blow) {
    let param = ORIENTATION.with(0, direction.is_vertical().into());
    let beam = Layer::new(Id::LAZER, color, LIFETIME.with(param, turns));
    let mut place = here;
    while let Some(next) = game.board.next(place, direction) {
        place = next;
        match game.board.id(place) {
            id if game.board.is(id, Floor) => game.put(place, beam, Cause::Arrived(blow)),
            Id::PLAYER => {
                player::hurt(game, Id::LAZER, Harm::Blow(blow));
                return knock_back(game, place);
            }
            _ => return hook!(tell_at(game, place, b"lazer")),
        }
    }
}

fn knock_back(game: &mut Tick, place: Place) {
    if let Some(last_step) = game.board.last_step.filter(|_| !game.board.settings.restart_if_hurt) {
        let heading = Heading::new(last_step.opposite(), Motive::KnockedBack);
        movement::step(game, place, heading, KNOCKED_BACK);
    }
}
