//! The scan: each active thing takes its turn, in reading order. Every change takes effect at once.

mod quiet_fire;

use super::board::Due;
use super::prelude::*;
use super::settings::Chances;
use super::written;

/// Gives whether it ran to its end, which only a teleport in a 1.x world prevents.
pub fn scan(game: &mut Tick) -> bool {
    game.board.begin_scan();
    hook!(begin_scan(game));
    let chances = game.settings.fire.chances();
    let mut from = Place::FIRST;
    if game.rules.get().is_some() {
        while let Some(due) = game.board.due_from(from) {
            from = written::take_turns(game, due).unwrap_or_else(|| take_turns(game, due, chances));
        }
    } else {
        while let Some(due) = game.board.due_from(from) {
            from = take_turns(game, due, chances);
        }
    }
    hook!(end_scan(game) else true)
}

/// Gives the turn that is due, and perhaps some that follow it. Returns where the scan goes on.
#[inline(always)]
fn take_turns(game: &mut Tick, due: Due, chances: Chances) -> Place {
    let here = due.place();
    // An explanation hears of every turn.
    if game.board.id(here) == Id::FIRE && !game.log.is_on() {
        return quiet_fire::take_turns(game, due, chances);
    }
    take_turn(game, here);
    here.following()
}

pub fn take_turn(game: &mut Tick, here: Place) {
    match game.board.id(here).turn() {
        Turn::HalfSpeed(_) if game.clocks.beat => {}
        Turn::FullSpeed(act) | Turn::HalfSpeed(act) => act(game, here, game.board.top(here)),
        Turn::None => hook!(visit(game, here)),
    }
}
