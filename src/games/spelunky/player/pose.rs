//! The player's pose, which decides his hit box.

use super::keys::Key;
use super::{climbing, whip};
use crate::games::spelunky::physics::area::Offsets;
use crate::games::spelunky::prelude::*;
use crate::games::spelunky::ropes::piece;

const WIDE_BODY: Offsets = [-8, -8, 7, 7];
const PUSH_DELAY: i32 = 20;

pub fn choose(player: &mut Player, tiles: &Tiles) {
    if !player.is_whipping {
        let pose = pose_for_stance(player, tiles);
        player.take_pose(pose);
        if player.stance == Stance::Standing && pose == Pose::Teeter {
            player.rate = 0.6;
        }
        let has_own_pose = matches!(player.stance, Stance::Climbing | Stance::Flipping);
        if !has_own_pose && player.push_count > PUSH_DELAY {
            player.take_pose(Pose::Push);
        }
    }
    player.earlier_stances = [player.stance, player.earlier_stances[0]];

    let is_fast = player.vx.abs() >= 4.0;
    let rate = match player.stance {
        Stance::Flipping => 0.8,
        _ if player.is_whipping || is_fast => 1.0,
        Stance::Running | Stance::LookingUp => player.vx.abs().0 * 0.1 + 0.1,
        Stance::Climbing => Real::length(player.vx, player.vy).0 * 0.4,
        _ => player.rate,
    };
    player.rate = Real(rate).at_most(1.0).0;
    if player.stance == Stance::Flipping {
        player.frame = 0.0;
    }
    player.body = if is_fast && player.is_grounded() { WIDE_BODY } else { player.spec().body };
}

fn pose_for_stance(player: &Player, tiles: &Tiles) -> Pose {
    let speed = player.vx.abs();
    match player.stance {
        // QUIRK(he_teeters_only_over_a_drop_on_his_left): the point tested ignores his facing.
        // Evidence: the recording player/teeter-drops-item.
        Stance::Standing if !player.senses(tiles, Terrain::BLOCK, -2, 9) => Pose::Teeter,
        Stance::Standing => Pose::Stand,
        Stance::Running if player.keys.buttons.held(Key::Up) => Pose::RunLookUp,
        Stance::Ducking if speed == 0.0 => Pose::Crouch,
        Stance::Ducking if speed < 3.0 => Pose::Crawl,
        Stance::Running | Stance::Ducking => Pose::Run,
        Stance::LookingUp if speed == 0.0 => Pose::LookUp,
        Stance::LookingUp => Pose::RunLookUp,
        Stance::Falling if player.earlier_stances == [Stance::Falling; 2] => Pose::Fall,
        Stance::Falling => player.pose(),
        Stance::Jumping => Pose::Jump,
        Stance::Hanging => Pose::Hang,
        Stance::Climbing if !piece::holds(tiles, player) => Pose::Climb,
        Stance::Climbing if player.keys.buttons.held(Key::Down) => Pose::RopeDown,
        Stance::Climbing => Pose::RopeUp,
        Stance::Flipping => Pose::Flip,
    }
}

pub fn animate(game: &mut Tick) {
    let player = &mut *game.player;
    if player.stance == Stance::Flipping && player.pose() != Pose::Flip {
        player.stance = Stance::Standing;
    }
    if !player.animate() {
        return;
    }
    match player.pose() {
        Pose::Flip => climbing::finish_flip(player, game.tiles),
        Pose::Whip => whip::end_swing(game),
        Pose::Exit if !player.has_left => {
            player.has_left = true;
            game.stock.bank(i32::MAX);
            game.log.tell_of_player(Change::LeftLevel);
        }
        _ => {}
    }
}
