//! The flare, which liquid puts out.

use super::item::{self, ITEM};
use crate::games::spelunky::prelude::*;

pub static SPEC: Spec = Spec {
    name: "flare",
    label: "Flare",
    palette: Some((Group::Items, 11)),
    is_keepable: true,
    shapes: &[Shape::new(Pose::Only, &[[-4, -4, 3, 3], [-3, -3, 2, 2]])],
    animation_rate: 0.3,
    turn: Some(turn),
    art: ART,
    ..ITEM
};

fn turn(game: &mut Tick, flare: &mut Object) {
    item::turn(game, flare);
    if game.tiles.liquid_at(flare.x, flare.y) {
        game.log.tell(flare, Mechanism::Dissolved);
        game.use_up(flare);
    }
}

const ART: Sheet = sheet!(
    "
...y... .y...y.
.o.y.o. ..ooo..
..yww.. .owwwo.
yywwwyy .owwwo.
..www.. ..owo..
.o.r.o. .y.r.y.
..rrR.. ..rrR..
..rrR.. ..rrR..
..rrR.. ..rrR..
..rrR.. ..rrR..
"
);
