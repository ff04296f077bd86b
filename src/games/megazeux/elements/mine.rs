//! The Mine blinks until something touches, shoots or blasts it.

use super::explosion;
use crate::games::megazeux::prelude::*;

pub const FRAME: Part = Part::number("frame", "Frame", 0..=0);
pub const COUNT: Part = Part::number("count", "Count", 1..=3);
pub const SIZE: Part = explosion::SIZE;

pub fn act(game: &mut Tick, here: Place, param: u8) {
    let counted = COUNT.cycled(param);
    let param = if COUNT.is_set(counted) { counted } else { FRAME.cycled(counted) };
    game.advance(here, param, why!("This Mine counted to {}; it blinks at 0.", COUNT.of(param)));
}
