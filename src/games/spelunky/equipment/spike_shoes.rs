//! The spike shoes, which strengthen a stomp and grip on ice.

use super::EQUIPMENT;
use crate::games::spelunky::prelude::*;

pub static SPEC: Spec = Spec {
    name: "spike-shoes",
    label: "Spike Shoes",
    palette: Some((Group::Equipment, 5)),
    letter: Some('V'),
    numbers: &[Factor.is(3.0)],
    shapes: &[Shape::new(Pose::Only, &[[-7, -6, 6, 5]])],
    art: ART,
    ..EQUIPMENT
};

const ART: Sheet = sheet!(
    "
.hhhhh......
.nnnnn......
.nnnnn......
.nnnnhn.....
.nnnnnhnnn..
.nnnnnnnnnnn
.NNNNNNNNNNN
.ww.ww.ww.ww
.ww.ww.ww.ww
.w..w..w..w.
"
);
