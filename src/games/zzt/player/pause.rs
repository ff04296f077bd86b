//! A tick of pause: no stat has a turn until the player has taken a step.

use crate::games::zzt::counter::FIRST_COUNTS;
use crate::games::zzt::elements::touch;
use crate::games::zzt::prelude::*;
use crate::ruleset::EventKind;
use crate::screen::Character;

pub fn wait_for_step(game: &mut Tick) {
    let (pos, glyph) = (game.board.player_pos(), game.player.glyph);
    game.display.write(pos, Character { glyph, color: Tile::PLAYER.color });
    if !game.keyboard.direction.is_idle() {
        touch(game, pos + game.keyboard.direction);
    }

    let (from, step) = (game.board.player_pos(), game.keyboard.direction);
    if step.is_idle() || !game.at(from + step).is_walkable {
        return game.announce(EventKind::Routine, Fact::StillPaused);
    }
    let cause = Cause::PauseEnded { step };
    if game.id(from) == Id::PLAYER {
        game.move_stat(PLAYER, from + step, cause);
    } else {
        step_off(game, from, from + step, cause);
    }
    game.paused = false;
    let counter = game.random.roll(FIRST_COUNTS);
    game.counter = counter.into();
    game.announce(EventKind::Change, Fact::Resumed { counter });
}

/// From a passage or an entry cell, which stays as it is.
fn step_off(game: &mut Tick, from: Pos, to: Pos, cause: Cause) {
    game.redraw(from);
    let fields = game.player_fields();
    game[PLAYER].pos = to;
    game.replace(to, Tile::PLAYER, cause);
    game.board.set_fields(to, fields);
    game.redraw_surroundings(to);
    game.redraw_surroundings(from);
}
