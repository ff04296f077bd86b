//! The Lion, and the Shark that hunts as it does. P1 is intelligence.

use crate::games::zzt::prelude::*;

pub fn tick(game: &mut Tick, lion: Slot) {
    prowl(game, lion, Id::is_walkable);
}

pub fn tick_shark(game: &mut Tick, shark: Slot) {
    prowl(game, shark, |id| id == Id::WATER);
}

#[inline(always)]
fn prowl(game: &mut Tick, slot: Slot, can_enter: impl Fn(Id) -> bool) {
    let Stat { pos, p1: intelligence, .. } = game[slot];
    let roll = game.random.roll(10);
    let step = if roll > intelligence { game.random.direction() } else { game.seek(pos) };
    let cause = why!("{}", describe_choice(roll, intelligence));
    match game.id(pos + step) {
        id if can_enter(id) => game.move_stat(slot, pos + step, cause),
        Id::PLAYER => game.attack(slot, pos + step),
        id => game.routine(pos, why!("{}, but it cannot enter the {id} to the {step}.", cause())),
    }
}

fn describe_choice(roll: u8, intelligence: u8) -> String {
    let choice = if roll > intelligence { "took a random way" } else { "steered by the player" };
    format!("It rolled {roll} of 10 (it seeks at its P1 of {intelligence} or less) and {choice}")
}
