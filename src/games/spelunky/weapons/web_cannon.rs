//! The web cannon, which fires a web ball.

use super::gun::{self, Gun};
use crate::games::spelunky::items::item::POINTING;
use crate::games::spelunky::prelude::*;

const GUN: Gun = Gun { weapon: Kind::WebCannon, shot: Kind::WebBall, count: 1, muzzle: [-12, 12] };

pub static SPEC: Spec = Spec {
    name: "web-cannon",
    label: "Web Cannon",
    palette: Some((Group::Weapons, 5)),
    letter: Some('W'),
    numbers: &[ShotSpeed.is(6.0), Recoil.is(1.0), Reload.is(20.0)],
    shapes: &[
        Shape::new(Pose::Right, &[[-5, -4, 7, 2]]),
        Shape::new(Pose::Left, &[[-8, -4, 4, 2]]),
    ],
    wielded: Some(|game| gun::fire(game, GUN)),
    art: ART,
    ..POINTING
};

const ART: Sheet = sheet!(
    "
..wwww.....ee
.wewwew...eew
pppppppppeeww
pPrPPrPPPEeww
PPPPPPP...Eew
.EE.e......EE
.EE..........
"
);
