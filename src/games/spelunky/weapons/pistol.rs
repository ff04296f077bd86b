//! The pistol, which fires one bullet.

use super::gun::{self, Gun};
use crate::games::spelunky::items::item::POINTING;
use crate::games::spelunky::prelude::*;

const GUN: Gun = Gun { weapon: Kind::Pistol, shot: Kind::Bullet, count: 1, muzzle: [-9, 8] };

pub static SPEC: Spec = Spec {
    name: "pistol",
    label: "Pistol",
    palette: Some((Group::Weapons, 3)),
    letter: Some('-'),
    numbers: &[ShotSpeed.is(6.0), Recoil.is(1.0), Reload.is(20.0)],
    shapes: &[
        Shape::new(Pose::Right, &[[-5, -3, 3, 2]]),
        Shape::new(Pose::Left, &[[-4, -3, 4, 2]]),
    ],
    wielded: Some(|game| gun::fire(game, GUN)),
    art: ART,
    ..POINTING
};

const ART: Sheet = sheet!(
    "
.e.......e
.ewwwwwwww
.eEEeeeeee
nnnEe.....
nnN.e.....
nnN.......
"
);
