//! A faster way to the turns of `elements::fire`. In 96 turns of 100 a Fire only flickers, so a
//! whole run of Fires does that in one tight loop, until one of them has more to do.

use crate::games::megazeux::board::{Board, Due};
use crate::games::megazeux::elements::fire;
use crate::games::megazeux::prelude::*;
use crate::games::megazeux::settings::Chances;
use crate::ruleset::Xorshift;

/// A table, since it is cheaper than the comparison.
static NEXT_STAGE: [u8; 256] = {
    let (mut next, mut stage) = ([0; 256], 0);
    while stage < next.len() {
        next[stage] = next_frame(stage as u8, fire::LAST_STAGE);
        stage += 1;
    }
    next
};

/// Why a Fire's turn is more than a flicker.
enum Stir {
    PutOut,
    /// It spreads or burns out on this second roll.
    Rolled(u8),
}

/// Returns where the scan goes on.
#[inline(always)]
pub fn take_turns(game: &mut Tick, due: Due, chances: Chances) -> Place {
    let quiet_from = chances.spread.max(chances.burn_out);
    let MegaZeux { board, random, .. } = &mut **game;
    let (here, stir) = flicker(board, random, due, chances.pause, quiet_from);
    match stir {
        None => return here,
        Some(Stir::PutOut) => fire::be_put_out(game, here),
        Some(Stir::Rolled(roll)) => fire::flare(game, here, roll, chances),
    }
    here.following()
}

/// As a function of its own, this loop keeps all that it needs in registers.
#[inline(never)]
fn flicker(
    board: &mut Board,
    random: &mut Xorshift,
    due: Due,
    pause_chance: u16,
    quiet_from: u16,
) -> (Place, Option<Stir>) {
    let mut dice = *random;
    let end = board.run_of(Id::FIRE, due, |stage, beneath| {
        if u16::from(dice.roll(256)) >= pause_chance {
            *stage = NEXT_STAGE[usize::from(*stage)];
        }
        if beneath.is(Quenching) {
            return Some(Stir::PutOut);
        }
        let roll = dice.roll(256);
        (u16::from(roll) < quiet_from).then_some(Stir::Rolled(roll))
    });
    *random = dice;
    end
}
