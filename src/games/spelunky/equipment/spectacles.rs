//! The spectacles, which show what is buried in blocks.

use super::EQUIPMENT;
use crate::games::spelunky::prelude::*;

pub static SPEC: Spec = Spec {
    name: "spectacles",
    label: "Spectacles",
    palette: Some((Group::Equipment, 1)),
    letter: Some('%'),
    shapes: &[Shape::new(Pose::Only, &[[-8, -2, 7, 5]])],
    art: ART,
    ..EQUIPMENT
};

const ART: Sheet = sheet!(
    "
e............e
e.eee....eee.e
.ewwieeeeiwwe.
.ewiie..eiiwe.
.eiiIe..eIiie.
..eee....eee..
"
);
