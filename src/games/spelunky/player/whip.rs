//! The whip: a backswing behind him, then a lash in front.

use crate::games::spelunky::elements::{Smash, damsel, smash};
use crate::games::spelunky::object::Alarm;
use crate::games::spelunky::prelude::*;

const LENGTH: f64 = 16.0;
const BACKSWING_LIFE: Alarm = Alarm(3);
const YETI_PAUSE: Alarm = Alarm(10);

pub fn start_swing(game: &mut Tick) {
    let player = &mut *game.player;
    player.take_pose(Pose::Whip);
    (player.is_whipping, player.frame, player.rate) = (true, 0.0, 0.6);
    tell!(game, player, Routine: "The player swings his whip.");
}

pub fn swing(game: &mut Tick) {
    if !game.player.is_whipping {
        return;
    }
    if game.player.is_limp() {
        return end_swing(game);
    }
    let part = match Real(game.player.frame) {
        frame if frame < 2.0 => Kind::Backswing,
        frame if frame > 4.0 => Kind::Lash,
        _ => return,
    };
    if game.objects.of_kind(part).is_empty() {
        let mut part = game.make(part, game.player.middle());
        part.facing = game.player.facing;
        if part.kind == Kind::Backswing {
            part.alarm = BACKSWING_LIFE;
        } else {
            game.play(Sound::Whip);
        }
        game.objects.add(part);
    }
}

pub fn end_swing(game: &mut Tick) {
    game.player.is_whipping = false;
    for part in game.objects.all_mut().iter_mut().filter(|part| part.kind.is(Kinds::WHIP)) {
        part.is_gone = true;
    }
}

/// A part stays on the side where it appeared, even if he turns.
pub fn follow(game: &mut Tick, part: &mut Object) {
    let side = if part.kind == Kind::Lash { part.facing } else { part.facing.reversed() };
    (part.x, part.y) = (game.player.x + side.by(LENGTH), game.player.y);
}

pub fn strike(game: &mut Tick, whip: &mut Object, victim: &mut Object) {
    let is_lash = whip.kind == Kind::Lash;
    match victim.kind {
        Kind::Jar if is_lash => smash(game, victim, Smash::Whip),
        Kind::Jar => {}
        Kind::MagmaMan if is_lash => {
            tell!(game, victim, Refusal: "The whip's lash does nothing to a Magma Man.");
        }
        Kind::Yeti => nudge_yeti(game, whip, victim),
        Kind::Damsel => startle_damsel(game, victim),
        kind if !kind.is(Kinds::STUNNABLE) => {
            game.wound(victim, 1);
            tell!(game, victim, Change:
                "The whip touches this {victim}: its hit points fall by 1 to {}.", victim.hp);
        }
        _ if victim.is_limp() => {}
        _ => {
            game.wound(victim, 1);
            victim.stun();
            let away = Facing::right_if(whip.x < victim.x + 8);
            victim.launch(away.by(2.0), -3.0);
            victim.rate = 0.5;
            tell!(game, victim, Change:
                "The whip stuns this {victim}, and its hit points fall by 1 to {}.", victim.hp);
        }
    }
}

fn nudge_yeti(game: &mut Tick, whip: &Object, yeti: &mut Object) {
    if !yeti.alarm.is_running() {
        let from = if whip.kind == Kind::Lash { game.player.x - 8 } else { whip.x };
        let away = Facing::right_if(yeti.x > from);
        yeti.launch(away.by(1.0), -2.0);
        yeti.alarm = YETI_PAUSE;
        tell!(game, yeti, Refusal: "The whip cannot hurt a Yeti, and only nudges him.");
    }
}

fn startle_damsel(game: &mut Tick, damsel: &mut Object) {
    if matches!(damsel.state, State::Idle | State::Yell | State::Run) && damsel.grace == 0 {
        (damsel.vy, damsel.grace) = (Real(-2.0), damsel::GRACE);
        tell!(game, damsel, Refusal: "The whip makes the Damsel hop, but does not hurt her.");
    }
}
