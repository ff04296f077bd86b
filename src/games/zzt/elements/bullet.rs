//! The Bullet. P1 is 0 for the player's, which alone hurt creatures.

use super::{object, ricochet};
use crate::games::zzt::actions::Owner;
use crate::games::zzt::prelude::*;

pub fn tick(game: &mut Tick, bullet: Slot) {
    let Some(mut bullet) = fly(game, bullet) else { return };
    if let Some(step) = ricochet::rebound(game, game[bullet]) {
        game[bullet].step = step;
        game.changed(game[bullet].pos, Fact::Ricocheted { step });
        game.play(Sound::Ricochet);
        let Some(blocked_again) = fly(game, bullet) else { return };
        bullet = blocked_again;
    }

    let ahead = game[bullet].ahead();
    let obstacle = game.id(ahead);
    game.remove(bullet, Cause::BulletStopped { obstacle, at: ahead });
    game.lower_cursor();
    if obstacle.runs_code() {
        object::notify(game, ahead, b"SHOT", Cause::BulletHit);
    }
}

/// Moves or attacks. If it can do neither, gives its slot back.
fn fly(game: &mut Tick, bullet: Slot) -> Option<Slot> {
    let ahead = game[bullet].ahead();
    if game.at(ahead).lets_shots_pass() {
        game.move_stat(bullet, ahead, Cause::BulletFlew);
        return None;
    }
    let bullet = game.strike_ahead(bullet)?;
    let target = game.at(ahead);
    let is_prey = target.is_destructible && game[bullet].p1 == Owner::Player as u8;
    if is_prey || target.model == Id::BREAKABLE || game.id(ahead) == Id::PLAYER {
        game.score_for(ahead);
        game.attack(bullet, ahead);
        return None;
    }
    Some(bullet)
}
