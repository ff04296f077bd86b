//! What the keys do.

use super::{BombType, walk};
use crate::games::megazeux::elements::{bullet, lit_bomb};
use crate::games::megazeux::prelude::*;
use crate::scene::Keys;

// Places in the catalogue's list of keys, after the four arrows.
const SHOOT: usize = 4;
const LAY_BOMB: usize = 5;
const SWITCH_BOMBS: usize = 6;

/// A held arrow acts on its first tick, and again once it has been held for this many.
const REPEAT_DELAY: u8 = 3;
const SHOT_COOLDOWN: u8 = 2;

#[derive(Clone, Copy, Default)]
pub struct Controls {
    /// By direction.
    hold_counts: [u8; 4],
    shot_cooldown: u8,
    switch_was_held: bool,
}

pub fn switch_bombs(game: &mut Tick, keys: Keys, takes_fresh_keys: bool) {
    let is_held = keys.holds(SWITCH_BOMBS);
    let was_held = std::mem::replace(&mut game.player.controls.switch_was_held, is_held);
    if !is_held || was_held || !takes_fresh_keys || game.player.is_game_over {
        return;
    }
    let (other, message) = match game.player.bomb_type {
        BombType::Low => (BombType::High, "You switch to high strength bombs."),
        BombType::High => (BombType::Low, "You switch to low strength bombs."),
    };
    game.player.bomb_type = other;
    if game.board.settings.can_bomb && !game.board.settings.lock_attack {
        game.play(Sound::BombsSwitched);
        game.say(message);
    }
}

pub fn obey(game: &mut Tick, keys: Keys) {
    let arrows = || Direction::ALL.into_iter().filter(|&arrow| keys.holds(arrow as usize));
    let settings = &game.board.settings;
    let may_attack = !settings.lock_attack;
    let is_free = |arrow: &Direction| {
        !if arrow.is_vertical() { settings.lock_north_south } else { settings.lock_east_west }
    };

    if keys.holds(SHOOT) && hook!(space_shoots(game) else true) {
        let is_ready = may_attack && game.player.controls.shot_cooldown == 0;
        if let Some(direction) = arrows().next().filter(|_| is_ready) {
            shoot(game, direction);
        }
    } else if let Some(direction) = arrows().find(is_free) {
        let held = game.player.controls.hold_counts[direction as usize];
        if held == 0 || held == REPEAT_DELAY {
            walk(game, direction, Motive::KeyHeld);
            game.board.facing = direction;
        }
        game.player.controls.hold_counts[direction as usize] = REPEAT_DELAY.min(held + 1);
    }
    if arrows().next().is_none() {
        game.player.controls.hold_counts = [0; 4];
    }
    if keys.holds(LAY_BOMB) && may_attack {
        lit_bomb::lay(game);
    }
    let cooldown = &mut game.player.controls.shot_cooldown;
    *cooldown = cooldown.saturating_sub(1);
}

fn shoot(game: &mut Tick, direction: Direction) {
    if !game.board.settings.can_shoot {
        game.say("Can't shoot here!");
    } else if game.player.ammo == 0 {
        game.say("You are out of ammo!");
        game.play(Sound::NoAmmo);
    } else {
        game.player.ammo -= 1;
        game.play(Sound::Shot);
        bullet::shoot(game, game.player.place, direction, bullet::Side::PLAYER);
        game.player.controls.shot_cooldown = SHOT_COOLDOWN;
        game.board.facing = direction;
    }
}
