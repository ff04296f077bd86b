//! Commands that move the player, on this board or to another.

use super::itself::twin;
use crate::games::megazeux::robotic::boards::{Arrival, Journey, SLOTS};
use crate::games::megazeux::robotic::placing::Named;
use crate::games::megazeux::robotic::prefixes::{Pair, Prefix, sum};
use crate::games::megazeux::robotic::prelude::*;
use crate::games::megazeux::robotic::stage::NO_BOARD;

/// The robot advances first, so a subroutine that it then calls returns one line late.
pub fn walk_player(game: &mut Tick, line: &Line) -> Flow {
    let Some(direction) = game.direction(line, 0) else { return Flow::Next };
    let whereabouts = |game: &Tick| {
        let pending = game.robotic.boards.pending.as_ref();
        (game.player.place, pending.map(|journey| std::mem::discriminant(&journey.arrival)))
    };
    let before = whereabouts(game);
    game.me_mut().advance();
    if game.player.is_present {
        player::walk(game, direction, Motive::Commanded);
    }
    game.jump_if(line.op() == Op::MOVE_PLAYER_OR && whereabouts(game) == before, line);
    Flow::End
}

pub fn put_player(game: &mut Tick, line: &Line) -> Flow {
    let place = match line.op() {
        Op::PUT_PLAYER_XY => Some(game.fitted_place(line, 0)),
        _ => game.beside(line, 0).filter(|_| !game.is_global()),
    };
    let has_moved = place.is_some_and(|place| game.move_player_to(place, Cause::Summoning));
    if has_moved { Flow::Yield } else { Flow::Next }
}

fn board_titled(game: &Tick, title: &Operand) -> Option<usize> {
    game.spend_on(game.robotic.boards.count());
    game.board_titled(game.text(title, &mut Text::new()))
}

/// `rel player` means the Player on the other board.
pub fn teleport(game: &mut Tick, line: &Line) -> Flow {
    let Some(board) = board_titled(game, &line[0]) else { return Flow::Next };
    let shift = match game.prefix(Pair::Plain) {
        Prefix::Player => game.player_on(board),
        _ => game.shift(Pair::Plain),
    };
    let arrival = Arrival::Teleport(sum(game.pair(line, 1), shift));
    game.robotic.boards.pending = Some(Journey { board, arrival });
    game.run.abandons_scan |= game.settings.version == V100;
    Flow::Yield
}

/// Any number but 1 to 8, or none, means the first.
fn slot(game: &Tick, line: &Line) -> usize {
    let number = if line.command.arguments.is_empty() { 1 } else { game.argument(line, 0) };
    Some((number as usize).wrapping_sub(1)).filter(|&slot| slot < SLOTS).unwrap_or(0)
}

pub fn save_position(game: &mut Tick, line: &Line) {
    let (slot, cell) = (slot(game, line), game.player_cell());
    let boards = &mut game.robotic.boards;
    boards.saved[slot] = (boards.current, cell);
}

pub fn restore_position(game: &mut Tick, line: &Line, exchanges: bool) -> Flow {
    let (board, cell) = game.robotic.boards.saved[slot(game, line)];
    game.robotic.boards.pending = Some(Journey { board, arrival: Arrival::Position(cell) });
    game.run.abandons_scan |= game.settings.version == V100 && board != game.robotic.boards.current;
    if exchanges {
        save_position(game, line);
    }
    match line.op() {
        Op::RESTORE_POSITION_DUPLICATE | Op::EXCHANGE_POSITION_DUPLICATE => {
            take_players_place(game)
        }
        _ => Flow::Yield,
    }
}

fn take_players_place(game: &mut Tick) -> Flow {
    let place = game.player.place;
    let Some(twin) = game.player.is_present.then(|| twin(game, place)).flatten() else {
        return Flow::Next;
    };
    game.rewrite(place, twin);
    game.run.origin = game.board.point(place);
    game.spend_on_board();
    game.player.place = game.board.find(|id| game.board.is(id, Floor)).unwrap_or(Place::FIRST);
    game.place(game.player.place, Named::exactly(Layer::PLAYER));
    Flow::Yield
}

pub fn set_exit(game: &mut Tick, line: &Line) {
    let Some(side) = game.direction(line, 0) else { return };
    let exit = match line.op() {
        Op::BOARD_EXIT => board_titled(game, &line[1]).map(|board| board as i32),
        _ => Some(NO_BOARD),
    };
    if let Some(exit) = exit {
        *game.board.stage.exits.on(side) = exit;
    }
}
