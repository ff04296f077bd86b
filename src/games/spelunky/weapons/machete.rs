//! The machete, and the two parts of its swing.

use super::SWUNG;
use crate::games::spelunky::player::whip::{self, BACK_PART, PART};
use crate::games::spelunky::prelude::*;

pub static SPEC: Spec = Spec {
    name: "machete",
    label: "Machete",
    palette: Some((Group::Weapons, 1)),
    letter: Some('/'),
    numbers: &[WhipDamage.is(2.0).called(&["machete-damage", "Machete's damage"])],
    shapes: &[Shape::new(Pose::Only, &[[-8, -2, 7, 2]])],
    wielded: Some(|game| {
        if !game.player.is_whipping {
            whip::start_swing(game, Kind::Slash, 1.0);
        }
    }),
    art: ART,
    ..SWUNG
};

pub static SLASH: Spec = Spec {
    name: "slash",
    label: "slash",
    is_wide: true,
    shapes: &[Shape::new(Pose::Only, &[[-26, -20, 25, 3]; SLASHES.len()])],
    outline: |slash| SLASHES.get(slash.frame_index()),
    animation_rate: 1.0,
    finish_pose: Some(|game, slash| game.destroy(slash)),
    draw: |brush, slash| {
        slash.hit_shape().for_each(|row| brush.fill(row, b'w'));
        let (x, y) = slash.pixel();
        brush.sprite(ART.facing(slash.facing), x - 5 * slash.facing.sign(), y + 2);
    },
    ..PART
};

pub static BACK: Spec = Spec {
    name: "machete-back",
    label: "backswing",
    outline: |_| Some(&BACK_OUTLINE),
    ..BACK_PART
};

#[rustfmt::skip]
const BACK_OUTLINE: Outline = Outline { first_row: -8, rows: &[
    [1, 1], [1, 2], [1, 3], [2, 4], [2, 5], [3, 7], [4, 7], [6, 7], [7, 7],
] };

#[rustfmt::skip]
const SLASHES: [Outline; 3] = [
    Outline { first_row: -20, rows: &[
        [-19, -10], [-22, -10], [-24, -10], [-24, -10], [-25, -20], [-25, -23], [-26, -25],
        [-26, -26],
    ] },
    Outline { first_row: -19, rows: &[
        [-23, -11], [-20, -7], [-17, -5], [-14, -3], [-11, -2], [-9, -3], [-7, -4], [-6, -5],
    ] },
    Outline { first_row: -16, rows: &[
        [-6, -6], [-5, -5], [-4, -4], [-3, -3], [-2, -2], [-2, -1], [-1, -1], [-1, 0], [-1, 0],
        [0, 1], [0, 1], [0, 1], [1, 2], [1, 2], [1, 2], [2, 2], [2, 2], [2, 2], [2, 2], [2, 2],
    ] },
];

const ART: Sheet = sheet!(
    "
....y.........
nnnnyeeeeeeeee
NNNNywwwwwwwww
....y..wwwwww.
"
);
