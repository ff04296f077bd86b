//! The spring shoes, which strengthen a jump from the ground.

use super::EQUIPMENT;
use crate::games::spelunky::prelude::*;

pub static SPEC: Spec = Spec {
    name: "spring-shoes",
    label: "Spring Shoes",
    palette: Some((Group::Equipment, 4)),
    letter: Some('~'),
    numbers: &[Factor.is(1.5)],
    shapes: &[Shape::new(Pose::Only, &[[-7, -6, 6, 5]])],
    art: ART,
    ..EQUIPMENT
};

const ART: Sheet = sheet!(
    "
.wwwww......
.rrrrr......
.rrrrwr.....
.rrrrrwrrr..
.rrrrrrrrrrr
.RRRRRRRRRRR
..eww...eww.
...Ee....Ee.
..eww...eww.
...Ee....Ee.
..eww...eww.
"
);
