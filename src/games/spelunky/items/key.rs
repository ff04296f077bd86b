//! The key, which opens a locked chest while it is held.

use super::item::POINTING;
use crate::games::spelunky::prelude::*;

pub static SPEC: Spec = Spec {
    name: "key",
    label: "Key",
    palette: Some((Group::Items, 10)),
    shapes: &[
        Shape::new(Pose::Right, &[[-6, -4, 5, 3]]),
        Shape::new(Pose::Left, &[[-6, -2, 5, 5]]),
    ],
    art: ART,
    ..POINTING
};

const ART: Sheet = sheet!(
    "
.yyy........
yw.yy.......
y...yyyyyyyy
yy.yoooooyoy
.ooo.....y.y
"
);
