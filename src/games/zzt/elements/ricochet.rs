//! The Ricochet turns a Bullet that cannot fly on.

use crate::games::zzt::prelude::*;

/// The way away from a ricochet that is ahead, or else to one side.
pub fn rebound(game: &Tick, Stat { pos, step, .. }: Stat) -> Option<Step> {
    let ways = [step, step.transposed(), -step.transposed()];
    ways.into_iter().find(|&way| game.at(pos + way).model == Id::RICOCHET).map(|way| -way)
}
