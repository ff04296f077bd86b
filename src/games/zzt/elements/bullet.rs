//! The Bullet. P1 is 0 for the player's, which alone hurt creatures.

use super::{object, ricochet};
use crate::games::zzt::actions::Owner;
use crate::games::zzt::prelude::*;

pub fn tick(game: &mut Tick, bullet: Slot) {
    if fly(game, bullet) {
        return;
    }
    if let Some(step) = ricochet::rebound(game, game[bullet]) {
        game[bullet].step = step;
        game.changed(game[bullet].pos, Fact::Ricocheted { step });
        game.play(Sound::Ricochet);
        if fly(game, bullet) {
            return;
        }
    }

    let ahead = game[bullet].ahead();
    let obstacle = game.id(ahead);
    game.remove(bullet, Cause::BulletStopped { obstacle, at: ahead });
    game.lower_cursor();
    if obstacle.runs_code() {
        object::notify(game, ahead, b"SHOT", Cause::BulletHit);
    }
}

/// Moves or attacks, and tells whether it could do either.
fn fly(game: &mut Tick, bullet: Slot) -> bool {
    let ahead = game[bullet].ahead();
    let id = game.id(ahead);
    let is_prey = game.nature(id).is_destructible && game[bullet].p1 == Owner::Player as u8;
    if game.nature(id).lets_shots_pass() {
        game.move_stat(bullet, ahead, Cause::BulletFlew);
    } else if is_prey || game.nature(id).model == Id::BREAKABLE || id == Id::PLAYER {
        game.score_for(ahead);
        game.attack(bullet, ahead);
    } else {
        return false;
    }
    true
}
