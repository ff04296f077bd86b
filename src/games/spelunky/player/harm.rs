//! The fifth part of the player's turn: what hurts him, a limp body, and death.

use super::{SAFETY, whip};
use crate::games::spelunky::equipment::{mitt, parachute};
use crate::games::spelunky::items::explosion;
use crate::games::spelunky::physics::area::Offsets;
use crate::games::spelunky::prelude::*;
use crate::games::spelunky::traps::{smash_trap, spear_trap, spikes};
use crate::games::spelunky::weapons::bow;

pub const SHORT_STUN: i32 = 20;
const BLAST_STUN: i32 = 100;
const LEAST_LIFE: i32 = -10_000;
const LEAST_SEEN_LIFE: i32 = -99;
const REACH: i8 = 8;
/// What spears and smash traps must reach.
pub const TRAP_REACH: Offsets = [-6, -6, 6, 7];
const LIFE_WHEN_TAKEN: i32 = -99;
/// The only items that he is tested against, in this order.
const MISSILES: [Kind; 2] = [Kind::Arrow, Kind::Rock];

pub fn hurt(game: &mut Tick, life: i32) {
    game.stock.life = game.stock.life.saturating_sub(life);
    if !game.player.is_dead {
        game.play(Sound::Hurt);
        game.scatter(Debris::Blood, game.player.middle());
    }
}

/// Gives the life that he lost.
pub fn hurt_if_alive(game: &mut Tick, life: i32) -> i32 {
    if game.stock.life < 1 {
        return 0;
    }
    hurt(game, life);
    life
}

/// A shot hurts him whatever his immunity, and stuns him.
pub fn be_shot(game: &mut Tick, shot: &Figure, across: Real) {
    let lost = hurt_if_alive(game, game.numbers.whole(shot, PlayerDamage));
    let steps = game.numbers.whole(shot, StunTime);
    game.player.launch(across, -4.0);
    game.player.stun(steps);
    game.log.tell_of_player(Hurt::Shot { by: shot.kind, lost, steps });
}

/// A Mantrap or the Ghost leaves nothing of him, but what he held.
pub fn be_taken(game: &mut Tick, dropped: Facing) {
    game.stock.life = LIFE_WHEN_TAKEN;
    (game.player.is_unseen, game.player.has_rebounded) = (true, true);
    game.player.immunity = i32::MAX;
    if let Some(held) = game.empty_hands() {
        game.objects[held].launch(dropped.by(2.0), -4.0);
    }
}

pub fn suffer(game: &mut Tick) {
    game.stock.life = game.stock.life.max(LEAST_LIFE);
    game.player.is_unseen |= game.stock.life < LEAST_SEEN_LIFE;
    if !game.player.is_unseen && !game.player.is_exiting {
        be_crushed(game);
        for kind in MISSILES {
            be_struck(game, kind);
        }
        game.explain(explain_harmless_bone);
        be_zapped(game, Kind::Laser);
        if !game.player.is_limp() {
            be_zapped(game, Kind::PsychicWave);
        }
        be_blasted(game);
        spear_trap::stab_player(game);
        smash_trap::smash_player(game);
        spikes::catch_player(game);
    }
    if game.player.is_limp() {
        lie_limp(game);
    }
    if !game.player.is_dead && game.stock.life < 1 {
        (game.player.is_dead, game.stock.life) = (true, 0);
        game.log.tell_of_player(Hurt::Died);
        game.play(Sound::Death);
    }
    if !game.player.is_dead {
        count_down(&mut game.player.immunity);
    }
}

fn be_crushed(game: &mut Tick) {
    if game.player.senses(game.tiles, Terrain::BLOCK, 0, 0) {
        hurt(game, 99);
        (game.player.is_unseen, game.player.is_crushed) = (true, true);
        game.player.vy = Real(-3.0);
        game.log.tell_of_player(Hurt::Crushed);
    }
}

fn nearest_in_reach(game: &Tick, kind: Kind) -> Option<Slot> {
    game.nearest_if_reached(kind.into(), game.player.area(REACH), game.player)
}

fn be_struck(game: &mut Tick, kind: Kind) {
    let Some(slot) = nearest_in_reach(game, kind) else { return };
    let missile = game.objects[slot];
    let (speed, needed) = (missile.vx.abs(), Real(game.numbers.of(&missile, PlayerHitSpeed)));
    if speed <= needed || kind == Kind::Rock && game.player.is_limp() {
        return;
    }
    if missile.safety.is_running() {
        return game.log.tell(&missile, Refusal::JustThrown { steps: SAFETY.0 });
    }
    if mitt::catch(game, slot) {
        return;
    }
    let lost = hurt_if_alive(game, game.numbers.whole(&missile, PlayerDamage));
    game.player.launch(missile.vx, -4.0);
    game.player.stun(SHORT_STUN);
    game.log.tell_of_player(Hurt::Struck { by: kind, speed, needed, lost });
    game.log.tell(&missile, Change::StruckPlayer);
    if missile.spec().is_dart {
        game.with(slot, Tick::shatter);
    }
}

fn be_zapped(game: &mut Tick, kind: Kind) {
    let Some(slot) = nearest_in_reach(game, kind) else { return };
    game.with(slot, |game, shot| {
        be_shot(game, shot, Facing::right_if(shot.x < game.player.x).by(2.0));
        if kind == Kind::Laser {
            game.log.tell(shot, Change::StruckPlayer);
            game.shatter(shot);
        }
    });
}

fn explain_harmless_bone(game: &mut Tick) {
    if let Some(slot) = nearest_in_reach(game, Kind::FishBone)
        && game.objects[slot].vx.abs() > 2.0
        && (game.player.x - game.objects[slot].x) * game.objects[slot].vx > 0.0
    {
        game.log.tell(&game.objects[slot], Refusal::HarmlessToPlayer);
    }
}

/// Unlike all else, he is hurt by the whole envelope from the explosion's first step.
fn be_blasted(game: &mut Tick) {
    let Some(slot) = nearest_in_reach(game, Kind::Explosion) else { return };
    let lost = game.numbers.whole(&game.objects[slot], PlayerDamage);
    hurt(game, lost);
    let away = Facing::right_if(game.objects[slot].x < game.player.x);
    let across = explosion::shove(game, away);
    game.player.launch(across, -explosion::LIFT);
    game.player.stun(BLAST_STUN);
    game.log.tell_of_player(Hurt::Blasted { lost, across });
}

fn lie_limp(game: &mut Tick) {
    parachute::discard(game);
    whip::break_off(game);
    // QUIRK(a_bow_knocked_from_his_hands_shoots): even if it is not drawn, and with no arrow left.
    // Evidence: the weapons' rules.
    bow::shoot(game);
    if let Some(slot) = game.let_go() {
        let held = &mut game.objects[slot];
        held.launch(game.player.vx, -6.0);
        if held.kind == Kind::Damsel {
            held.state = State::Thrown;
        } else if held.kind == Kind::RopeEnd {
            (held.state, held.anchor.0) = (State::Flying, Real::ZERO);
        }
        game.log.tell(held, Change::DroppedLimp);
    }
    let (is_dead, contacts) = (game.player.is_dead, game.player.contacts(game.tiles));
    game.player.take_limp_pose(is_dead);
    game.player.has_rebounded |= contacts.floor;
    if (contacts.side() || contacts.floor)
        && let Some(thrower) = game.player.flung_by.take()
    {
        let lost = game.numbers.of_kind(thrower, Damage) as i32;
        hurt(game, lost);
        game.log.tell_of_player(Hurt::FlungIntoBlock { lost });
    }
}
