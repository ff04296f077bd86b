//! Going from board to board, by a passage or over an edge.

use std::sync::Arc;

use super::touch;
use crate::games::zzt::actions::{Hint, USUAL};
use crate::games::zzt::board::Visit;
use crate::games::zzt::prelude::*;
use crate::games::zzt::space::{HEIGHT, WIDTH};
use crate::limits;
use crate::ruleset::EventKind;

const WORK_OF_SWITCHING: usize = 20_000;

/// P3 is the board that it leads to.
pub fn take_passage(game: &mut Tick, pos: Pos) {
    let passage = game.board.tile(pos);
    let destination = game[game.board.stats.at_or_dummy(pos)].p3;
    if game.boards.get(usize::from(destination)).is_some_and(|board| board.is_left_out) {
        game.keyboard.direction = Step::IDLE;
        return game.flash(USUAL, &[b"That board is left out of this scene."]);
    }
    switch(game, destination.into());

    let start = game.board.player_pos();
    game.board.set(start, Tile::EMPTY);
    let twins = Pos::all().filter(|&pos| game.board.tile(pos) == passage);
    let twin = twins.max_by_key(|pos| (pos.x, pos.y));
    game[PLAYER].pos = twin.unwrap_or(if start == Pos::NOWHERE { Pos::new(1, 1) } else { start });
    game.pause();
    game.keyboard.direction = Step::IDLE;
    game.play(Sound::Passage);
    let landing = if twin.is_some() { "its twin" } else { "no twin" };
    arrive(
        game,
        why!("The Passage at {pos} found {landing} of its colour on board {destination} (P3)"),
    );
}

pub fn cross_edge(game: &mut Tick) {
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

    switch(game, exit.into());
    if game.id(landing) != Id::PLAYER {
        game.edge_depth += 1;
        touch(game, landing);
        game.edge_depth -= 1;
    }
    let cause = why!("The player crossed the {way} edge");
    match game.id(landing) {
        Id::PLAYER => {}
        id if id.is_walkable() && game.board.player_pos() == Pos::NOWHERE => {
            (game[PLAYER].pos, game[PLAYER].under) = (landing, game.board.tile(landing));
            game.replace(landing, Tile::PLAYER, cause);
        }
        id if id.is_walkable() => game.move_stat(PLAYER, landing, cause),
        id => {
            switch(game, origin);
            let sentence = why!("The {id} at {landing} of board {exit} blocks the way {way}.");
            return game.refuse(Pos::new(x, y), sentence);
        }
    }
    game.keyboard.direction = Step::IDLE;
    arrive(game, cause);
}

/// The counter and the cursor carry on, so the rest of the tick is the new board's.
#[inline(never)]
fn switch(game: &mut Tick, index: usize) {
    game.spend(WORK_OF_SWITCHING);
    let world = &mut **game;
    world.board.set(world.board.player_pos(), Tile::PLAYER);
    let put_away = &mut Arc::make_mut(&mut world.boards)[world.board_index];
    Arc::make_mut(put_away).load(&world.board);
    if let Some(board) = world.boards.get(index) {
        world.board.load(board);
        world.board.visit = board.visit.max(Visit::Touched);
        world.board_index = index;
    }
}

fn arrive(game: &mut Tick, cause: Why) {
    let (index, pos) = (game.board_index, game.board.player_pos());
    game.announce(
        EventKind::Change,
        why!("{}, so play goes on at {pos} of board {index}.", cause()),
    );
    game.redraw_board();
    game.board.info.entry = pos;
    game.board.visit = Visit::Entered;
    if game.board.info.is_dark {
        game.hint(Hint::Dark);
    }
    game.inventory.board_seconds = 0;
}
