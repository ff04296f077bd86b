//! A monster that touches the player: he stomps on it, or it attacks him.

use super::strike::TOSS;
use super::{mantrap, vampire};
use crate::games::spelunky::player::harm;
use crate::games::spelunky::prelude::*;

/// A stomp hurts more for each this many steps of the fall.
const STEPS_PER_HIT_POINT: i32 = 16;
const FLING: f64 = 6.0;

pub fn meet_player(game: &mut Tick, monster: &mut Object) {
    let (player, kind) = (&*game.player, monster.kind);
    let (width, depth) = if kind.is(Kinds::STUNNABLE) { (8, 5) } else { (12, 8) };
    if (player.x - (monster.x + 8)).abs() > width || kind.is(Kinds::HUMANOIDS) && monster.is_limp()
    {
        return;
    }
    let is_above = !player.is_dead
        && player.is_airborne()
        && !player.is_swimming
        && player.y < monster.y + depth;
    let is_stompable = match kind {
        Kind::Hawkman | Kind::Yeti => !player.is_stunned,
        Kind::Mantrap => !player.is_stunned && monster.state == State::Eating,
        _ => true,
    };
    if is_above && is_stompable {
        stomp(game, monster);
    } else if player.immunity == 0 {
        attack(game, monster);
    }
}

fn stomp(game: &mut Tick, monster: &mut Object) {
    let fall = std::mem::take(&mut game.player.fall_count);
    let damage = match monster.kind {
        Kind::Yeti => (fall + STEPS_PER_HIT_POINT - 1) / STEPS_PER_HIT_POINT,
        _ => 1 + fall / STEPS_PER_HIT_POINT,
    };
    game.player.vy = TOSS - game.player.vy * 0.2;
    game.wound(monster, damage);
    if monster.kind.is(Kinds::STUNNABLE) {
        monster.stun();
        (monster.vy, monster.rate) = (TOSS, 0.5);
        monster.vx = monster.vx + Facing::right_if(game.player.x < monster.x + 8).by(1.0);
    }
    tell!(game, game.player, Change: "The player lands on a {monster}, and bounces off.");
    tell!(game, monster, Change:
        "The player stomps on this {monster} after falling for {fall} steps: its hit points fall \
         by {damage} to {}.", monster.hp);
}

fn attack(game: &mut Tick, monster: &mut Object) {
    match monster.kind {
        Kind::Mantrap => mantrap::eat_player(game, monster),
        Kind::Hawkman | Kind::Yeti if !game.tiles.block_at(monster.x + 8, monster.y - 4) => {
            if monster.state != State::Throw {
                throw(game, monster);
            }
        }
        _ => bite(game, monster),
    }
}

fn bite(game: &mut Tick, monster: &mut Object) {
    let lost = harm::hurt_if_alive(game, 1);
    let player = &mut *game.player;
    player.immunity = harm::IMMUNITY;
    player.vx = Facing::left_if(player.x < monster.x).by(FLING);
    if matches!(monster.kind, Kind::Caveman | Kind::Vampire) && player.y < monster.y {
        player.vy = TOSS;
    }
    tell!(game, player, Hurt:
        "A {monster} touches the player: he loses {lost} life, and is immune for 30 steps.");
    vampire::feed(game, monster, game.player.middle());
}

fn throw(game: &mut Tick, monster: &mut Object) {
    let player = &mut *game.player;
    let way = Facing::right_if(player.x > monster.x + 8);
    (monster.vx, monster.facing) = (Real::ZERO, way);
    monster.enter(State::Throw, Pose::Throw);
    (player.x, player.y) = (monster.x + way.pick(16, 0), monster.y);
    player.launch(way.by(FLING), TOSS);
    (player.is_stunned, player.has_rebounded, player.is_flung) = (true, false, true);
    tell!(game, player, Change:
        "A {monster} seizes the player, and throws him to the {}.", way.name());
    tell!(game, monster, Change: "This {monster} touches the player, and throws him.");
    game.play(Sound::Throw);
    if let Some(held) = game.let_go() {
        game.objects[held].launch(way.by(FLING), TOSS);
    }
}
