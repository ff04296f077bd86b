//! The shotgun, which fires six bullets.

use super::gun::{self, Gun};
use crate::games::spelunky::items::item::POINTING;
use crate::games::spelunky::prelude::*;

const GUN: Gun = Gun { weapon: Kind::Shotgun, shot: Kind::Bullet, count: 6, muzzle: [-9, 8] };

pub static SPEC: Spec = Spec {
    name: "shotgun",
    label: "Shotgun",
    palette: Some((Group::Weapons, 4)),
    letter: Some('='),
    numbers: &[ShotSpeed.is(6.0), Recoil.is(3.0), Reload.is(40.0)],
    shapes: &[
        Shape::new(Pose::Right, &[[-6, -3, 6, 3]]),
        Shape::new(Pose::Left, &[[-7, -3, 5, 3]]),
    ],
    wielded: Some(|game| gun::fire(game, GUN)),
    art: ART,
    ..POINTING
};

const ART: Sheet = sheet!(
    "
.....ewwwwwwww
..nnneeeeeeeee
nnnnNE.nnnnEEE
nnNN.E.NNNN...
NN............
"
);
