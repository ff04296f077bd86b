//! The Snake, which creeps to and fro on its ledge.

use super::{MONSTER, walker};
use crate::games::spelunky::prelude::*;

pub static SPEC: Spec = Spec {
    name: "snake",
    label: "Snake",
    palette: Some((Group::Monsters, 3)),
    fields: monster_fields![Idle, Walk, Stunned],
    letter: Some('n'),
    numbers: &[HitPoints.is(1.0), Damage.is(1.0), WalkSpeed.is(1.0), Gravity.is(0.6)],
    shapes: SHAPES,
    animation_rate: 0.4,
    turn: Some(turn),
    draw: |brush, snake| brush.creature(snake, ART.frame([0, 1, 0, 2][snake.frame_index() % 4])),
    ..MONSTER
};

fn turn(game: &mut Tick, snake: &mut Object) {
    let Some(contacts) = walker::open(game, snake) else { return };
    walker::crush_if_buried(game, snake, 8);
    walker::die_if_spent(game, snake);
    match snake.state {
        State::Idle if !count_down(&mut snake.timer) => walker::set_off(game, snake),
        State::Walk => {
            walker::turn_at_walls(snake, contacts);
            if !walker::has_ground(game.tiles, snake, snake.facing) {
                snake.turn_round();
            }
            walker::creep(game, snake);
        }
        _ => {}
    }
    walker::rise_if_embedded(game.tiles, snake);
    snake.take_pose(Pose::Walk);
    snake.rate = if snake.vx == 0.0 { 0.2 } else { 0.4 };
}

#[rustfmt::skip]
const SHAPES: &[Shape] = &[
    Shape::new(Pose::New, &[[1, 4, 14, 15]]),
    Shape::new(Pose::Walk, &[[0, 4, 15, 15], [1, 4, 14, 15], [2, 3, 13, 15], [2, 3, 13, 15]]),
];

const ART: Sheet = sheet!(
    "
................ ................ ................
................ ................ ................
................ ................ ................
................ ................ ................
........gggg.... ................ .......gggg.....
.......ggggykg.. ........gggg.... ......ggggykg..r
.......gGgggggg. .......ggggykg.. ......gGggggggr.
.......ggGhhhh.. .......gGggggggr ......ggGhhhh..r
.......gghh..... .......ggGhhhh.. ......gghh......
.......Gghh..... .......gghh..... ......Gghh......
........gghh.... .......Gghh..... .......gghh.....
.g.......Gghh... ........gghh.... ........Gghh....
.g..gGgg.gghh... .....gGg.gghh... ..gG.....gghh...
.gGgggggGgghh... .g..gggggGghh... .gggggGggGghh...
..gghh.gggghh... .gGggh.gggghh... .g.hggggggghh...
...hh...hhhh.... ..hhh...hhhh.... .....hhhhhhh....
"
);
