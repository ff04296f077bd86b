//! The compass, which changes only the picture.

use super::EQUIPMENT;
use crate::games::spelunky::prelude::*;

pub static SPEC: Spec = Spec {
    name: "compass",
    label: "Compass",
    palette: Some((Group::Equipment, 8)),
    letter: Some('o'),
    shapes: &[Shape::new(Pose::Only, &[[-6, -6, 5, 5]])],
    art: ART,
    ..EQUIPMENT
};

/// A custom level never tells it where the exit is, so it points at the room's top left corner.
pub fn draw_needle(brush: &mut Brush, view: Area) {
    if view.top == 0 && view.left != 0 {
        let Area { left, top, .. } = brush.visible();
        brush.badge(NEEDLE, left + 5, top + 22);
    }
}

const ART: Sheet = sheet!(
    "
...yyyyyy...
.yywwwwwwyy.
.ywwwrrwwwy.
ywwwwrrwwwwy
ywwwrrrrwwwy
ywwwrrrrwwwy
ywwwBBBBwwwy
ywwwwBBwwwwy
.ywwwBBwwwy.
.oowwwwwwoo.
...oooooo...
"
);

const NEEDLE: Sheet = sheet!(
    "
...r....
..rr....
.rrrrrrr
rrrrrrrr
.rrrrrrr
..rr....
...r....
"
);
