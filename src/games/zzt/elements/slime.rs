//! The Slime spreads, and leaves breakable walls. P1 counts its turns up to P2.

use crate::games::zzt::prelude::*;

pub fn tick(game: &mut Tick, slime: Slot) {
    let Stat { pos, p1: waited, p2: delay, .. } = game[slime];
    if waited < delay {
        game[slime].p1 += 1;
        return game.routine(pos, Fact::SlimeCounted { count: waited + 1, delay });
    }
    game[slime].p1 = 0;
    let color = game.board.tile(pos).color;
    let trail = Tile::new(Id::BREAKABLE, color);

    let cause = Cause::SlimeSpread { slime: pos, delay };
    let mut has_moved = false;
    for next in Step::COMPASS.map(|step| pos + step) {
        if !game.at(next).is_walkable {
            continue;
        }
        if has_moved {
            game.add_new(next, Tile::new(Id::SLIME, color), cause);
            game.board.stats.last_mut().p2 = delay;
        } else {
            game.move_stat(slime, next, cause);
            game.replace(pos, trail, cause);
            has_moved = true;
        }
    }
    if !has_moved {
        let cause = Cause::SlimeEnclosed;
        game.remove(slime, cause);
        game.replace(pos, trail, cause);
    }
}

pub fn touch(game: &mut Tick, pos: Pos) {
    let color = game.board.tile(pos).color;
    let cause = Cause::SlimeTouched;
    // Without a stat, the original removes the dummy and crashes.
    if let Some(slime) = game.board.stats.at(pos) {
        game.damage_stat(slime, cause);
    }
    game.replace(pos, Tile::new(Id::BREAKABLE, color), cause);
    game.play(Sound::Slime);
}
