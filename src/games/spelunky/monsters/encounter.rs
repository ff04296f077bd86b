//! A monster that touches the player: he stomps on it, or it attacks him.

use crate::games::spelunky::items::strike::TOSS;
use crate::games::spelunky::player::harm;
use crate::games::spelunky::prelude::*;

/// A stomp hurts more for each this many steps of the fall.
pub const STEPS_PER_FORCE: i32 = 16;
const RECOIL: f64 = 6.0;

pub enum Encounter {
    Stomp,
    Attack,
    Nothing,
}

pub fn judge(player: &Player, monster: &Object, can_be_stomped: bool) -> Encounter {
    let (width, depth) = if monster.spec().is_stunnable { (8, 5) } else { (12, 8) };
    let is_above = !player.is_dead
        && player.is_airborne()
        && !player.is_swimming
        && player.y < monster.y + depth;
    if (player.x - (monster.x + 8)).abs() > width {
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

pub fn stomp_with(game: &mut Tick, monster: &mut Object, force: i32) {
    let fall = std::mem::take(&mut game.player.fall_count);
    let damage = force.saturating_mul(game.numbers.whole(game.player, StompDamage));
    game.player.vy = TOSS - game.player.vy * 0.2;
    game.wound(monster, damage);
    if monster.spec().is_stunnable {
        monster.stun(game.numbers);
        (monster.vy, monster.rate) = (TOSS, 0.5);
        monster.vx = monster.vx + Facing::right_if(game.player.x < monster.x + 8).by(1.0);
    }
    game.log.tell_of_player(Change::BouncedOff(monster.kind));
    game.log.tell(monster, Change::Stomped { fall, wound: monster.wound(damage) });
}

pub fn bite(game: &mut Tick, monster: &mut Object) {
    let lost = harm::hurt_if_alive(game, game.numbers.whole(monster, Damage));
    let player = &mut *game.player;
    player.immunity = game.numbers.whole(player, GraceTime);
    player.vx = Facing::left_if(player.x < monster.x).by(RECOIL);
    game.log.tell_of_player(Hurt::Bitten { by: monster.kind, lost, immunity: player.immunity });
}
