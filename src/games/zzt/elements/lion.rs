//! The Lion wanders or seeks the player, by a roll against its intelligence in P1.

use crate::games::zzt::nature::Nature;
use crate::games::zzt::prelude::*;

pub fn tick(game: &mut Tick, lion: Slot) {
    prowl(game, lion, |ground| ground.is_walkable);
}

#[inline(always)]
pub fn prowl(game: &mut Tick, slot: Slot, can_enter: impl Fn(&Nature) -> bool) {
    let Stat { pos, p1: intelligence, .. } = game[slot];
    let roll = game.random.roll(10);
    let way = if roll > intelligence { game.random.direction() } else { game.seek(pos) };
    match game.id(pos + way) {
        id if can_enter(game.nature(id)) => advance(game, slot, pos + way, roll),
        Id::PLAYER => game.attack(slot, pos + way),
        _ if game.log.is_on() => balk(game, slot, pos + way, roll),
        _ => {}
    }
}

// These two stand apart so that the commonest turn of all, a blocked one, needs no stack frame.

#[inline(never)]
fn advance(game: &mut Tick, slot: Slot, to: Pos, roll: u8) {
    game.move_stat(slot, to, Cause::Prowled { roll, intelligence: game[slot].p1 });
}

#[inline(never)]
fn balk(game: &mut Tick, slot: Slot, at: Pos, roll: u8) {
    let Stat { pos, p1: intelligence, .. } = game[slot];
    let cause = Cause::Prowled { roll, intelligence };
    game.routine(pos, Fact::CannotEnter { cause, obstacle: game.id(at), step: at - pos });
}
