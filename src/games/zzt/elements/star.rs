//! The Star chases the player on every other turn. P2 is the life that it has left.

use crate::games::zzt::prelude::*;

/// A line that turns clockwise. Conveyors show it too.
pub const SPOKES: [u8; 4] = [179, b'/', 196, b'\\'];

pub fn glyph(counter: i16) -> u8 {
    SPOKES[counter as usize % SPOKES.len()]
}

pub fn tick(game: &mut Tick, star: Slot) {
    let (pos, life) = (game[star].pos, game[star].p2.wrapping_sub(1));
    game[star].p2 = life;
    if life == 0 {
        return game.remove(star, Cause::StarSpent);
    }
    if life % 2 == 1 {
        game.routine(pos, Fact::StarWaited { life });
        return game.redraw(pos);
    }

    let step = game.seek(pos).step();
    game[star].step = step;
    let ahead = pos + step;
    if game.id(ahead) == Id::PLAYER || game.at(ahead).model == Id::BREAKABLE {
        let Some(star) = game.strike_ahead(star) else { return };
        return game.attack(star, ahead);
    }
    game.make_way(ahead, step, Cause::Pushed { pusher: Id::STAR, at: pos, step });
    let cause = Cause::StarSteered { life };
    match game.id(ahead) {
        id if game.nature(id).lets_shots_pass() => game.move_stat(star, game[star].ahead(), cause),
        obstacle => game.routine(pos, Fact::InTheWayOf { cause, obstacle, mover: Id::STAR }),
    }
}
