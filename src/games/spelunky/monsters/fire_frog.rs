//! The Fire Frog, which water puts out, and the bomb that it is once dead.

use super::frog::{self, ART};
use super::hopper::HOPPER;
use super::walker;
use crate::games::spelunky::items::bomb;
use crate::games::spelunky::items::item::{self, HEAVY};
use crate::games::spelunky::prelude::*;

/// In place of the Frog's colours.
const FIERY: &[u8] = b"boBriy";

pub static SPEC: Spec = Spec {
    name: "fire-frog",
    label: "Fire Frog",
    palette: Some((Group::Monsters, 16)),
    letter: Some('F'),
    shapes: SHAPES,
    turn: Some(turn),
    art: ART,
    draw: |brush, frog| {
        brush.creature(frog, ART.frame((frog.pose() == Pose::Jump).into()).recolored(FIERY))
    },
    ..HOPPER
};

pub static FROG_BOMB: Spec = Spec {
    name: "frog-bomb",
    label: "Frog Bomb",
    palette: Some((Group::Items, 13)),
    numbers: &[FuseTime.is(120.0)],
    body: [-6, -4, 5, 7],
    place_in_cell: (8, 8),
    shapes: BOMB_SHAPES,
    animation_rate: 1.0,
    count_alarms: bomb::burn,
    art: BOMB_ART,
    draw: |brush, bomb| {
        let is_flashing = brush.beat() % 2 == 1;
        item::draw(brush, bomb, Sprite { is_flashing, ..BOMB_ART.into() });
    },
    ..HEAVY
};

fn turn(game: &mut Tick, fire_frog: &mut Object) {
    if !walker::begin(game, fire_frog) {
        return;
    }
    if fire_frog.is_swimming {
        game.log.tell(fire_frog, Deed::PutOut);
        game.destroy(fire_frog);
        let mut frog = game.make(Kind::Frog, fire_frog.at(0, 0));
        frog.state = fire_frog.state;
        game.add_from(fire_frog.kind, frog);
    }
    if frog::act(game, fire_frog) {
        game.emit(fire_frog.kind, Kind::FrogBomb, fire_frog.middle(), 0.0, 0.0);
    }
}

#[rustfmt::skip]
const SHAPES: &[Shape] = &[
    Shape::new(Pose::Sit, &[
        [1, 4, 14, 15], [2, 4, 14, 15], [2, 4, 14, 15], [2, 4, 14, 15], [2, 3, 14, 15],
        [2, 4, 14, 15],
    ]),
    Shape::new(Pose::Jump, &[[1, 2, 14, 13]]),
];

#[rustfmt::skip]
const BOMB_SHAPES: &[Shape] = &[
    Shape::new(Pose::Only, &[[-7, -4, 6, 7], [-7, -3, 7, 7], [-8, -2, 6, 7]]),
];

const BOMB_ART: Sheet = sheet!(
    "
..oo......oo..
.okwoooooowko.
.owkooooookwo.
oooooooooooooo
oorrrrrrrrrroo
ooyyyyyyyyyyoo
ooyyyyyyyyyyoo
royyyyyyyyyyor
.rroyyyyyyorr.
oo.rrrrrrrr.oo
"
);
