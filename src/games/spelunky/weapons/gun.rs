//! What the guns share.

use crate::games::spelunky::prelude::*;

pub struct Gun {
    pub weapon: Kind,
    pub shot: Kind,
    pub count: i32,
    /// From the player's x, facing left and facing right.
    pub muzzle: [i32; 2],
}

pub fn fire(game: &mut Tick, Gun { weapon, shot, count, muzzle }: Gun) {
    if !super::discharge(game, weapon) {
        return;
    }
    let (facing, least) = (game.player.facing, game.numbers.of_kind(weapon, ShotSpeed));
    for _ in 0..count {
        let speed = Real(least + game.roll(0, 3)) + game.player.vx * facing.sign();
        let vx = facing.by(speed.0.max(least));
        let vy = if count > 1 { game.stray() } else { 0.0 };
        game.emit(weapon, shot, game.player.at(muzzle[facing as usize], -2), vx.0, vy);
    }
    if !matches!(game.player.stance, Stance::Hanging | Stance::Climbing) {
        game.player.vx -= facing.by(game.numbers.of_kind(weapon, Recoil));
        game.player.vy -= 1;
    }
}
