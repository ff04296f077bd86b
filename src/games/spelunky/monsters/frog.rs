//! The Frog, which leaps at a player who is near.

use super::hopper::{self, HOPPER};
use super::walker;
use crate::games::spelunky::prelude::*;

pub static SPEC: Spec = Spec {
    name: "frog",
    label: "Frog",
    palette: Some((Group::Monsters, 15)),
    letter: Some('f'),
    shapes: SHAPES,
    turn: Some(|game, frog| {
        if walker::begin(game, frog) {
            act(game, frog);
        }
    }),
    art: ART,
    ..HOPPER
};

/// After the opening. It tells whether the frog died.
pub fn act(game: &mut Tick, frog: &mut Object) -> bool {
    let (contacts, has_died) = hopper::fall(game, frog, frog.gravity(game.numbers));
    match frog.state {
        State::Idle => hopper::sit(game, frog),
        State::Crouch if contacts.floor => hopper::full_jump(game, frog),
        State::Crouch => frog.state = State::Leap,
        State::Leap if contacts.floor => hopper::land(frog, 10 + game.chance.die(31)),
        _ => {}
    }
    hopper::close(frog, contacts);
    has_died
}

#[rustfmt::skip]
const SHAPES: &[Shape] = &[
    Shape::new(Pose::Sit, &[[2, 4, 14, 15]; 3]),
    Shape::new(Pose::Jump, &[[1, 2, 14, 13]]),
];

/// Sitting, and leaping.
pub const ART: Sheet = sheet!(
    "
................ ................
................ ................
................ ........bb..bb..
................ .......bwwbbwwb.
................ .......bwkbbwkb.
.......bb..bb... ......bbbbbbbbb.
......bwwbbwwb.. .....bbBbbBBBBB.
......bwkbbwkb.. ....bbbbbiiiii..
.....bbbbbbbbbb. ....bBbbiiiibb..
....bbBbbBBBBBB. ...bbbbiii...b..
...bbbbbbiiiii.. ..bbBBb.........
..bBbbBbbiiiii.. ..bB.bB.........
..bbBbbbbiiii... .bB..bB.........
..bbbBBbbiiib... .b...b..........
..BbbbbBb...b... ................
..BBBBB.bb..bb.. ................
"
);
