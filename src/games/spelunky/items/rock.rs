//! The Rock, which nothing but lava destroys, and which can hurt the player.

use super::item::ITEM;
use crate::games::spelunky::prelude::*;

pub static SPEC: Spec = Spec {
    name: "rock",
    label: "Rock",
    palette: Some((Group::Items, 2)),
    letter: Some('r'),
    numbers: &[
        ThrowSpeed.is(8.0),
        ThrowRise.is(3.0),
        Gravity.is(0.6),
        HitSpeed.is(2.0),
        Damage.is(1.0),
        PlayerHitSpeed.is(4.0),
        PlayerDamage.is(2.0),
    ],
    is_keepable: true,
    shapes: &[Shape::new(Pose::Only, &[[-3, -3, 3, 3]])],
    outline: |_| Some(&OUTLINE),
    art: ART,
    ..ITEM
};

#[rustfmt::skip]
const OUTLINE: Outline = Outline { first_row: -3, rows: &[
    [-2, 1], [-3, 2], [-3, 3], [-3, 3], [-3, 3], [-3, 3], [-2, 2],
] };

const ART: Sheet = sheet!(
    "
..eee...
.ewweee.
eeweeeeE
eeeeeeEE
eeeEeeEE
.EEEEEE.
"
);
