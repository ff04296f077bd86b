//! A robot's weapons, which have no sound of their own.

use crate::games::megazeux::elements::{
    bullet, lazer_gun, lit_bomb, missile, seeker, shooting_fire,
};
use crate::games::megazeux::robotic::directions::SHOT_AT;
use crate::games::megazeux::robotic::placing::Named;
use crate::games::megazeux::robotic::prelude::*;

/// `shoot`, `shootmissile`, `shootseeker` and `spitfire`.
pub fn shoot(game: &mut Tick, line: &Line) -> Flow {
    if !game.is_global()
        && let Some(direction) = game.direction(line, 0)
    {
        let here = game.here();
        match line.op() {
            Op::SHOOTMISSILE => missile::launch(game, here, direction),
            Op::SHOOTSEEKER => seeker::launch(game, here, direction),
            Op::SPITFIRE => shooting_fire::launch(game, here, direction),
            _ => fire_bullet(game, direction),
        }
        if line.op() != Op::SHOOT {
            game.survey();
        }
    }
    if game.settings.version == V283 { Flow::Yield } else { Flow::Next }
}

/// Only the first of two shots into a free cell is fired, unless the run has surveyed again.
fn fire_bullet(game: &mut Tick, direction: Direction) {
    let weight = &mut game.run.weights[direction as usize];
    match *weight {
        SHOT_AT => return,
        0 => *weight = SHOT_AT,
        _ => {}
    }
    bullet::shoot(game, game.here(), direction, bullet::Side::at_most_enemy(game.me().bullet_type));
}

pub fn beam(game: &mut Tick, line: &Line) {
    let Some(direction) = game.direction(line, 0) else { return };
    let (here, Size { width, height }) = (game.here(), game.board.size());
    let blow = Blow::Launch { id: Id::LAZER, from: direction.opposite() };
    let (color, duration) = (game.board.color(here), game.argument(line, 1) as u8);
    game.spend(width.max(height) as usize);
    lazer_gun::beam(game, here, direction, color, duration, blow);
    game.run.is_resurveying = true;
}

pub fn lay_bomb(game: &mut Tick, line: &Line) {
    let bomb = lit_bomb::laid(line.op() == Op::LAYBOMB_HIGH);
    game.place_towards(game.run.origin, line.stored(0), Named::exactly(bomb));
    game.run.is_resurveying = true;
}
