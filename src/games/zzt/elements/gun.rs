//! The Spinning Gun and the Tiger. P2 is the rate of fire, plus 128 for stars.

use super::lion;
use crate::games::zzt::actions::Owner;
use crate::games::zzt::prelude::*;

const FIRES_STARS: u8 = 128;
/// How many rows or columns off its line the player may be.
const AIM_WIDTH: u16 = 2;
const ARROWS: [u8; 4] = [24, 26, 25, 27];

pub fn glyph(counter: i16) -> u8 {
    ARROWS[counter as usize / 2 % ARROWS.len()]
}

pub fn tick(game: &mut Tick, gun: Slot) {
    let Stat { pos, p1: intelligence, p2, .. } = game[gun];
    game.redraw(pos);
    let (roll, rate) = (game.random.roll(9), p2 % FIRES_STARS);
    let rolled = why!("The Spinning Gun at {pos} rolled {roll} of 9 (it fires below {rate})");
    if roll >= rate {
        return game.routine(pos, why!("{}.", rolled()));
    }
    let aim = game.random.roll(9);
    let cause =
        why!("{}, then {aim} of 9 (it aims at {intelligence} or less), and fired", rolled());
    if aim <= intelligence {
        fire_aimed(game, gun, cause);
    } else {
        let step = game.random.direction();
        game.shoot(shot(p2), pos, step, Owner::Enemy, cause);
    }
}

pub fn tick_tiger(game: &mut Tick, tiger: Slot) {
    let Stat { pos, p2, .. } = game[tiger];
    let (roll, most) = (game.random.roll(10), p2 % FIRES_STARS / 3);
    let rolled = why!("The Tiger at {pos} rolled {roll} of 10 (it fires at {most} or less)");
    if roll <= most {
        fire_aimed(game, tiger, why!("{} and fired", rolled()));
    } else {
        game.routine(pos, why!("{}.", rolled()));
    }
    lion::tick(game, tiger);
}

fn fire_aimed(game: &mut Tick, slot: Slot, cause: Why) {
    let Stat { pos, p2, .. } = game[slot];
    let way = game.board.player_pos() - pos;
    let [in_column, in_row] = [way.x, way.y].map(|offset| offset.unsigned_abs() <= AIM_WIDTH);
    let has_fired = in_column && game.shoot(shot(p2), pos, way.along_column(), Owner::Enemy, cause);
    if !has_fired && in_row {
        game.shoot(shot(p2), pos, way.along_row(), Owner::Enemy, cause);
    } else if !in_column {
        game.routine(
            pos,
            why!("It would have fired, but the player is over 2 cells off its lines."),
        );
    }
}

fn shot(p2: u8) -> Id {
    if p2 >= FIRES_STARS { Id::STAR } else { Id::BULLET }
}
