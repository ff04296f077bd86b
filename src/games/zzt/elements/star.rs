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
        return game.remove(star, why!("Its P2 ran down to 0"));
    }
    if life % 2 == 1 {
        game.routine(pos, why!("The Star's P2 fell to {life}. It moves when that is even."));
        return game.redraw(pos);
    }

    let step = game.seek(pos);
    game[star].step = step;
    let ahead = pos + step;
    if matches!(game.id(ahead), Id::PLAYER | Id::BREAKABLE) {
        return game.attack(star, ahead);
    }
    game.make_way(ahead, step, why!("The Star at {pos} pushed {step}"));
    let cause = why!("Its P2 fell to {life}, which is even, and it steered by the player");
    match game.id(ahead) {
        id if id.lets_shots_pass() => game.move_stat(star, game[star].ahead(), cause),
        id => game.routine(pos, why!("{}, but the {id} is in the Star's way.", cause())),
    }
}
