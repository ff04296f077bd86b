//! What acts on the player before the keys do: time, lasting effects, the floor and the wind.

use super::{damage, damage_by, walk};
use crate::games::megazeux::elements::fire;
use crate::games::megazeux::look::PLAYER_COLOR;
use crate::games::megazeux::prelude::*;

const TIME_PENALTY: i32 = 10;

pub fn run_clock(game: &mut Tick) {
    if game.player.time > 1 {
        game.player.time -= 1;
    } else if game.player.time == 1 {
        damage(game, TIME_PENALTY, why!("The time limit ran out"));
        game.say("Out of time!");
        game.play(Sound::OutOfTime);
        game.player.time = game.settings.time_limit;
    }
}

pub fn wear_off_effects(game: &mut Tick) {
    let player::Player { blind, firewalker, freeze_time, slow_time, wind, .. } = game.player;
    for ticks_left in [blind, firewalker, freeze_time, slow_time, wind] {
        *ticks_left -= i32::from(*ticks_left > 0);
    }

    if game.player.invincible > 1 {
        game.player.invincible -= 1;
        game.play(Sound::InvincibilityBeat);
        game.player.true_color.get_or_insert(game.look.get(PLAYER_COLOR, 0));
        game.look.set(PLAYER_COLOR, game.random.roll(256));
        return;
    }
    if game.player.invincible == 1 {
        game.player.invincible = 0;
        game.play(Sound::InvincibilityOver);
    }
    if let Some(color) = game.player.true_color.take() {
        game.look.set(PLAYER_COLOR, color);
    }
}

pub fn feel_the_floor(game: &mut Tick) {
    let here = game.player.place;
    let floor = game.board.under(here).id;
    match floor {
        Id::Fire | Id::Lava if game.player.firewalker > 0 => {
            game.refuse(here, why!("The player stood on {floor}, but Firewalker is active."));
        }
        Id::Fire => fire::burn_underfoot(game),
        Id::Lava => {
            game.play(Sound::Lava);
            game.say("Augh!");
            damage_by(game, Id::Lava, why!("The player began the cycle standing on Lava"));
        }
        Id::Ice => {
            if game.player.last_step.is_some_and(|on| !walk(game, on, "they slid on Ice")) {
                game.player.last_step = None;
            }
        }
        _ => {
            if let Some(current) = floor.current() {
                walk(game, current, "the current carried them");
            }
        }
    }
}

pub fn feel_the_wind(game: &mut Tick) {
    if game.player.wind == 0 {
        return;
    }
    let roll = game.roll(9);
    game.routine(game.player.place, why!("The wind rolled {roll} of 9 (blows below 4)."));
    if let Some(direction) = Direction::from_number(roll) {
        // QUIRK(wind_records_the_wrong_last_step): it is off by one, which shows when a gust is
        // blocked on Ice: the player slides another way. Read from the engine's source; no
        // recording depends on it.
        game.player.last_step = roll.checked_sub(1).and_then(Direction::from_number);
        walk(game, direction, "the wind blew them");
    }
}
