//! The last part of the player's turn: what hurts him, a limp body, and death.

use super::actions::SAFETY;
use crate::games::spelunky::items::{damsel, explosion};
use crate::games::spelunky::objects::Slot;
use crate::games::spelunky::prelude::*;

pub const SHORT_STUN: i32 = 20;
const BLAST_STUN: i32 = 100;
const LEAST_LIFE: i32 = -10_000;
const LEAST_SEEN_LIFE: i32 = -99;
const REACH: i8 = 8;
/// The only items that he is tested against, in this order.
const MISSILES: [Kind; 2] = [Kind::Arrow, Kind::Rock];

pub fn hurt(game: &mut Tick, life: i32) {
    game.stock.life -= life;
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

pub fn suffer(game: &mut Tick) {
    game.stock.life = game.stock.life.max(LEAST_LIFE);
    game.player.is_unseen |= game.stock.life < LEAST_SEEN_LIFE;
    if !game.player.is_unseen && !game.player.is_exiting {
        be_crushed(game);
        for kind in MISSILES {
            be_struck(game, kind);
        }
        game.explain(explain_harmless_bone);
        be_blasted(game);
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
    rescue_damsel(game);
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
    let lost = hurt_if_alive(game, game.numbers.whole(&missile, PlayerDamage));
    game.player.launch(missile.vx, -4.0);
    (game.player.is_stunned, game.player.stun_time) = (true, SHORT_STUN);
    game.log.tell_of_player(Hurt::Struck { by: kind, speed, needed, lost });
    game.log.tell(&missile, Change::StruckPlayer);
    if missile.spec().is_dart {
        game.with(slot, Tick::shatter);
    }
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
    (game.player.is_stunned, game.player.stun_time) = (true, BLAST_STUN);
    game.log.tell_of_player(Hurt::Blasted { lost, across });
}

fn lie_limp(game: &mut Tick) {
    if let Some(slot) = game.let_go() {
        let held = &mut game.objects[slot];
        held.launch(game.player.vx, -6.0);
        if held.kind == Kind::Damsel {
            held.state = State::Thrown;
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

fn rescue_damsel(game: &mut Tick) {
    let is_live_damsel =
        |&slot: &Slot| game.objects[slot].kind == Kind::Damsel && game.objects[slot].hp > 0;
    if let Some(slot) = game.held().filter(is_live_damsel) {
        game.with(slot, |game, damsel| {
            if damsel::leave_if_at_exit(game, damsel, game.player.middle()) {
                (game.player.holding, game.player.remembered) = (None, None);
            }
        });
    }
}
