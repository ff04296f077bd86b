//! The Snake, and the walk that it shares with the Mantrap.

use super::walker::{self, has_ground, has_wall};
use crate::games::spelunky::object::count_down;
use crate::games::spelunky::prelude::*;

pub fn turn(game: &mut Tick, snake: &mut Object) {
    let Some(contacts) = walker::open(game, snake) else { return };
    match snake.state {
        State::Idle if !count_down(&mut snake.timer) => walker::set_off(game, snake),
        State::Walk => creep(game, snake, contacts),
        _ => {}
    }
    walker::rise_if_embedded(game.tiles, snake);
    snake.take_pose(Pose::Walk);
    snake.rate = if snake.vx == 0.0 { 0.2 } else { 0.4 };
}

pub fn creep(game: &mut Tick, monster: &mut Object, contacts: Contacts) {
    let tiles = &*game.tiles;
    walker::turn_at_walls(monster, contacts);
    let minds_edge = monster.kind == Kind::Snake || !has_wall(tiles, monster, monster.facing);
    if minds_edge && !has_ground(tiles, monster, monster.facing) {
        monster.turn_round();
    }
    let is_shut = |side| has_wall(tiles, monster, side) || !has_ground(tiles, monster, side);
    if is_shut(Facing::Left) && is_shut(Facing::Right) {
        monster.facing = Facing::right_if(has_wall(tiles, monster, Facing::Left));
        monster.vx = Real::ZERO;
    } else {
        monster.vx = monster.facing.by(1.0);
    }
    walker::rest_by_chance(game, monster);
}
