//! The Tiger aims as a Spinning Gun does, then moves as a Lion does. P1 and P2 are the Gun's.

use super::{lion, spinning_gun};
use crate::games::zzt::prelude::*;

pub fn tick(game: &mut Tick, tiger: Slot) {
    let Stat { pos, p2, .. } = game[tiger];
    let (roll, most) = (game.random.roll(10), spinning_gun::rate(p2) / 3);
    if roll <= most {
        spinning_gun::fire_aimed(game, tiger, Cause::TigerFired { tiger: pos, roll, most });
    } else {
        game.routine(pos, Fact::TigerHeldFire { tiger: pos, roll, most });
    }
    lion::tick(game, tiger);
}
