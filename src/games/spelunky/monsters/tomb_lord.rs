//! The Tomb Lord, whose roar is a stream of Flies.

use super::giant::{self, ROARER, Ways};
use crate::games::spelunky::prelude::*;

const GUARD_AFTER_STRIKE: i32 = 20;
const WAYS: Ways = Ways { leave: |_, _| {}, roar, stays_stunned: false };

pub static SPEC: Spec = Spec {
    name: "tomb-lord",
    label: "Tomb Lord",
    aliases: &["mummy"],
    palette: Some((Group::Monsters, 27)),
    letter: Some('T'),
    numbers: &[HitPoints.is(20.0), Damage.is(2.0), WalkSpeed.is(1.0), Reload.is(100.0)],
    shapes: SHAPES,
    turn: Some(|game, lord| giant::turn(game, lord, &WAYS)),
    struck: Some(|game, striker, lord| giant::be_struck(game, striker, lord, GUARD_AFTER_STRIKE)),
    art: ART,
    debris: Debris::Chips,
    ..ROARER
};

fn roar(game: &mut Tick, lord: &Object) {
    let mouth = lord.at(lord.facing.pick(8, 24), 12 + game.chance.die(5));
    let (across, down) = (lord.facing.by(game.roll(3, 3)), Real(0.5) - game.chance.fraction(3));
    game.emit(lord.kind, Kind::Fly, mouth, across.0, down.0);
}

#[rustfmt::skip]
const SHAPES: &[Shape] = &[
    Shape::new(Pose::StandLeft, &[
        [4, 2, 25, 31], [4, 3, 25, 31], [3, 4, 24, 31], [4, 3, 25, 31],
    ]).sized(32, 32),
    Shape::new(Pose::StandRight, &[
        [6, 2, 27, 31], [6, 3, 27, 31], [7, 4, 28, 31], [6, 3, 27, 31],
    ]).sized(32, 32),
    Shape::new(Pose::WalkLeft, &[
        [4, 2, 25, 31], [4, 1, 25, 31], [5, 0, 25, 31], [4, 2, 25, 31], [4, 1, 25, 31],
        [4, 0, 25, 31],
    ]).sized(32, 32),
    Shape::new(Pose::WalkRight, &[
        [6, 2, 27, 31], [6, 1, 27, 31], [6, 0, 26, 31], [6, 2, 27, 31], [6, 1, 27, 31],
        [6, 0, 27, 31],
    ]).sized(32, 32),
    Shape::new(Pose::TurnLeft, &[
        [6, 2, 27, 31], [8, 2, 26, 31], [7, 2, 24, 31], [6, 2, 25, 31], [6, 2, 23, 31],
        [6, 2, 24, 31], [4, 2, 25, 31],
    ]).sized(32, 32),
    Shape::new(Pose::TurnRight, &[
        [4, 2, 25, 31], [5, 2, 23, 31], [7, 2, 24, 31], [6, 2, 25, 31], [8, 2, 25, 31],
        [7, 2, 25, 31], [6, 2, 27, 31],
    ]).sized(32, 32),
    Shape::new(Pose::RoarLeft, &[
        [4, 2, 25, 31], [6, 0, 26, 31], [8, 0, 27, 31], [8, 0, 27, 31], [8, 0, 27, 31],
        [2, 2, 24, 31], [2, 2, 24, 31], [1, 3, 24, 31], [1, 3, 24, 31], [1, 3, 24, 31],
        [1, 3, 24, 31], [1, 3, 24, 31], [2, 2, 24, 31], [8, 0, 27, 31],
    ]).sized(32, 32),
    Shape::new(Pose::RoarRight, &[
        [6, 2, 27, 31], [5, 0, 25, 31], [4, 0, 23, 31], [4, 0, 23, 31], [4, 0, 23, 31],
        [7, 2, 29, 31], [7, 2, 29, 31], [7, 3, 30, 31], [7, 3, 30, 31], [7, 3, 30, 31],
        [7, 3, 30, 31], [7, 3, 30, 31], [7, 2, 29, 31], [4, 0, 23, 31],
    ]).sized(32, 32),
];

const ART: Sheet = sheet!(
    "
.....yyyyy...... ................ ....yyyyy.......
....ybybybyr.... .....yyyyy...... ...ybybybyr.....
...ybyWWWWW..... ....ybybybyr.... ..ybyWWWWW......
...byyWkrWr..... ...ybyWWWWW..... ..byyWkrWr......
...ybyWWWWW..... ...byyWkrWr..... ..ybyWWWWWW.....
...byyhWkkW..... ...ybyWWWWW..... ..byyhWkkkk.....
...yb.WWWWy..... ...byyhWkkW..... ..yb.WWkGgk.....
....WWhhWWWWWW.. ...yb.WWWWy..... ....WWWkkkk.....
....WWWWhhWhWW.. ....WWhhWWWWWW.. ..WWWhhWWWW.....
....hhWWWW...... ....WWWWhhWhWW.. ..WhWWWWhW......
....WWhhWW...... ....hhWWWW...... ..W.hhWWWW......
....yyybyy...... ....yyybyy...... ....yyybyy......
....WWWWhW...... ....WWWWhW...... ....WWWWhW......
....Wh.WWW...... ...WWh..WW...... ....Wh.WWW......
....WW.hWW...... ...WW...hW...... ....WW.hWW......
....WWW.WWW..... ...WWW..WWW..... ....WWW.WWW.....
"
);
