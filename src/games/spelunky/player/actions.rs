//! The exit, and the one action that a step allows: switch, bomb, whip, lift, light or throw.

use super::keys::{Buttons, Key};
use super::whip;
use crate::games::spelunky::causes::{Aim, Hindrance};
use crate::games::spelunky::items::{bomb, damsel};
use crate::games::spelunky::objects::Slot;
use crate::games::spelunky::prelude::*;

pub const SAFETY: Alarm = Alarm(10);

/// A throw's speeds.
#[derive(Clone, Copy)]
struct Throw {
    ahead: f64,
    rise: f64,
    rise_with_up: f64,
}

const HEAVY: Throw = Throw { ahead: 4.0, rise: 2.0, rise_with_up: 4.0 };
const LIGHT_RISE_WITH_UP: f64 = 9.0;
const DOWNWARD: Real = Real(3.0);

/// The bomb key alone is read afresh.
pub fn act(game: &mut Tick, buttons: Buttons) {
    whip::swing(game);
    enter_exit(game);
    let (player, keys) = (&*game.player, game.player.keys.buttons);
    if player.is_limp() || player.is_exiting {
        return;
    }
    if keys.pressed(Key::Switch) && !player.is_whipping {
        switch(game);
    } else if buttons.pressed(Key::Bomb) && !player.is_whipping && game.stock.bombs > 0 {
        throw_bomb(game, keys);
    } else if keys.pressed(Key::Attack) {
        attack(game, keys);
    }
}

fn enter_exit(game: &mut Tick) {
    let player = &mut *game.player;
    let is_free = !player.is_limp() && !player.is_whipping && !player.is_exiting;
    if !(is_free && player.is_grounded() && player.keys.buttons.held(Key::Up)) {
        return;
    }
    let Some(exit) = game.tiles.holding(Terrain::EXIT, player.x, player.y) else { return };
    (player.x, player.y) = exit.middle();
    player.take_pose(Pose::Exit);
    (player.is_exiting, player.rate, player.immunity) = (true, 0.5, i32::MAX);
    game.log.tell_of_player(Change::EnteredExit);
    game.play(Sound::Exit);
    if let Some(slot) = game.empty_hands() {
        game.with(slot, take_to_exit);
    }
    game.player.remembered = None;
}

fn take_to_exit(game: &mut Tick, held: &mut Object) {
    if held.spec().is_keepable {
        (game.player.carried, held.is_gone) = (Some(held.kind), true);
        game.log.tell(held, Change::CarriedOut);
    } else if held.kind == Kind::Bomb {
        game.player.carried = game.player.pictured_item();
        held.is_gone = held.state == State::Unlit;
        game.stock.bombs += i32::from(held.is_gone);
    } else if held.kind == Kind::Damsel && held.hp > 0 {
        damsel::leave_if_at_exit(game, held, game.player.middle());
    } else {
        game.log.tell(held, Refusal::LeftAtExit);
    }
}

fn switch(game: &mut Tick) {
    let held = game.held().map(|slot| game.objects[slot]);
    match held {
        Some(held) if held.state == State::Unlit => {
            game.log.tell(&held, Change::PutInStock);
            game.put_away();
            game.stock.bombs += 1;
            game.take_out_remembered();
        }
        Some(held) if !held.spec().is_keepable && held.kind != Kind::Cape => {
            game.log.tell(&held, Refusal::CannotPutAway);
        }
        _ if game.stock.bombs > 0 => {
            if let Some(held) = held {
                game.log.tell(&held, Change::PutAway);
                game.player.remembered = Some(held.kind);
                game.put_away();
            }
            game.stock.bombs -= 1;
            let bomb = game.hold_new(Kind::Bomb);
            game.log.tell(&bomb, Change::TakenOutUnlit);
        }
        _ => {}
    }
}

fn throw_bomb(game: &mut Tick, keys: Buttons) {
    game.stock.bombs -= 1;
    let mut bomb = game.make(Kind::Bomb, game.player.middle());
    bomb::light(game.numbers, &mut bomb);
    launch(game, &mut bomb);
    if keys.held(Key::Down) {
        bomb.vy = DOWNWARD;
        if game.player.is_grounded() {
            bomb.vx *= 0.1;
        }
    }
    let bomb = game.objects.add(bomb);
    game.play(Sound::Throw);
    game.log.tell(&bomb, Change::ThrownLit { steps: bomb::steps_left(&bomb) });
}

/// Gives the speed ahead that his arm adds.
fn launch(game: &Tick, missile: &mut Figure) -> Real {
    let [ahead, rise] = [ThrowSpeed, ThrowRise].map(|stat| game.numbers.of(missile, stat));
    let light = Throw { ahead, rise, rise_with_up: LIGHT_RISE_WITH_UP };
    let (player, throw) = (&*game.player, if missile.spec().is_heavy { HEAVY } else { light });
    let rise = if player.keys.buttons.held(Key::Up) { throw.rise_with_up } else { throw.rise };
    missile.launch(player.facing.by(throw.ahead) + player.vx, -rise);
    Real(throw.ahead)
}

fn attack(game: &mut Tick, keys: Buttons) {
    let player = &*game.player;
    let can_swing =
        !player.is_whipping && !matches!(player.stance, Stance::Ducking | Stance::Flipping);
    match game.held() {
        None if can_swing => whip::start_swing(game),
        None if keys.held(Key::Down) => lift(game),
        None => {}
        Some(slot) if game.objects[slot].state == State::Unlit => {
            let bomb = &mut game.objects[slot];
            bomb::light(game.numbers, bomb);
            game.log.tell(bomb, Change::Lit { steps: bomb::steps_left(bomb) });
            game.play(Sound::Fuse);
        }
        Some(slot) => throw_held(game, slot, keys),
    }
}

fn lift(game: &mut Tick) {
    let at_feet = Area::at(game.player.x, game.player.y, [-8, 0, 8, 8]);
    let nearest = |kinds| game.nearest_if_reached(kinds, at_feet, game.player);
    let Some(slot) = nearest(ITEMS).or_else(|| nearest(MONSTERS)) else { return };
    let object = &mut game.objects[slot];
    let hindrance = if !object.kind.is(ITEMS) {
        (!object.is_limp()).then_some(Hindrance::Awake)
    } else if object.state == State::Exit {
        Some(Hindrance::Leaving)
    } else {
        game.tiles.block_at(object.x, object.y).then_some(Hindrance::InBlock)
    };
    if let Some(reason) = hindrance {
        return game.log.tell(object, Refusal::CannotLift(reason));
    }
    if object.kind == Kind::Damsel {
        object.take_pose(Pose::Carried);
    }
    game.player.remembered = Some(object.kind);
    game.log.tell(object, Change::Lifted);
    game.hold(slot);
    game.play(Sound::Lift);
}

fn throw_held(game: &mut Tick, slot: Slot, keys: Buttons) {
    game.empty_hands();
    game.effects.path.clear();
    game.with(slot, |game, missile| throw(game, missile, keys));
    game.play(Sound::Throw);
    if game.objects[slot].kind == Kind::Bomb {
        game.take_out_remembered();
    } else {
        game.player.remembered = None;
    }
}

fn throw(game: &mut Tick, missile: &mut Object, keys: Buttons) {
    let (player, facing) = (&*game.player, game.player.facing);
    let speed = launch(game, missile);
    missile.safety = SAFETY;
    if missile.kind == Kind::Damsel {
        missile.y -= 4;
        damsel::throw(game.numbers, missile);
    }

    let has_block_ahead = |down| player.senses(game.tiles, Terrain::BLOCK, facing.by(8.0), down);
    if has_block_ahead(0) {
        missile.x -= facing.by(8.0);
    }
    let aim = if keys.held(Key::Down) && player.is_grounded() {
        missile.y -= 2;
        missile.vx *= 0.6;
        missile.vy = Real(0.5);
        Aim::AlongFloor
    } else if keys.held(Key::Down) {
        missile.vy = DOWNWARD;
        Aim::Down
    } else if has_block_ahead(-10) {
        missile.vx += facing.by(1.0);
        missile.vy = Real::ZERO;
        Aim::Flattened
    } else if keys.held(Key::Up) {
        Aim::Up
    } else {
        Aim::Plain
    };
    let (own_speed, across, down) = (player.vx * facing.by(1.0), missile.vx.abs(), missile.vy);
    game.log.tell(missile, Change::Thrown { speed, own_speed, aim, across, down });
}
