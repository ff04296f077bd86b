//! The Pusher goes the way of its step, and shoves what it can.

use crate::games::zzt::prelude::*;

pub fn glyph(pusher: &Stat) -> u8 {
    match pusher.step {
        Step { x: 1, .. } => 16,
        Step { x: -1, .. } => 17,
        Step { y: -1, .. } => 30,
        _ => 31,
    }
}

/// A pusher that moves gives the one behind it a turn at once, so a train stays together.
pub fn tick(game: &mut Tick, pusher: Slot) {
    let mut next = Some(pusher);
    while let Some(pusher) = next {
        next = advance(game, pusher);
    }
}

/// Gives the pusher that follows, if this one moved.
fn advance(game: &mut Tick, pusher: Slot) -> Option<Slot> {
    let Stat { pos, step, .. } = game[pusher];
    game.make_way(pos + step, step, Cause::Pushed { pusher: Id::PUSHER, at: pos, step });

    // Crushing something may have slid the slots.
    let pusher = game.board.stats.at(pos)?;
    let step = game[pusher].step;
    let obstacle = game.id(pos + step);
    if !game.nature(obstacle).is_walkable {
        game.routine(pos, Fact::PusherHeldBack { obstacle });
        return None;
    }
    game.move_stat(pusher, pos + step, Cause::PusherAdvanced);
    game.play(Sound::Push);

    let follower = game.board.stats.at(pos - step)?;
    (game.id(pos - step) == Id::PUSHER && game[follower].step == step).then_some(follower)
}
