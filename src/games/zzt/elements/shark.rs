//! The Shark hunts as a Lion does, but only through Water. Nothing destroys it but its own bite.

use super::lion;
use crate::games::zzt::prelude::*;

pub fn tick(game: &mut Tick, shark: Slot) {
    lion::prowl(game, shark, |ground| ground.model == Id::WATER);
}
