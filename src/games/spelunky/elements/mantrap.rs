//! The Mantrap, which eats the player, Cavemen and Damsels, and then sleeps.

use super::{snake, walker};
use crate::games::spelunky::object::count_down;
use crate::games::spelunky::prelude::*;

const SLEEP_AFTER_MEAL: i32 = 400;
const LIFE_WHEN_EATEN: i32 = -99;

pub fn turn(game: &mut Tick, mantrap: &mut Object) {
    let Some(contacts) = walker::open(game, mantrap) else { return };
    match mantrap.state {
        State::Idle => {
            count_down(&mut mantrap.timer);
            if mantrap.timer == 0 {
                walker::set_off(game, mantrap);
            }
        }
        State::Walk => snake::creep(game, mantrap, contacts),
        State::Stunned => lie_stunned(game, mantrap, contacts),
        _ => {}
    }
    if mantrap.is_limp() {
        walker::limp_physics(mantrap, contacts);
    }
    if contacts.floor {
        mantrap.drag();
    }
    walker::rise_if_embedded(game.tiles, mantrap);
    if matches!(mantrap.state, State::Idle | State::Walk) {
        mantrap.take_pose(Pose::Walk);
    }
}

fn lie_stunned(game: &mut Tick, mantrap: &mut Object, contacts: Contacts) {
    let was_held = mantrap.is_held;
    walker::lie_stunned(game, mantrap, contacts);
    if mantrap.state == State::Stunned {
        return;
    }
    mantrap.timer = 20 + game.chance.die(31);
    if was_held {
        mantrap.y = game.player.y - 8;
        if game.tiles.block_at(mantrap.x + 16, mantrap.y + 8) {
            mantrap.x = game.player.x - 12;
        } else if game.tiles.block_at(mantrap.x, mantrap.y + 8) {
            mantrap.x = game.player.x - 4;
        }
    }
}

fn is_hungry(mantrap: &Object) -> bool {
    !matches!(mantrap.state, State::Stunned | State::Eating)
}

fn start_eating(game: &mut Tick, mantrap: &mut Object, facing: Facing, pose: Pose) {
    (mantrap.vx, mantrap.facing) = (Real::ZERO, facing);
    mantrap.enter(State::Eating, pose);
    game.play(Sound::Bite);
}

pub fn eat(game: &mut Tick, mantrap: &mut Object, victim: &mut Object) {
    if is_hungry(mantrap) {
        let pose = if victim.kind == Kind::Damsel { Pose::EatDamsel } else { Pose::EatCaveman };
        start_eating(game, mantrap, Facing::right_if(victim.x > mantrap.x), pose);
        game.destroy(victim);
        tell!(game, mantrap, Change: "This Mantrap touches a {victim}, and starts to eat.");
        tell!(game, victim, Change: "A Mantrap eats this {victim}.");
    }
}

pub fn eat_player(game: &mut Tick, mantrap: &mut Object) {
    if game.player.is_unseen || !is_hungry(mantrap) {
        return;
    }
    let facing = Facing::right_if(game.player.x > mantrap.x + 8);
    start_eating(game, mantrap, facing, Pose::EatPlayer);
    tell!(game, mantrap, Change: "This Mantrap touches the player, and starts to eat.");
    tell!(game, game.player, Hurt: "A Mantrap eats the player, whatever life he has.");
    game.stock.life = LIFE_WHEN_EATEN;
    (game.player.is_unseen, game.player.has_rebounded) = (true, true);
    game.player.immunity = i32::MAX;
    if let Some(held) = game.empty_hands() {
        game.objects[held].launch(facing.by(2.0), -4.0);
    }
    game.player.remembered = None;
}

pub fn finish_pose(game: &mut Tick, mantrap: &mut Object) {
    if mantrap.state == State::Eating {
        mantrap.enter(State::Sleepy, Pose::Sleepy);
    } else if mantrap.pose() == Pose::Sleepy {
        mantrap.enter(State::Stunned, Pose::Dazed);
        mantrap.timer = SLEEP_AFTER_MEAL;
        tell!(game, mantrap, Change:
            "This Mantrap has eaten, and lies stunned for {SLEEP_AFTER_MEAL} steps.");
    }
}
