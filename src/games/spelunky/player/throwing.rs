//! How the player throws a thing.

use super::keys::Key;
use crate::games::spelunky::causes::Aim;
use crate::games::spelunky::equipment::mitt;
use crate::games::spelunky::items::{bomb, damsel};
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

pub fn throw_bomb(game: &mut Tick) {
    game.stock.bombs -= 1;
    let mut bomb = game.make_own(Kind::Bomb);
    bomb::light(game.numbers, &mut bomb);
    launch(game, &mut bomb);
    if game.player.keys.buttons.held(Key::Down) {
        bomb.vy = DOWNWARD;
        if game.player.is_grounded() {
            bomb.vx *= 0.1;
        }
    }
    let bomb = game.add(bomb);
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

pub fn throw_held(game: &mut Tick, slot: Slot) {
    game.empty_hands();
    game.effects.path.clear();
    game.with(slot, throw);
    game.play(Sound::Throw);
    if game.objects[slot].kind == Kind::Bomb {
        game.take_out_remembered();
    } else {
        game.player.remembered = None;
    }
}

fn throw(game: &mut Tick, missile: &mut Object) {
    let (player, facing, keys) = (&*game.player, game.player.facing, game.player.keys.buttons);
    let (speed, has_mitt) = (launch(game, missile), game.stock.has(Kind::Mitt));
    missile.safety = SAFETY;
    if missile.kind == Kind::Damsel {
        missile.y -= 4;
        damsel::throw(game.numbers, missile);
    }

    let has_block_ahead = |down| player.senses(game.tiles, Terrain::BLOCK, facing.by(8.0), down);
    if has_block_ahead(0) {
        missile.x -= facing.by(8.0);
    }
    let mut aim = if keys.held(Key::Down) && player.is_grounded() {
        missile.y -= 2;
        missile.vx *= 0.6;
        missile.vy = Real(0.5);
        Aim::AlongFloor
    } else if keys.held(Key::Down) {
        missile.vy = DOWNWARD;
        Aim::Down
    } else if !has_mitt && has_block_ahead(-10) {
        missile.vx += facing.by(1.0);
        missile.vy = Real::ZERO;
        Aim::Flattened
    } else if keys.held(Key::Up) {
        Aim::Up
    } else {
        Aim::Plain
    };
    if has_mitt && !player.is_crouched() {
        mitt::pitch(game, missile);
        aim = Aim::Pitched;
    }
    let (own_speed, across, down) = (player.vx * facing.by(1.0), missile.vx.abs(), missile.vy);
    game.log.tell(missile, Change::Thrown { speed, own_speed, aim, across, down });
}
