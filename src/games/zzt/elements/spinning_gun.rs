//! The Spinning Gun. P1 is intelligence. P2 is the rate of fire, plus 128 for stars.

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
    let (roll, rate) = (game.random.roll(9), rate(p2));
    if roll >= rate {
        return game.routine(pos, Fact::GunHeldFire { gun: pos, roll, rate });
    }
    let aim = game.random.roll(9);
    let cause = Cause::GunFired { gun: pos, roll, rate, aim, intelligence };
    if aim <= intelligence {
        fire_aimed(game, gun, cause);
    } else {
        let step = game.random.direction().step();
        game.shoot(shot(p2), pos, step, Owner::Enemy, cause);
    }
}

/// Along the column if it can, and else along the row.
pub fn fire_aimed(game: &mut Tick, slot: Slot, cause: Cause) {
    let Stat { pos, p2, .. } = game[slot];
    let way = game.board.player_pos() - pos;
    let [in_column, in_row] = [way.x, way.y].map(|offset| offset.unsigned_abs() <= AIM_WIDTH);
    let has_fired = in_column && game.shoot(shot(p2), pos, way.along_column(), Owner::Enemy, cause);
    if !has_fired && in_row {
        game.shoot(shot(p2), pos, way.along_row(), Owner::Enemy, cause);
    } else if !in_column {
        game.routine(pos, Fact::NoAim);
    }
}

pub fn rate(p2: u8) -> u8 {
    p2 % FIRES_STARS
}

fn shot(p2: u8) -> Id {
    if p2 >= FIRES_STARS { Id::STAR } else { Id::BULLET }
}
