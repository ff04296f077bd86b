//! The Centipede Segment is moved by its Head. Left without one, it becomes one.

use crate::games::zzt::prelude::*;
use crate::games::zzt::stats::NO_LINK;

/// The leader of a segment that has gone a turn without one.
const ORPHANED: i16 = -2;

pub fn tick(game: &mut Tick, segment: Slot) {
    let Stat { pos, leader, .. } = game[segment];
    if leader == NO_LINK {
        game[segment].leader = ORPHANED;
        game.routine(pos, Fact::SegmentWaits);
    } else if leader < NO_LINK {
        game.turn_into_unseen(pos, Id::HEAD, Cause::Leaderless);
    }
}
