//! The exit, and the one action that a step allows: switch, bomb, whip, lift, light or throw.

use super::keys::{Buttons, Key};
use super::whip;
use crate::games::spelunky::elements::{bomb, damsel};
use crate::games::spelunky::object::Alarm;
use crate::games::spelunky::objects::Slot;
use crate::games::spelunky::prelude::*;

const SAFETY: Alarm = Alarm(10);

/// A throw's speeds.
#[derive(Clone, Copy)]
struct Throw {
    ahead: f64,
    rise: f64,
    rise_with_up: f64,
}

const LIGHT: Throw = Throw { ahead: 8.0, rise: 3.0, rise_with_up: 9.0 };
const HEAVY: Throw = Throw { ahead: 4.0, rise: 2.0, rise_with_up: 4.0 };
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
    tell!(game, player, Change: "The player enters the exit.");
    game.play(Sound::Exit);
    if let Some(slot) = game.empty_hands() {
        game.with(slot, take_to_exit);
    }
    game.player.remembered = None;
}

fn take_to_exit(game: &mut Tick, held: &mut Object) {
    if held.kind.is(Kinds::KEEPABLE) {
        (game.player.carried, held.is_gone) = (Some(held.kind), true);
        tell!(game, held, Change:
            "The player carries this {held} into the exit. The next room starts with a new one in \
             his hands.");
    } else if held.kind == Kind::Bomb {
        game.player.carried = game.player.pictured_item();
        held.is_gone = held.state == State::Unlit;
        game.stock.bombs += i32::from(held.is_gone);
    } else if held.kind == Kind::Damsel && held.hp > 0 {
        damsel::leave_if_at_exit(game, held, game.player.middle());
    } else {
        tell!(game, held, Refusal: "This {held} cannot go through the exit, and is left behind.");
    }
}

fn switch(game: &mut Tick) {
    let held = game.held().map(|slot| game.objects[slot]);
    match held {
        Some(held) if held.state == State::Unlit => {
            tell!(game, held, Change: "The player puts this Bomb back in his stock.");
            game.put_away();
            game.stock.bombs += 1;
            game.take_out_remembered();
        }
        Some(held) if !held.kind.is(Kinds::KEEPABLE.with(Kind::Cape)) => {
            tell!(game, held, Refusal: "The player cannot put this {held} away.");
        }
        _ if game.stock.bombs > 0 => {
            if let Some(held) = held {
                tell!(game, held, Change: "The player puts this {held} away, to take out a bomb.");
                game.player.remembered = Some(held.kind);
                game.put_away();
            }
            game.stock.bombs -= 1;
            let bomb = game.hold_new(Kind::Bomb);
            tell!(game, bomb, Change: "The player takes out this Bomb, unlit.");
        }
        _ => {}
    }
}

fn throw_bomb(game: &mut Tick, keys: Buttons) {
    game.stock.bombs -= 1;
    let mut bomb = game.make(Kind::Bomb, game.player.middle());
    bomb::light(&mut bomb);
    launch(game.player, &mut bomb, LIGHT);
    if keys.held(Key::Down) {
        bomb.vy = DOWNWARD;
        if game.player.is_grounded() {
            bomb.vx *= 0.1;
        }
    }
    let bomb = game.objects.add(bomb);
    game.play(Sound::Throw);
    tell!(game, bomb, Change:
        "The player throws this Bomb, lit. It explodes in {} steps.", bomb::steps_left(&bomb));
}

fn launch(player: &Player, missile: &mut Figure, throw: Throw) {
    let rise = if player.keys.buttons.held(Key::Up) { throw.rise_with_up } else { throw.rise };
    missile.launch(player.facing.by(throw.ahead) + player.vx, -rise);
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
            bomb::light(bomb);
            tell!(game, bomb, Change:
                "The player lights this Bomb. It explodes in {} steps.", bomb::steps_left(bomb));
            game.play(Sound::Fuse);
        }
        Some(slot) => throw_held(game, slot, keys),
    }
}

fn lift(game: &mut Tick) {
    let (x, y) = game.player.middle();
    let nearest =
        |kinds| game.objects.nearest_if_reached(kinds, Area::at(x, y, [-8, 0, 8, 8]), x, y);
    let Some(slot) = nearest(Kinds::ITEMS).or_else(|| nearest(Kinds::MONSTERS)) else { return };
    let object = &mut game.objects[slot];
    let hindrance = if !object.kind.is(Kinds::ITEMS) {
        (!object.is_limp()).then_some("neither stunned nor dead")
    } else if object.state == State::Exit {
        Some("leaving")
    } else {
        game.tiles.block_at(object.x, object.y).then_some("inside a block")
    };
    if let Some(reason) = hindrance {
        return tell!(game, object, Refusal:
            "The player cannot lift this {object}, which is {reason}.");
    }
    if object.kind == Kind::Damsel {
        object.take_pose(Pose::Carried);
    }
    game.player.remembered = Some(object.kind);
    tell!(game, object, Change: "The player crouches with empty hands, and lifts this {object}.");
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
    let (player, facing, bone) = (&*game.player, game.player.facing, game.settings.bone);
    let throw = match missile.kind {
        Kind::FishBone => Throw { ahead: bone.throw_speed, rise: bone.throw_rise, ..LIGHT },
        kind if kind.is(Kinds::MONSTERS.with(Kind::Damsel)) => HEAVY,
        _ => LIGHT,
    };
    launch(player, missile, throw);
    missile.safety = SAFETY;
    if missile.kind == Kind::Damsel {
        missile.y -= 4;
        damsel::throw(missile);
    }

    let has_block_ahead = |down| player.senses(game.tiles, Terrain::BLOCK, facing.by(8.0), down);
    if has_block_ahead(0) {
        missile.x -= facing.by(8.0);
    }
    let manner = if keys.held(Key::Down) && player.is_grounded() {
        missile.y -= 2;
        missile.vx *= 0.6;
        missile.vy = Real(0.5);
        ", cut to 0.6 of that because down is held"
    } else if keys.held(Key::Down) {
        missile.vy = DOWNWARD;
        ", with down held"
    } else if has_block_ahead(-10) {
        missile.vx += facing.by(1.0);
        missile.vy = Real::ZERO;
        ", and 1 more because a block overhead flattens the throw"
    } else if keys.held(Key::Up) {
        ", with up held"
    } else {
        ""
    };
    let way = if missile.vy < 0.0 { "rising" } else { "falling" };
    tell!(game, missile, Change:
        "The player throws this {missile} at {} plus his own speed of {}{manner}. It leaves at {} \
         across, {way} at {}.",
        Real(throw.ahead), player.vx * facing.by(1.0), missile.vx.abs(), missile.vy.abs());
}
