//! A heap of bones: scenery that falls.

use crate::games::spelunky::prelude::*;

pub static SPEC: Spec = Spec {
    name: "bones",
    label: "Bones",
    palette: Some((Group::Items, 6)),
    letter: Some('k'),
    numbers: &[Gravity.is(0.2)],
    inset: 8,
    place_in_cell: (0, 0),
    shapes: &[Shape::new(Pose::Only, &[[0, 0, 15, 15]])],
    turn: Some(turn),
    layer: Layer::Scenery,
    draw,
    ..Spec::INERT
};

/// It moves by fractions of a pixel, and its speed is never reset.
fn turn(game: &mut Tick, bones: &mut Object) {
    if !game.tiles.block_at(bones.x + 8, bones.y + 16) {
        bones.y = bones.y + bones.vy;
        bones.vy = bones.vy + game.numbers.of(bones, Gravity);
    }
    if game.tiles.block_at(bones.x + 8, bones.y + 15) {
        bones.y -= 1;
    }
}

fn draw(brush: &mut Brush, bones: &Object) {
    let (x, y) = bones.pixel();
    brush.sprite(ART, x, y + 4);
}

const ART: Sheet = sheet!(
    "
.w.........w.
ww.........ww
..ww.....ww..
....ww.ww....
......w......
....ww.WW....
wwww.....WWWW
.w.........W.
"
);
