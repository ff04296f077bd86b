//! The Scroll shimmers, and runs its program once, when it is touched.

use crate::games::zzt::oop;
use crate::games::zzt::prelude::*;

pub fn tick(game: &mut Tick, scroll: Slot) {
    let pos = game[scroll].pos;
    let color = color::cycled(game.board.tile(pos).color);
    game.board.set_color(pos, color);
    game.routine(pos, Fact::Shimmered);
    game.redraw(pos);
}

/// The original crashes if the scroll has no stat, or if its program takes it elsewhere.
pub fn touch(game: &mut Tick, pos: Pos) {
    let cause = Cause::ScrollRead;
    game.play(Sound::Scroll);
    let Some(scroll) = game.board.stats.at(pos) else { return game.clear(pos, cause) };
    game[scroll].code_position = 0;
    oop::run(game, scroll, b"Scroll");
    if let Some(slot) = game.board.stats.at(pos) {
        game.remove(slot, cause);
    }
}
