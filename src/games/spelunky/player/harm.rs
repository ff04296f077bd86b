//! The last part of the player's turn: what hurts him, a limp body, and death.

use crate::games::spelunky::elements::{damsel, explosion};
use crate::games::spelunky::object::count_down;
use crate::games::spelunky::objects::Slot;
use crate::games::spelunky::prelude::*;

/// Steps for which monsters leave him alone.
pub const IMMUNITY: i32 = 30;
pub const SHORT_STUN: i32 = 20;
const BLAST_STUN: i32 = 100;
const LEAST_LIFE: i32 = -10_000;
const LEAST_SEEN_LIFE: i32 = -99;
const REACH: i8 = 8;
/// The only items that he is tested against, each with the speed across that it must pass.
const MISSILES: [(Kind, f64); 2] = [(Kind::Arrow, 3.0), (Kind::Rock, 4.0)];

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
        for (kind, speed) in MISSILES {
            be_struck(game, kind, speed);
        }
        if game.log.is_on() {
            explain_harmless_bone(game);
        }
        be_blasted(game);
    }
    if game.player.is_limp() {
        lie_limp(game);
    }
    if !game.player.is_dead && game.stock.life < 1 {
        (game.player.is_dead, game.stock.life) = (true, 0);
        tell!(game, game.player, Hurt: "The player has no life left, and dies.");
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
        tell!(game, game.player, Hurt: "The player is inside a block, and is crushed.");
    }
}

fn nearest_in_reach(game: &Tick, kind: Kind) -> Option<Slot> {
    let player = &*game.player;
    game.objects.nearest_if_reached(kind.into(), player.area(REACH), player.x, player.y)
}

fn be_struck(game: &mut Tick, kind: Kind, speed: f64) {
    let Some(slot) = nearest_in_reach(game, kind) else { return };
    let missile = game.objects[slot];
    if missile.vx.abs() <= speed || kind == Kind::Rock && game.player.is_limp() {
        return;
    }
    if missile.safety.is_running() {
        return tell!(game, missile, Refusal:
            "This {kind} cannot hurt the player, who threw it less than 10 steps ago.");
    }
    let lost = hurt_if_alive(game, 2);
    game.player.launch(missile.vx, -4.0);
    (game.player.is_stunned, game.player.stun_time) = (true, SHORT_STUN);
    tell!(game, game.player, Hurt:
        "The {kind} hits the player at {} across (over {} hurts): he loses {lost} life, and is \
         stunned.", missile.vx.abs(), Real(speed));
    tell!(game, missile, Change: "This {kind} hits the player.");
    if kind == Kind::Arrow {
        game.with(slot, Tick::shatter);
    }
}

fn explain_harmless_bone(game: &mut Tick) {
    if let Some(slot) = nearest_in_reach(game, Kind::FishBone)
        && game.objects[slot].vx.abs() > 2.0
        && (game.player.x - game.objects[slot].x) * game.objects[slot].vx > 0.0
    {
        tell!(game, game.objects[slot], Refusal:
            "This Fish Bone is within the player's reach, but cannot hurt him: of all items, only \
             Rocks and Arrows do.");
    }
}

/// Unlike all else, he is hurt by the whole envelope from the explosion's first step.
fn be_blasted(game: &mut Tick) {
    let Some(slot) = nearest_in_reach(game, Kind::Explosion) else { return };
    hurt(game, 10);
    let away = Facing::right_if(game.objects[slot].x < game.player.x);
    let shove = explosion::shove(game, away);
    game.player.launch(shove, -explosion::LIFT);
    (game.player.is_stunned, game.player.stun_time) = (true, BLAST_STUN);
    tell!(game, game.player, Hurt:
        "An explosion takes 10 life from the player, and throws him at {shove} across (a roll \
         from 4 to 6).");
}

fn lie_limp(game: &mut Tick) {
    if let Some(slot) = game.let_go() {
        let held = &mut game.objects[slot];
        held.launch(game.player.vx, -6.0);
        if held.kind == Kind::Damsel {
            held.state = State::Thrown;
        }
        tell!(game, held, Change: "The player goes limp, and drops this {held}.");
    }
    let (is_dead, contacts) = (game.player.is_dead, game.player.contacts(game.tiles));
    game.player.take_limp_pose(is_dead);
    game.player.has_rebounded |= contacts.floor;
    if (contacts.side() || contacts.floor) && std::mem::take(&mut game.player.is_flung) {
        hurt(game, 1);
        tell!(game, game.player, Hurt:
            "The player, who was thrown, hits a block and loses 1 life.");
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
