//! The Mine blinks until something touches, shoots or blasts it.

use super::explosion::{self, SIZE};
use crate::games::megazeux::prelude::*;

pub const MINE: Definition = Definition {
    color: 12,
    param: 48,
    glyph: Glyph::Frames(look::MINE, FRAME.bits),
    parts: &[SIZE, FRAME, COUNT],
    turn: Turn::FullSpeed(blink),
    touch: Some(touch),
    shot: Fate::SetOff(SIZE.bits),
    blasted: Fate::SetOff(SIZE.bits),
    ..Definition::new("mine", "Mine", Shelf::Hazards)
};

const FRAME: Part = Part::number("frame", "Frame", 0..=0);
const COUNT: Part = Part::number("count", "Count", 1..=3);

fn blink(game: &mut Tick, here: Place, mine: Layer) {
    let counted = COUNT.cycled(mine.param);
    let param = if COUNT.is_set(counted) { counted } else { FRAME.cycled(counted) };
    game.advance(here, param, Cause::MineCounted { count: COUNT.of(param) });
}

fn touch(game: &mut Tick, here: Place, mine: Layer) -> Touched {
    explosion::set_off(game, here, SIZE.of(mine.param), Trigger::Touched(Id::MINE));
    Touched::Stay
}
