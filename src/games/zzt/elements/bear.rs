//! The Bear rolls nothing and fears no energizer. The higher its P1, the less it notices.

use crate::games::zzt::prelude::*;

const WIDEST_RANGE: i16 = 8;

pub fn tick(game: &mut Tick, bear: Slot) {
    let Stat { pos, p1, .. } = game[bear];
    let (way, range) = (game.board.player_pos() - pos, WIDEST_RANGE - i16::from(p1));
    let is_in_range = |offset: i16| (-range..=range).contains(&offset);
    let step = if way.x != 0 && is_in_range(way.y) {
        way.along_row()
    } else if is_in_range(way.x) {
        way.along_column()
    } else {
        return game.routine(pos, Fact::BearAsleep { range });
    };
    let cause = Cause::BearNoticed { range };
    match game.id(pos + step) {
        id if game.nature(id).is_walkable => game.move_stat(bear, pos + step, cause),
        Id::PLAYER | Id::BREAKABLE => game.attack(bear, pos + step),
        obstacle => game.routine(pos, Fact::InTheWayOf { cause, obstacle, mover: Id::BEAR }),
    }
}
