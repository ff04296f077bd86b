//! The Udjat eye, which shows what is buried as the spectacles do.

use super::EQUIPMENT;
use crate::games::spelunky::prelude::*;

pub static SPEC: Spec = Spec {
    name: "udjat-eye",
    label: "Udjat Eye",
    palette: Some((Group::Equipment, 11)),
    shapes: &[Shape::new(Pose::Only, &[[-8, -5, 7, 5]])],
    art: ART,
    ..EQUIPMENT
};

const ART: Sheet = sheet!(
    "
..yyyyyyyy....
.y........yyy.
...yyyyyy.....
.yywwbkwwyyyyy
ywwwwbbwwy....
.yyyyyyyy.....
...y..yy....y.
...y...yy..y.y
...o....oooo.o
...o..........
"
);
