//! The Bear rolls nothing and fears no energizer. The higher its P1, the less it notices.

use crate::games::zzt::prelude::*;

const WIDEST_RANGE: i32 = 8;

pub fn tick(game: &mut Tick, bear: Slot) {
    let Stat { pos, p1, .. } = game[bear];
    let (way, range) = (game.board.player_pos() - pos, WIDEST_RANGE - i32::from(p1));
    let is_in_range = |offset: i16| i32::from(offset).abs() <= range;
    let step = if way.x != 0 && is_in_range(way.y) {
        way.along_row()
    } else if is_in_range(way.x) {
        way.along_column()
    } else {
        let sentence =
            why!("The player is out of the Bear's range of {range}, which is 8 less P1.");
        return game.routine(pos, sentence);
    };
    let cause = why!("The player is near its row or column (its range is {range}, 8 less P1)");
    match game.id(pos + step) {
        id if id.is_walkable() => game.move_stat(bear, pos + step, cause),
        Id::PLAYER | Id::BREAKABLE => game.attack(bear, pos + step),
        id => game.routine(pos, why!("{}, but the {id} is in the Bear's way.", cause())),
    }
}
