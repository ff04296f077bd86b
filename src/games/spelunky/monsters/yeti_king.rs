//! The Yeti King, whose roar shakes ice loose.

use super::giant::{self, ROARER, Ways};
use crate::games::spelunky::prelude::*;
use crate::games::spelunky::terrain::ice::ICE;
use crate::games::spelunky::terrain::thin_ice;

const SHAKING_ODDS: u32 = 60;
const SHAKING_RANGE: i8 = 96;

pub static SPEC: Spec = Spec {
    name: "yeti-king",
    label: "Yeti King",
    palette: Some((Group::Monsters, 26)),
    letter: Some('Y'),
    // His maul takes 2 in the main game, but none in a custom level.
    numbers: &[HitPoints.is(30.0), Damage.is(0.0), WalkSpeed.is(1.0), Reload.is(100.0)],
    shapes: SHAPES,
    turn: Some(|game, king| giant::turn(game, king, &Ways { leave, roar, stays_stunned: true })),
    art: ART,
    ..ROARER
};

fn leave(game: &mut Tick, king: &Object) {
    for _ in 0..4 {
        let find = game.first_lucky(&[(Kind::SpikeShoes, 12), (Kind::BigSapphire, 2)]);
        let rise = game.roll(1, 2);
        game.spill(
            king.kind,
            find.map_or(Kind::RopePile, |(kind, _)| kind),
            king.at(16, 16),
            -rise,
        );
    }
}

fn roar(game: &mut Tick, roarer: &Object) {
    // QUIRK(every_roar_shakes_the_oldest_kings_ice): the ice looks for a Yeti King, and not for
    // the one that roars. Evidence: the big monsters' rules.
    let mut kings = game.objects.of_kind(Kind::YetiKing).iter().map(|&slot| &game.objects[slot]);
    let king =
        **kings.find(|king| king.is_active()).filter(|king| king.id != roarer.id).unwrap_or(roarer);
    for cell in Cell::within(king.area(SHAKING_RANGE)) {
        let (x, y) = cell.at(0, 0);
        let is_in_range = (x + 8 - (king.x + 16)).abs() > 16.0
            && king.distance_to(x, y) < i32::from(SHAKING_RANGE);
        if is_in_range && game.tiles.has(ICE, x, y) && game.chance.one_in(SHAKING_ODDS) {
            game.log.tell_of_tile(cell, Tile::Ice, Deed::ShakenLoose { odds: SHAKING_ODDS });
            game.tiles.clear(cell, Tile::Ice);
            let block = game.spawn(Kind::IceBlock, (x, y));
            game.log.tell(&block, Deed::ShakenLoose { odds: SHAKING_ODDS });
        }
    }
    game.each(Kind::ThinIce, |_, ice| ice.strength -= thin_ice::WEAR);
}

#[rustfmt::skip]
const SHAPES: &[Shape] = &[
    Shape::new(Pose::StandLeft, &[[1, 0, 31, 31]]).sized(32, 32),
    Shape::new(Pose::StandRight, &[[0, 0, 30, 31]]).sized(32, 32),
    Shape::new(Pose::WalkLeft, &[
        [1, 0, 31, 31], [1, 0, 31, 31], [1, 2, 31, 31], [1, 1, 31, 31], [1, 0, 31, 31],
        [1, 0, 31, 31], [1, 2, 31, 31], [1, 1, 31, 31],
    ]).sized(32, 32),
    Shape::new(Pose::WalkRight, &[
        [0, 0, 30, 31], [0, 0, 30, 31], [0, 2, 30, 31], [0, 1, 30, 31], [0, 0, 30, 31],
        [0, 0, 30, 31], [0, 2, 30, 31], [0, 1, 30, 31],
    ]).sized(32, 32),
    Shape::new(Pose::TurnLeft, &[
        [0, 0, 30, 31], [1, 0, 30, 31], [1, 0, 30, 31], [1, 0, 30, 31], [1, 0, 31, 31],
    ]).sized(32, 32),
    Shape::new(Pose::TurnRight, &[
        [1, 0, 31, 31], [1, 0, 30, 31], [1, 0, 30, 31], [1, 0, 30, 31], [0, 0, 30, 31],
    ]).sized(32, 32),
    Shape::new(Pose::RoarLeft, &[[1, 0, 31, 31]; 13]).sized(32, 32),
    Shape::new(Pose::RoarRight, &[[0, 0, 30, 31]; 13]).sized(32, 32),
];

const ART: Sheet = sheet!(
    "
......y.y.y..... ................ bb....y.y.y...bb
......yyyyy..... ......y.y.y..... bb....yyyyy...bb
....wwwwwwww.... ......yyyyy..... ww..wwwwwwww..ww
...wwwwBBbBB.... ....wwwwwwww.... ww.wwwwBBbBB..ww
..iwwwbbrbbr.... ...wwwwBBbBB.... wwiwwwbbrbbr.iww
..iwwwbbbbbb.... ..iwwwbbrbbr.... iwwwwwbwkkwbiwwi
.iiwwwbwkkwbi... .iiwwwbbbbbbi... .iwwwwbkkkkbwwi.
iwwiwwwbbbbwwi.. iwwiwwbwkkwbwi.. ..iwwwbkRRkbwi..
iwwIwwwwwwwIww.. iwwIwwwbbbbIww.. ...IwwbwkkwbI...
iwwIwwiiiwwIww.. iwwIwwiiiwwIww.. ...IwwwbbbbwI...
iwwIwiiiiiwIww.. .iwwIiiiiiwIbb.. ...IwiiiiiwI....
.bbIwwiiiwwIbb.. ..bbIwiiiww.bb.. ...IwwiiiwwI....
.bb.iwwwwwi.bb.. ..bbiwwwwwi..... ....iwwwwwi.....
....iii.iii..... ...iii...iii.... ...iii...iii....
....iii.iii..... ..iii....iii.... ...iii...iii....
....bbbb.bbb.... ..bbb....bbbb... ...bbbb..bbbb...
"
);
