//! ZZT puts a player in stat 0's cell as play starts, and is paused until he has stepped.

use super::data::{BoardData, Id, Pos, Step, Tile};
use crate::games::zzt::space::{HEIGHT, WIDTH};

/// A passage just arrived at goes beneath him, and so comes back when he steps off it.
pub fn keep_what_the_player_waits_on(board: &mut BoardData) {
    let pos = board.stats[0].0.pos;
    if pos.is_on_board() && board.tiles[index(pos)].id != Id::PLAYER {
        board.stats[0].0.under = std::mem::replace(&mut board.tiles[index(pos)], Tile::PLAYER);
    }
}

/// For a board without a player: two cells, as far from the scene as can be. Gives the notice.
pub fn make_room_for_player(board: &mut BoardData) -> &'static str {
    let is_free = |pos: Pos| {
        pos.is_on_board()
            && (!board.size.bounds().contains(pos.cell())
                || board.tiles[index(pos)].id == Id::EMPTY)
    };
    let pairs = Pos::all().flat_map(|pos| [Step::NORTH, Step::WEST].map(|step| [pos, pos + step]));
    let free = pairs.filter(|pair| pair.iter().copied().all(is_free)).last();
    let [seat, beside] = free.unwrap_or([Pos::new(WIDTH, HEIGHT), Pos::new(WIDTH - 1, HEIGHT)]);

    (board.tiles[index(seat)], board.tiles[index(beside)]) = (Tile::PLAYER, Tile::EMPTY);
    (board.stats[0].0.pos, board.info.entry) = (seat, seat);
    if free.is_some() {
        "ZZT needs a player, so one stands at the bottom right. Step aside with him to start."
    } else {
        "ZZT needs a player who can step, so he takes the two cells at the bottom right."
    }
}

fn index(pos: Pos) -> usize {
    ((pos.y - 1) * WIDTH + pos.x - 1) as usize
}
