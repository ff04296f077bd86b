//! Gold, which can be collected at once.

use super::{SMALL, TREASURE};
use crate::games::spelunky::prelude::*;

pub static CHUNK: Spec = Spec {
    name: "gold-chunk",
    label: "Gold Chunk",
    palette: Some((Group::Treasure, 1)),
    numbers: &[Worth.is(100.0)],
    art: CHUNK_ART,
    ..SMALL
};

pub static NUGGET: Spec = Spec {
    name: "gold-nugget",
    label: "Gold Nugget",
    palette: Some((Group::Treasure, 2)),
    numbers: &[Worth.is(500.0)],
    art: NUGGET_ART,
    ..TREASURE
};

pub static BAR: Spec = Spec {
    name: "gold-bar",
    label: "Gold Bar",
    palette: Some((Group::Treasure, 3)),
    letter: Some('$'),
    numbers: &[Worth.is(500.0)],
    shapes: &[Shape::new(Pose::Only, &[[-4, -1, 3, 3]])],
    art: BAR_ART,
    ..TREASURE
};

pub static BARS: Spec = Spec {
    name: "gold-bars",
    label: "Gold Bars",
    palette: Some((Group::Treasure, 4)),
    letter: Some('*'),
    numbers: &[Worth.is(1000.0)],
    body: [-7, -8, 6, 7],
    place_in_cell: (8, 8),
    shapes: &[Shape::new(Pose::Only, &[[-8, -2, 7, 7]])],
    art: BARS_ART,
    radius: 8,
    ..TREASURE
};

const CHUNK_ART: Sheet = sheet!(
    "
.yy.
ywyy
yyyo
.oo.
"
);

const NUGGET_ART: Sheet = sheet!(
    "
..yyy...
.ywwyy.y
yywyyyyy
yyyyyoyo
yyoyyyoo
.oooooo.
"
);

const BAR_ART: Sheet = sheet!(
    "
.wwwwww.
.yyyyyo.
yyyyyyyo
oooooooo
"
);

const BARS_ART: Sheet = sheet!(
    "
.....wwwww.....
.....yyyyo.....
....yyyyyyo....
....ooooooo....
.wwwww...wwwww.
.yyyyo...yyyyo.
yyyyyyo.yyyyyyo
ooooooo.ooooooo
"
);
