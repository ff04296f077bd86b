//! The first part of the player's turn: teetering, liquids, stun time and hard landings.

use super::{TEETER_TIME, harm};
use crate::games::spelunky::equipment::{jetpack, parachute};
use crate::games::spelunky::prelude::*;
use crate::games::spelunky::traps::spring_trap;

const LANDING_STUN: i32 = 60;
const LAVA_DAMAGE: i32 = 99;

/// Tells whether control runs in this step.
pub fn update(game: &mut Tick) -> bool {
    game.player.is_cape_open &= game.stock.has(Kind::Cape);
    if game.player.is_cape_open {
        game.player.fall_count = 0;
    }
    if game.player.is_dead && game.player.is_unseen {
        game.player.stop();
        game.player.has_rebounded = true;
    }
    teeter(game);
    count_down(&mut game.player.reload);
    meet_liquids(game);
    jetpack::refuel(game);
    if game.player.is_exiting || game.player.is_crushed {
        return false;
    }
    recover(game);
    fall(game);

    let player = &mut *game.player;
    if player.is_limp() && !matches!(player.stance, Stance::Ducking | Stance::Flipping) {
        player.stance = Stance::Standing;
    }
    let has_control = !player.is_limp() && player.stance != Stance::Flipping;
    player.has_rebounded &= !has_control;
    has_control
}

fn teeter(game: &mut Tick) {
    if game.player.pose() != Pose::Teeter {
        game.player.teeter_time = TEETER_TIME;
    } else if !count_down(&mut game.player.teeter_time)
        && let Some(slot) = game.let_go()
    {
        let held = &mut game.objects[slot];
        held.vx = game.player.facing.by(2.0);
        game.log.tell(held, Change::DroppedTeetering { steps: TEETER_TIME });
    }
}

fn meet_liquids(game: &mut Tick) {
    if !game.player.is_swimming && game.player.senses(game.tiles, Terrain::WATER, 0, 0) {
        game.player.is_swimming = true;
        game.log.tell_of_player(Routine::Swam);
        game.play(Sound::Splash);
        game.scatter(Debris::Droplets, game.player.middle());
    }
    if game.player.senses(game.tiles, Terrain::LAVA, 0, 6) {
        if !game.player.is_dead {
            game.log.tell_of_player(Hurt::InLava { lost: LAVA_DAMAGE });
            game.scatter(Debris::Flames, game.player.middle());
        }
        harm::hurt(game, LAVA_DAMAGE);
        game.player.launch(0.0, 0.1);
        game.player.has_rebounded = true;
    }
}

fn recover(game: &mut Tick) {
    let player = &mut *game.player;
    if player.pose() != Pose::Dazed {
        return;
    }
    if count_down(&mut player.stun_time) {
        player.rate = 0.4;
    }
    if player.stun_time == 0 && std::mem::take(&mut player.is_stunned) {
        game.log.tell_of_player(Change::Recovered);
    }
}

fn fall(game: &mut Tick) {
    let safe = game.numbers.whole(game.player, SafeFall);
    let steps = std::mem::take(&mut game.player.fall_count);
    let steps = if parachute::is_open(game) { 0 } else { steps };
    if game.player.vy > 0.0 && game.player.stance != Stance::Climbing {
        game.player.fall_count = steps + 1;
        game.player.flung_by.take_if(|_| steps >= safe);
        parachute::open_if_due(game);
    } else if game.player.is_grounded() && steps > safe && !spring_trap::is_under_player(game) {
        land_hard(game, steps, safe);
    } else {
        parachute::discard(game);
    }
    let player = &mut *game.player;
    if player.is_swimming {
        player.fall_count = 0;
    }
}

fn land_hard(game: &mut Tick, steps: i32, safe: i32) {
    let damage = match (steps - 1) / safe {
        1 => 1,
        2 => 2,
        _ => 10,
    };
    harm::hurt(game, damage);
    let player = &mut *game.player;
    (player.is_stunned, player.has_rebounded) = (true, true);
    player.stun_time = player.stun_time.saturating_add(LANDING_STUN);
    player.vy = Real(-3.0);
    game.log.tell_of_player(Hurt::LandedHard { steps, safe, lost: damage });
}
