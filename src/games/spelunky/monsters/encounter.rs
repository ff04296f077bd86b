//! A monster that touches the player: he stomps on it, or it attacks him.

use crate::games::spelunky::items::strike::TOSS;
use crate::games::spelunky::player::harm;
use crate::games::spelunky::prelude::*;

/// A stomp hurts more for each this many steps of the fall.
const STEPS_PER_FORCE: i32 = 16;
const RECOIL: f64 = 6.0;

pub enum Encounter {
    Stomp,
    Attack,
    Nothing,
}

pub fn judge(player: &Player, monster: &Object, can_be_stomped: bool) -> Encounter {
    let Target { centre, width, depth } = monster.spec().target;
    let [centre, width, depth] = [centre, width, depth].map(i32::from);
    let is_above = !player.is_dead
        && player.is_airborne()
        && !player.is_swimming
        && player.y < monster.y + depth;
    if (player.x - (monster.x + centre)).abs() > width {
        Encounter::Nothing
    } else if is_above && can_be_stomped {
        Encounter::Stomp
    } else if player.immunity == 0 {
        Encounter::Attack
    } else {
        Encounter::Nothing
    }
}

pub fn stomp_or_bite(game: &mut Tick, monster: &mut Object) {
    match judge(game.player, monster, true) {
        Encounter::Stomp => stomp(game, monster),
        Encounter::Attack => bite(game, monster),
        Encounter::Nothing => {}
    }
}

pub fn stomp(game: &mut Tick, monster: &mut Object) {
    stomp_with(game, monster, 1 + game.player.fall_count / STEPS_PER_FORCE);
}

/// The force is rounded up, so a stomp with no fall behind it takes nothing.
pub fn stomp_hardy(game: &mut Tick, monster: &mut Object) {
    stomp_with(game, monster, (game.player.fall_count + STEPS_PER_FORCE - 1) / STEPS_PER_FORCE);
}

/// Gives the steps of his fall.
pub fn bounce(player: &mut Player) -> i32 {
    player.vy = TOSS - player.vy * 0.2;
    std::mem::take(&mut player.fall_count)
}

pub fn stomp_with(game: &mut Tick, monster: &mut Object, force: i32) {
    let fall = bounce(game.player);
    let is_spiked = game.stock.has(Kind::SpikeShoes) && monster.kind != Kind::Monkey;
    let shoes = if is_spiked { game.numbers.of_kind(Kind::SpikeShoes, Factor) } else { 1.0 };
    let damage = (f64::from(force) * game.numbers.of(game.player, StompDamage) * shoes) as i32;
    game.wound(monster, damage);
    if monster.spec().is_stunnable {
        monster.stun(game.numbers);
        (monster.vy, monster.rate) = (TOSS, 0.5);
        monster.vx = monster.vx + Facing::right_if(game.player.x < monster.x + 8).by(1.0);
    }
    game.log.tell_of_player(Change::BouncedOff(monster.kind));
    game.log.tell(monster, Change::Stomped { fall, wound: monster.wound(damage) });
}

/// A bite that also tosses a player who is higher up.
pub fn maul(game: &mut Tick, monster: &mut Object) {
    bite(game, monster);
    if game.player.y < monster.y {
        game.player.vy = TOSS;
    }
}

pub fn stomp_or_maul(game: &mut Tick, monster: &mut Object) {
    match judge(game.player, monster, true) {
        Encounter::Stomp if monster.kind == Kind::YetiKing => stomp_hardy(game, monster),
        Encounter::Stomp => stomp(game, monster),
        Encounter::Attack if monster.state != State::Dead => maul(game, monster),
        _ => {}
    }
}

pub fn bite(game: &mut Tick, monster: &mut Object) {
    let lost = harm::hurt_if_alive(game, game.numbers.whole(monster, Damage));
    let player = &mut *game.player;
    player.immunity = game.numbers.whole(player, GraceTime);
    player.vx = Facing::left_if(player.x < monster.x).by(RECOIL);
    game.log.tell_of_player(Hurt::Bitten { by: monster.kind, lost, immunity: player.immunity });
}
