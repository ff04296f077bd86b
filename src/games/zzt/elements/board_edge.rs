//! The Board Edge leads to the board that the exit on that side names, at the same row or column.

use crate::games::zzt::prelude::*;
use crate::games::zzt::space::{HEIGHT, WIDTH};
use crate::limits;

pub fn touch(game: &mut Tick) {
    let Pos { x, y } = game.board.player_pos();
    let (side, landing) = match game.keyboard.direction {
        Step { y: -1, .. } => (0, Pos::new(x, HEIGHT)),
        Step { y: 1, .. } => (1, Pos::new(x, 1)),
        Step { x: -1, .. } => (2, Pos::new(WIDTH, y)),
        _ => (3, Pos::new(1, y)),
    };
    let (way, exit, origin) = (Step::COMPASS[side], game.board.info.exits[side], game.board_index);
    if exit == 0 {
        return;
    }
    if usize::from(game.edge_depth) > limits::BOARDS {
        return game.halt("board edges lead to each other in a circle, which crashes ZZT");
    }

    game.switch_board(exit.into());
    if game.id(landing) != Id::PLAYER {
        game.edge_depth += 1;
        super::touch(game, landing);
        game.edge_depth -= 1;
    }
    let cause = Cause::CrossedEdge { way };
    match game.id(landing) {
        Id::PLAYER => {}
        id if game.nature(id).is_walkable && game.board.player_pos() == Pos::NOWHERE => {
            (game[PLAYER].pos, game[PLAYER].under) = (landing, game.board.tile(landing));
            game.replace(landing, Tile::PLAYER, cause);
        }
        id if game.nature(id).is_walkable => game.move_stat(PLAYER, landing, cause),
        obstacle => {
            game.switch_board(origin);
            return game.refuse(
                Pos::new(x, y),
                Fact::EdgeBarred { obstacle, at: landing, board: exit, way },
            );
        }
    }
    game.keyboard.direction = Step::IDLE;
    game.arrive(cause);
}
