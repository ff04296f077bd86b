//! The Damsel: a heavy item with a life of her own.

use super::item;
use super::strike::{KNOCK, TOSS};
use crate::games::spelunky::object::{GRAVITY, LIGHT_GRAVITY, count_down};
use crate::games::spelunky::prelude::*;

pub const GRACE: i32 = 10;
const STEPS_BETWEEN_YELLS: i32 = 200;
const PACE: f64 = 1.5;

pub fn start(damsel: &mut Object) {
    (damsel.timer, damsel.facing) = (STEPS_BETWEEN_YELLS, Facing::Left);
}

pub fn turn(game: &mut Tick, damsel: &mut Object) {
    item::turn(game, damsel);

    if damsel.state != State::Thrown && !damsel.has_died && !damsel.is_held {
        leave_if_at_exit(game, damsel, (damsel.x, damsel.y));
    }
    count_down(&mut damsel.grace);
    let is_in_water = game.tiles.has(Terrain::WATER, damsel.x, damsel.y);
    damsel.gravity = if is_in_water { LIGHT_GRAVITY } else { GRAVITY };
    if damsel.state != State::Exit {
        meet_hazards(game, damsel);
    }
    if damsel.is_held {
        damsel.facing = game.player.facing;
        return;
    }
    if damsel.vy > 2.0 {
        damsel.state = State::Thrown;
    }
    match damsel.state {
        State::Idle => idle(game, damsel),
        State::Run => run(game.tiles, damsel),
        State::Thrown => tumble(game, damsel),
        _ => {}
    }
}

/// Tells whether the point is in an exit.
pub fn leave_if_at_exit(game: &mut Tick, damsel: &mut Object, (x, y): (Real, Real)) -> bool {
    let Some(exit) = game.tiles.holding(Terrain::EXIT, x, y) else { return false };
    (damsel.x, damsel.y) = exit.middle();
    damsel.is_held = false;
    damsel.stop();
    if damsel.state != State::Exit {
        tell!(game, damsel, Change: "The Damsel has reached an exit alive, and leaves by it.");
        game.play(Sound::Exit);
    }
    damsel.enter(State::Exit, Pose::Exit);
    true
}

fn meet_hazards(game: &mut Tick, damsel: &mut Object) {
    if !damsel.is_held && game.tiles.block_at(damsel.x, damsel.y) {
        tell!(game, damsel, Change: "The Damsel is inside a block, and is crushed.");
        game.shatter(damsel);
    }
    if game.tiles.has(Terrain::LAVA, damsel.x, damsel.y + 6) {
        die(game, damsel, "is in lava");
        (damsel.hp, damsel.gravity) = (damsel.hp.min(0), Real::ZERO);
        damsel.launch(0.0, 0.1);
    }
}

fn die(game: &mut Tick, damsel: &mut Object, reason: &str) {
    if !damsel.has_died {
        tell!(game, damsel, Change: "The Damsel {reason}, and dies.");
    }
    (damsel.state, damsel.has_died) = (State::Dead, true);
}

fn idle(game: &mut Tick, damsel: &mut Object) {
    damsel.take_pose(Pose::Stand);
    if !count_down(&mut damsel.timer) {
        damsel.enter(State::Yell, Pose::Yell);
        game.play(Sound::Yell);
        tell!(game, damsel, Routine: "The Damsel's timer has run out, and she calls for help.");
    }
}

fn run(tiles: &Tiles, damsel: &mut Object) {
    damsel.take_pose(Pose::Run);
    damsel.rate = 0.8;
    for &side in Facing::ALL {
        if damsel.facing == side && damsel.has_contact(tiles, side.into(), 2) {
            damsel.turn_round();
        }
    }
    damsel.vx = damsel.facing.by(PACE);
}

fn tumble(game: &mut Tick, damsel: &mut Object) {
    let has_died = damsel.has_died;
    damsel.take_limp_pose(has_died);
    damsel.has_rebounded |= damsel.has_contact(game.tiles, Side::Floor, 1);
    if !damsel.has_contact(game.tiles, Side::Floor, 2) {
        return;
    }
    let is_recovered = !count_down(&mut damsel.timer) && !has_died;
    if damsel.hp < 1 {
        die(game, damsel, "lands with no hit points");
        damsel.take_pose(Pose::Dead);
    } else if is_recovered {
        damsel.state = State::Run;
        tell!(game, damsel, Change: "The Damsel's timer has run out, so she gets up and runs.");
    }
}

pub fn throw(damsel: &mut Object) {
    (damsel.state, damsel.timer) = (State::Thrown, Kind::Damsel.stun_timer());
}

pub fn take_hit(game: &mut Tick, damsel: &mut Object, item: &Object) {
    if std::mem::take(&mut damsel.is_held) {
        game.player.holding = None;
    }
    game.wound(damsel, 1);
    throw(damsel);
    damsel.launch(item.vx * KNOCK, TOSS);
    tell!(game, damsel, Change:
        "A fast {item} strikes the Damsel: her hit points fall by 1 to {}.", damsel.hp);
}

pub fn mirror_all(game: &mut Tick) {
    for place in 0..game.objects.of_kind(Kind::Damsel).len() {
        let slot = game.objects.of_kind(Kind::Damsel)[place];
        let damsel = &mut game.objects[slot];
        damsel.is_mirrored = damsel.facing == Facing::Right;
    }
}

pub fn finish_pose(game: &mut Tick, damsel: &mut Object) {
    if damsel.pose() == Pose::Exit {
        tell!(game, damsel, Change: "The Damsel is safely through the exit.");
        game.destroy(damsel);
    } else if damsel.state == State::Yell {
        (damsel.state, damsel.timer) = (State::Idle, STEPS_BETWEEN_YELLS);
    }
}
