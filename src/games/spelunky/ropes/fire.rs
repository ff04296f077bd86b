//! The fire that climbs a rope whose end hangs in lava.

use super::piece;
use crate::games::spelunky::prelude::*;

pub static SPEC: Spec = Spec {
    name: "fire",
    label: "Rope Fire",
    palette: Some((Group::Shots, 4)),
    never_sleeps: true,
    shapes: &[Shape::new(Pose::Only, &[[-4, -4, 3, 3]])],
    turn: Some(turn),
    layer: Layer::Small,
    art: ART,
    draw: |brush, fire| brush.creature(fire, ART.frame(brush.beat())),
    radius: 5,
    ..Spec::INERT
};

fn turn(game: &mut Tick, fire: &mut Object) {
    fire.y -= 1;
    let fuel = Area::at(fire.x, fire.y, [-1, -8, 1, 8]);
    let has_fuel = game.first_reached(Kind::RopePiece.into(), fuel, fire.id).is_some();
    if !has_fuel || game.tiles.block_at(fire.x, fire.y) {
        game.log.tell(fire, Feat::WentOut);
        game.destroy(fire);
    }
    if piece::holds(game.tiles, fire)
        && let Some(slot) = game.nearest_within(Kind::RopePiece.into(), fire.middle(), 16)
    {
        game.objects[slot].state = State::Lit;
    }
}

const ART: Sheet = sheet!(
    "
..r... ...r..
..or.. r.ro..
.roo.r .roor.
.oyyor royyo.
royyyo oyyyor
roywyo oywyor
.oyyo. .oyyo.
"
);
