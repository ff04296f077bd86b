//! Health, death and the end of the game.

use crate::games::megazeux::prelude::*;
use crate::games::megazeux::settings::{OnDeath, OnGameOver};
use crate::geometry::Point;
use crate::ruleset::EventKind;

pub fn heal(game: &mut Tick, amount: u8) {
    set_health(game, game.player.health.saturating_add(amount.into()));
}

fn set_health(game: &mut Tick, health: i32) {
    hook!(set_health(game, health) else game.player.health = health.min(game.settings.health_limit))
}

pub fn add_lives(game: &mut Tick, amount: u8) {
    let lives = game.player.lives.saturating_add(amount.into());
    game.player.lives = lives.min(game.settings.lives_limit);
}

/// The sound and the message come even when the player is invincible.
pub fn hurt(game: &mut Tick, by: Id, harm: Harm) {
    damage_by(game, by, harm);
    game.play(Sound::Hurt);
    game.say("Ouch!");
}

pub fn damage_by(game: &mut Tick, id: Id, harm: Harm) {
    let amount = if id == Id::FIRE { game.fire_damage() } else { game.look.damage(id).into() };
    damage(game, amount, harm);
}

pub fn damage(game: &mut Tick, amount: i32, harm: Harm) {
    let (place, health) = (game.player.place, game.player.health);
    if !game.player.is_present {
        return;
    } else if game.player.invincible > 0 {
        return game.refuse(place, Cause::Invincible { harm });
    }
    game.report(place, EventKind::Hurt, Cause::Hurt { harm, amount, health });
    hook!(lose_health(game, amount) else lose_health(game, amount))
}

fn lose_health(game: &mut Tick, amount: i32) {
    let before = game.player.health;
    game.player.health = (before - amount).clamp(0, game.settings.health_limit);
    let counts =
        if game.settings.version.is_dos() { amount > 0 } else { game.player.health < before };
    if counts {
        restart_if_hurt(game);
    }
}

pub fn restart_if_hurt(game: &mut Tick) {
    if game.board.settings.restart_if_hurt && game.player.place != game.player.home {
        game.player.was_sent_home = true;
        relocate(game, game.player.home, Cause::SentHome);
    }
}

/// The last thing that a tick does.
pub fn check_for_death(game: &mut Tick) {
    if game.player.lives == 0 {
        game_over(game);
    } else if game.player.health == 0 {
        die(game);
    }
}

fn die(game: &mut Tick) {
    set_health(game, game.settings.starting_health);
    game.player.lives = (game.player.lives - 1).min(game.settings.lives_limit);
    game.say("You have died...");
    game.play(Sound::Death);
    hook!(die(game));
    match game.settings.on_death {
        OnDeath::Restart => relocate(game, game.player.home, Cause::Died),
        OnDeath::Move => send_to(game, game.settings.death_cell, Cause::Died),
        OnDeath::Stay => game.changed(game.player.place, Cause::Died),
    }
}

fn game_over(game: &mut Tick) {
    if game.settings.on_game_over == OnGameOver::End {
        game.say("Game over");
        hook!(end_game(game));
        if game.settings.game_over_sound {
            game.play(Sound::GameOver);
        }
        game.player.is_game_over = true;
        return;
    }
    send_to(game, game.settings.game_over_cell, Cause::MovedAtGameOver);
    game.player.lives = game.settings.lives_limit.min(1);
    let last_health = game.settings.health_limit.clamp(0, 1);
    if game.settings.version.is_dos() {
        game.player.health = last_health;
        game.settings.on_game_over = OnGameOver::End;
    } else if game.player.health > last_health {
        damage(game, game.player.health - last_health, Harm::GameOver);
    } else {
        game.player.health = last_health;
    }
}

/// Takes whatever is on top of the known position, which need not be the player.
pub fn relocate(game: &mut Tick, to: Place, cause: Cause) {
    let player = player::moving(game);
    game.report_move(game.player.place, to, cause);
    let from = game.player.place;
    game.board.take(from);
    game.board.put(to, player);
    game.player.place = to;
}

/// To the nearest cell of this board, unless the world names another.
fn send_to(game: &mut Tick, cell: Point, cause: Cause) {
    let (size, is_game_over) = (game.board.size(), cause == Cause::MovedAtGameOver);
    if !hook!(send_away(game, is_game_over, cell) else false) {
        let nearest = Point::new(cell.x.min(size.width - 1), cell.y.min(size.height - 1));
        relocate(game, game.board.place(nearest), cause);
    }
}
