//! The Skeleton, which walks straight on, and leaves its Skull.

use super::{SMALL, walker};
use crate::games::spelunky::prelude::*;

pub static SPEC: Spec = Spec {
    name: "skeleton",
    label: "Skeleton",
    palette: Some((Group::Monsters, 14)),
    fields: monster_fields![Idle, Walk, Stunned],
    letter: Some('K'),
    numbers: &[HitPoints.is(1.0), Damage.is(1.0), WalkSpeed.is(1.0)],
    shapes: SHAPES,
    start: |skeleton, _| skeleton.timer = 20,
    turn: Some(turn),
    art: ART,
    draw: |brush, skeleton| {
        brush.creature(skeleton, ART.frame(if skeleton.vx == 0.0 { 0 } else { brush.beat() }))
    },
    debris: Debris::Chips,
    bleeds: false,
    ..SMALL
};

fn turn(game: &mut Tick, skeleton: &mut Object) {
    let Some(contacts) = walker::open(game, skeleton) else { return };
    if walker::perish(game, skeleton, 8, 8) {
        leave_skull(game, skeleton);
    }
    match skeleton.state {
        State::Idle => walker::idle_and_walk_on(skeleton),
        State::Walk => {
            let is_shut = |side| skeleton.has_contact(game.tiles, side, 4);
            if contacts.side() && !(is_shut(Side::Left) && is_shut(Side::Right)) {
                skeleton.turn_round();
            }
            skeleton.vx = walker::stride(game.numbers, skeleton);
        }
        _ => {}
    }
    walker::rise_if_embedded(game.tiles, skeleton);
    let pose = if skeleton.state == State::Walk { Pose::Walk } else { Pose::Stand };
    skeleton.take_pose(pose);
}

pub fn toss_skull(game: &mut Tick, position: (Real, Real)) -> Object {
    let (rise, across) = (game.roll(1, 3), game.spread(4));
    game.toss(Kind::Skull, position, across, -rise)
}

pub fn leave_skull(game: &mut Tick, monster: &Object) {
    let skull = toss_skull(game, monster.middle());
    game.log.tell(&skull, Change::LeftBy(monster.kind));
}

#[rustfmt::skip]
const SHAPES: &[Shape] = &[
    Shape::new(Pose::Rise, &[
        [1, 9, 15, 15], [1, 6, 15, 15], [2, 3, 14, 14], [2, 2, 14, 15], [2, 1, 12, 15],
        [2, 0, 12, 15],
    ]),
    Shape::new(Pose::Stand, &[[2, 0, 12, 15]]),
    Shape::new(Pose::Walk, &[
        [2, 0, 12, 15], [2, 0, 12, 15], [1, 0, 12, 15], [1, 1, 12, 15], [2, 0, 12, 15],
    ]),
];

const ART: Sheet = sheet!(
    "
.....wwwwww..... ................
....wwwwwwww.... .....wwwwww.....
....wwkkwkkw.... ....wwwwwwww....
....wwkkwkkw.... ....wwkkwkkw....
....Wwwwkwww.... ....wwkkwkkw....
.....WwEwEw..... ....Wwwwkwww....
.......w........ .....WwEwEw.....
....wwwwwww..... .......w........
...w.W.w.W.w.... ....wwwwwwwww...
...w.wwwww.w.... ...w.W.w.W..W...
...W.W.w.W.W.... ..W..wwwww......
.....wwwww...... .....W.w.W......
.....w...w...... .....wwwww......
.....w...w...... ....w.....w.....
.....W...W...... ...W......W.....
.....ww..ww..... ...ww.....ww....
"
);
