//! What acts on the player before the keys do: time, lasting effects, the floor and the wind.

use super::{damage, walk};
use crate::games::megazeux::look::PLAYER_COLOR;
use crate::games::megazeux::prelude::*;

const TIME_PENALTY: i32 = 10;

pub fn run_clock(game: &mut Tick) {
    if game.player.time > 1 {
        game.player.time -= 1;
    } else if game.player.time == 1 {
        damage(game, TIME_PENALTY, Harm::OutOfTime);
        game.say("Out of time!");
        game.play(Sound::OutOfTime);
        game.player.time = game.board.settings.time_limit;
    }
}

pub fn wear_off_effects(game: &mut Tick) {
    for ticks_left in game.player.durations() {
        *ticks_left -= i32::from(*ticks_left > 0);
    }

    if game.player.invincible > 1 {
        game.player.invincible -= 1;
        game.play(Sound::InvincibilityBeat);
        let (color, flash) = (game.look.get(PLAYER_COLOR, 0), game.roll(256));
        game.player.true_color.get_or_insert(color);
        game.look.set(PLAYER_COLOR, flash);
        return;
    }
    if game.player.invincible == 1 {
        game.player.invincible = 0;
        game.play(Sound::InvincibilityOver);
    }
    if game.player.invincible == 0 {
        restore_color(game);
    }
}

pub fn restore_color(game: &mut Tick) {
    if let Some(color) = game.player.true_color.take() {
        game.look.set(PLAYER_COLOR, color);
    }
}

pub fn feel_the_floor(game: &mut Tick) {
    let floor = game.board.under(game.player.place).id;
    if game.answers_standing()
        && let Some(stand) = floor.when_stood_on()
    {
        stand(game, floor);
    }
}

pub fn feel_the_wind(game: &mut Tick) {
    if game.player.wind <= 0 {
        return;
    }
    let roll = game.roll(9);
    game.routine(game.player.place, Cause::WindRolled { roll });
    if let Some(direction) = Direction::from_number(roll) {
        // QUIRK(wind_records_the_wrong_last_step): it is off by one, which shows when a gust is
        // blocked on Ice: the player slides another way. Read from the engine's source; no
        // recording depends on it.
        game.board.last_step = roll.checked_sub(1).and_then(Direction::from_number);
        walk(game, direction, Motive::Blown);
    }
}
