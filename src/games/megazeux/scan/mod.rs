//! The scan: each active thing takes its turn, in reading order. Every change takes effect at once.

mod quiet_fire;

use super::prelude::*;

pub fn scan(game: &mut Tick) {
    game.board.clear_marks();
    let chances = game.settings.fire.chances();
    // An explanation hears of every turn.
    let hurries = !game.log.is_on();
    let mut from = Place::FIRST;
    while let Some(due) = game.board.due_from(from) {
        let here = due.place();
        from = if game.board.id(here) == Id::FIRE && hurries {
            quiet_fire::take_turns(game, due, chances)
        } else {
            take_turn(game, here);
            here.following()
        };
    }
}

#[inline]
fn take_turn(game: &mut Tick, here: Place) {
    let thing = game.board.top(here);
    match thing.id.turn() {
        Turn::HalfSpeed(_) if game.clocks.beat => {}
        Turn::FullSpeed(act) | Turn::HalfSpeed(act) => act(game, here, thing),
        Turn::None => {}
    }
}
