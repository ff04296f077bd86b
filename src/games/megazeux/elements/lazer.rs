//! The Lazer Gun, whose whole beam appears at once, and the Lazers that make up the beam.

use super::door;
use crate::games::megazeux::prelude::*;

pub const DIRECTION: Part = Part::direction(0..=1);
pub const START: Part = Part::number("start", "Fires at lazer clock", 2..=4);
pub const DURATION: Part = Part::number("duration", "Duration, less 1", 5..=7);

pub const ORIENTATION: Part = door::ORIENTATION;
pub const FRAME: Part = Part::number("frame", "Frame", 1..=2);
pub const LIFETIME: Part = Part::number("lifetime", "Turns left", 3..=7);

const KNOCKED_BACK: Gait = Gait::WADING.shoving().transporting();

pub fn fire(game: &mut Tick, here: Place, gun: Layer) {
    let start = START.of(gun.param);
    if game.clocks.lazer != i32::from(start) {
        return;
    }
    let direction = Direction::from_bits(DIRECTION.of(gun.param));
    let param = ORIENTATION.with(0, direction.is_vertical().into());
    let beam = Layer::new(Id::Lazer, gun.color, LIFETIME.with(param, DURATION.of(gun.param) + 1));
    let fired = why!(
        "The lazer clock reached {start}, so the Lazer Gun to the {} fired",
        direction.opposite()
    );

    let mut place = here;
    while let Some(next) = game.board.next(place, direction) {
        place = next;
        match game.board.id(place) {
            id if id.is(Floor) => game.put(place, beam, why!("{}.", fired())),
            Id::Player => {
                player::hurt(game, Id::Lazer, fired);
                return knock_back(game, place);
            }
            _ => return,
        }
    }
}

fn knock_back(game: &mut Tick, place: Place) {
    if let Some(last_step) = game.player.last_step.filter(|_| !game.settings.restart_if_hurt) {
        let heading = Heading::new(last_step.opposite(), "a Lazer undid their last step");
        movement::step(game, place, heading, KNOCKED_BACK);
    }
}

pub fn fade(game: &mut Tick, here: Place, param: u8) {
    let faded = LIFETIME.lowered(param);
    if !LIFETIME.is_set(faded) {
        game.take(here, why!("This Lazer had no turns left."));
    } else if !game.clocks.beat {
        let why = why!("This Lazer has {} turns left.", LIFETIME.of(faded));
        game.advance(here, FRAME.cycled(faded), why);
    }
}
