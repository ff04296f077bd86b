//! The Alien, which creeps to and fro as a Snake does.

use super::{MONSTER, SMALL, walker};
use crate::games::spelunky::prelude::*;

pub static SPEC: Spec = Spec {
    name: "alien",
    label: "Alien",
    palette: Some((Group::Monsters, 19)),
    fields: monster_fields![Idle, Walk, Stunned],
    letter: Some('a'),
    numbers: &[HitPoints.is(1.0), Damage.is(1.0), WalkSpeed.is(1.0)],
    heir: Some(Kind::Pilot),
    body: [2, 6, 13, 15],
    shapes: SHAPES,
    start: MONSTER.start,
    turn: Some(turn),
    art: ART,
    draw: |brush, alien| brush.creature(alien, ART.frame(alien.frame_index() / 2)),
    ..SMALL
};

fn turn(game: &mut Tick, alien: &mut Object) {
    if !walker::begin(game, alien) {
        return;
    }
    // No liquid lightens it, and nothing limits its fall.
    alien.advance(game.tiles, game.clock);
    alien.vy = alien.vy + game.numbers.of(alien, Gravity);
    walker::perish(game, alien, 8, 8);
    let contacts = alien.contacts(game.tiles);
    if contacts.floor && alien.state != State::Stunned {
        alien.vy = Real::ZERO;
    }
    match alien.state {
        State::Idle => walker::idle(game, alien),
        State::Walk => {
            if contacts.side() {
                alien.facing = Facing::right_if(contacts.left);
            }
            walker::turn_at_drops(game.tiles, alien);
            walker::creep(game, alien);
        }
        _ => {}
    }
}

#[rustfmt::skip]
const SHAPES: &[Shape] = &[
    Shape::new(Pose::Only, &[[3, 5, 12, 15], [2, 6, 13, 15], [1, 7, 14, 15], [2, 6, 13, 15]]),
];

pub const ART: Sheet = sheet!(
    "
................ ................
................ ................
................ ................
................ ................
................ ................
....y......y.... ................
.....g....g..... ................
.....gggggg..... ...y........y...
....gggggggg.... ....g......g....
....gkkggkkg.... ....gggggggg....
....gkwggkwg.... ...gggggggggg...
.....gggggg..... ...ggkkggkkgg...
......GGGG...... ....gkwggkwg....
.....gppppg..... .....gGGGGg.....
.....gGg.Gg..... ....ggppppgg....
....gg.g..gg.... ...gg.g..g.gg...
"
);
