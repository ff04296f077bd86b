//! The Passage leads to the board in its P3, and there to the last Passage of its own colour.

use crate::games::zzt::actions::USUAL;
use crate::games::zzt::prelude::*;
use crate::rules::Own;

pub fn touch(game: &mut Tick, pos: Pos) {
    let passage = game.board.tile(pos);
    let destination = game[game.board.stats.at_or_dummy(pos)].p3;
    if game.boards.get(usize::from(destination)).is_some_and(|board| board.is_left_out) {
        game.keyboard.direction = Step::IDLE;
        return game.flash(USUAL, &[b"That board is left out of this scene."]);
    }
    game.switch_board(destination.into());

    let start = game.board.player_pos();
    game.put_player_fields_aside();
    game.board.restore(start, (Tile::EMPTY, Own::ZERO));
    let twins = Pos::all().filter(|&pos| game.board.tile(pos) == passage);
    let twin = twins.max_by_key(|pos| (pos.x, pos.y));
    game[PLAYER].pos = twin.unwrap_or(if start == Pos::NOWHERE { Pos::new(1, 1) } else { start });
    game.pause();
    game.keyboard.direction = Step::IDLE;
    game.play(Sound::Passage);
    game.arrive(Cause::TookPassage { passage: pos, board: destination, has_twin: twin.is_some() });
}
