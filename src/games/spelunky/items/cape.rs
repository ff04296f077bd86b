//! The Cape, which a Vampire leaves. It is a plain item: wearing it is not simulated.

use super::item::ITEM;
use crate::games::spelunky::prelude::*;

pub static SPEC: Spec = Spec {
    name: "cape",
    label: "Cape",
    palette: Some((Group::Items, 7)),
    letter: Some('\\'),
    numbers: &[
        ThrowSpeed.is(8.0, "cape-throw-speed", "Cape's throwing speed"),
        ThrowRise.is(3.0, "cape-throw-rise", "Cape's rise when thrown"),
        Gravity.is(0.6, "cape-gravity", "Cape's gravity"),
        HitSpeed.is(2.0, "cape-hit-speed", "Cape's hitting speed"),
        Damage.is(1.0, "cape-damage", "Cape's damage"),
    ],
    body: [-6, -6, 5, 5],
    place_in_cell: (8, 10),
    shapes: &[Shape::new(Pose::Only, &[[-7, -7, 6, 7]])],
    art: ART,
    radius: 6,
    ..ITEM
};

const ART: Sheet = Sheet::of(
    "
..rr....rr..
..Rrr..rrR..
...PPyyPP...
..PpPrrPpP..
..PpPrrPpP..
.PpPrrrrPpP.
.PpPrRRrPpP.
PpPrRRRRrPpP
PpPrRRRRrPpP
P.PR.RR.RP.P
",
);
