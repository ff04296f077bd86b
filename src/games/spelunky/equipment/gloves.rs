//! The gloves, with which a falling player can catch hold of any wall.

use super::EQUIPMENT;
use crate::games::spelunky::prelude::*;

pub static SPEC: Spec = Spec {
    name: "gloves",
    label: "Gloves",
    aliases: &["climbing-gloves"],
    palette: Some((Group::Equipment, 2)),
    letter: Some('G'),
    body: [-6, -6, 5, 7],
    place_in_cell: (8, 8),
    shapes: &[Shape::new(Pose::Only, &[[-8, -7, 7, 7]])],
    art: ART,
    ..EQUIPMENT
};

const ART: Sheet = sheet!(
    "
..g........g..
g.g.g....g.g.g
g.g.g....g.g.g
g.g.g....g.g.g
ggggg....ggggg
ggggg.gg.ggggg
gggggggggggggg
gggggG..Gggggg
GGGGG....GGGGG
wwww......wwww
WWWW......WWWW
"
);
