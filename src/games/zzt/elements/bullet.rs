//! The Bullet. P1 is 0 for the player's, which alone hurt creatures.

use super::object;
use crate::games::zzt::actions::Owner;
use crate::games::zzt::prelude::*;

pub fn tick(game: &mut Tick, bullet: Slot) {
    if fly(game, bullet) {
        return;
    }
    if let Some(step) = rebound(game, bullet) {
        game[bullet].step = step;
        game.changed(game[bullet].pos, why!("A Ricochet turned the Bullet {step}."));
        game.play(Sound::Ricochet);
        if fly(game, bullet) {
            return;
        }
    }

    let ahead = game[bullet].ahead();
    let obstacle = game.id(ahead);
    let spared =
        if obstacle.is_destructible() { ", which only the player's shots harm" } else { "" };
    game.remove(bullet, why!("It hit the {obstacle} at {ahead}{spared}"));
    game.lower_cursor();
    if obstacle.runs_code() {
        object::notify(game, ahead, b"SHOT", why!("A Bullet hit it"));
    }
}

/// Moves or attacks, and tells whether it could do either.
fn fly(game: &mut Tick, bullet: Slot) -> bool {
    let ahead = game[bullet].ahead();
    let id = game.id(ahead);
    let is_prey = id.is_destructible() && game[bullet].p1 == Owner::Player as u8;
    if id.lets_shots_pass() {
        game.move_stat(bullet, ahead, why!("Nothing was in its way"));
    } else if is_prey || matches!(id, Id::BREAKABLE | Id::PLAYER) {
        game.score_for(ahead);
        game.attack(bullet, ahead);
    } else {
        return false;
    }
    true
}

/// Away from a ricochet that is ahead, or else to one side.
fn rebound(game: &Tick, bullet: Slot) -> Option<Step> {
    let Stat { pos, step, .. } = game[bullet];
    let ways = [step, step.transposed(), -step.transposed()];
    ways.into_iter().find(|&way| game.id(pos + way) == Id::RICOCHET).map(|way| -way)
}
