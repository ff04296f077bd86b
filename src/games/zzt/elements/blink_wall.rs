//! The Blink Wall switches a ray on and off. P1 is its start, P2 its period, P3 the countdown.

use crate::games::zzt::actions::HURT;
use crate::games::zzt::prelude::*;

pub fn tick(game: &mut Tick, wall: Slot) {
    let Stat { pos, step, p1: start, p3, .. } = game[wall];
    let countdown = if p3 == 0 { start.wrapping_add(1) } else { p3 };
    if countdown != 1 {
        let left = countdown.wrapping_sub(1);
        game[wall].p3 = left;
        return game.routine(pos, Fact::BlinkWallCounted { left });
    }
    game[wall].p3 = countdown;
    let ray = if step.x == 0 { Id::VERTICAL_RAY } else { Id::HORIZONTAL_RAY };
    if !switch_off(game, wall, ray) {
        switch_on(game, wall, ray);
    }
    game[wall].p3 = game[wall].p2.wrapping_mul(2).wrapping_add(1);
}

fn ray_tile(game: &Tick, wall: Slot, ray: Id) -> Tile {
    Tile::new(ray, game.board.tile(game[wall].pos).color)
}

/// Tells whether there was a ray to take away.
fn switch_off(game: &mut Tick, wall: Slot, ray: Id) -> bool {
    let (Stat { pos: origin, step, .. }, tile) = (game[wall], ray_tile(game, wall, ray));
    let mut pos = origin + step;
    while game.board.tile(pos) == tile {
        game.clear(pos, Cause::BlinkedOff { wall: origin });
        pos = pos + step;
    }
    pos != origin + step
}

/// The step and the colour are read afresh, since what the ray destroys can slide the slots.
fn switch_on(game: &mut Tick, wall: Slot, ray: Id) {
    let origin = game[wall].pos;
    let cause = Cause::BlinkedOn { wall: origin };
    let mut pos = game[wall].ahead();
    loop {
        if game.at(pos).is_destructible {
            game.damage_cell(pos, cause);
        }
        if game.id(pos) == Id::PLAYER {
            move_aside(game, pos, game[wall].step, cause);
        }
        if game.id(pos) == Id::PLAYER {
            while game.inventory.health > 0 {
                game.hurt(HURT, Cause::TrappedByRay { wall: origin });
            }
            return;
        }
        if game.id(pos) != Id::EMPTY {
            return;
        }
        game.replace(pos, ray_tile(game, wall, ray), cause);
        pos = pos + game[wall].step;
    }
}

fn move_aside(game: &mut Tick, pos: Pos, ray_step: Step, cause: Cause) {
    let is_empty = |&step: &Step| game.id(pos + step) == Id::EMPTY;
    let way = if ray_step.x == 0 {
        // QUIRK(vertical_ray_always_moves_the_player_east): even if the free cell is the west
        // one, and so into a wall. Evidence: elements/blink-player-into-wall.
        [Step::EAST, Step::WEST].iter().any(is_empty).then_some(Step::EAST)
    } else {
        [Step::NORTH, Step::SOUTH].into_iter().find(is_empty)
    };
    if let (Some(step), Some(slot)) = (way, game.board.stats.at(pos)) {
        game.move_stat(slot, pos + step, cause);
    }
}
