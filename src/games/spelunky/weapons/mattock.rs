//! The mattock, which digs until it breaks, the two parts of its swing, and its broken head.

use super::SWUNG;
use crate::games::spelunky::items::item::ITEM;
use crate::games::spelunky::player::whip::{self, BACK_PART, PART};
use crate::games::spelunky::prelude::*;
use crate::games::spelunky::terrain::solids;
use crate::games::spelunky::traps::spikes;

const JUMP_WAIT: i32 = 20;
/// With no wall ahead, it digs so far down.
const FLOOR_DEPTH: i32 = 9;

pub static SPEC: Spec = Spec {
    name: "mattock",
    label: "Mattock",
    aliases: &["pickaxe"],
    palette: Some((Group::Weapons, 2)),
    letter: Some('('),
    numbers: &[
        WhipDamage.is(2.0).called(&["mattock-damage", "Mattock's damage"]),
        Odds.is(20.0).called(&["mattock-break-odds", "Rarity of a Mattock's breaking"]),
    ],
    body: [-4, -6, 3, 5],
    place_in_cell: (8, 10),
    shapes: &[Shape::new(Pose::Only, &[[-7, -6, 6, 5]])],
    wielded: Some(|game| {
        if !game.player.is_whipping && game.player.is_grounded() {
            whip::start_swing(game, Kind::MattockFront, 0.2);
            game.player.jump_wait = JUMP_WAIT;
        }
    }),
    art: ART,
    ..SWUNG
};

pub static FRONT: Spec = Spec {
    name: "mattock-front",
    label: "mattock's head",
    shapes: &[Shape::new(Pose::Only, &[[-8, -6, 7, 7]; FRONT_OUTLINES.len()])],
    outline: |head| FRONT_OUTLINES.get(head.frame_index()),
    animation_rate: 0.5,
    finish_pose: Some(dig),
    draw: |brush, head| {
        let (x, y) = head.pixel();
        brush.sprite(
            ART.facing(head.facing),
            x - 4 * head.facing.sign(),
            y + head.frame_index() as i32,
        );
    },
    ..PART
};

pub static BACK: Spec = Spec {
    name: "mattock-back",
    label: "backswing",
    outline: |_| Some(&BACK_OUTLINE),
    ..BACK_PART
};

pub static HEAD: Spec = Spec {
    name: "mattock-head",
    label: "Mattock Head",
    palette: Some((Group::Weapons, 9)),
    is_keepable: true,
    body: [-6, -4, 5, 3],
    shapes: &[Shape::new(Pose::Only, &[[-6, -2, 5, 3]])],
    art: HEAD_ART,
    ..ITEM
};

fn dig(game: &mut Tick, head: &mut Object) {
    game.destroy(head);
    let depth = [0, FLOOR_DEPTH].into_iter().find(|&depth| head.senses_block(game.tiles, 0, depth));
    let solid =
        depth.and_then(|depth| game.tiles.first_touched(Terrain::BLOCK, &head.shifted(0, depth)));
    if !solid.is_some_and(|solid| solids::dig(game, &solid, Kind::Mattock)) {
        return;
    }
    spikes::remove_unsupported(game);
    game.play(Sound::Break);
    let odds = game.numbers.of_kind(Kind::Mattock, Odds) as u32;
    if game.chance.one_in(odds) {
        if let Some(slot) = game.held() {
            game.log.tell(&game.objects[slot], Feat::Snapped { odds });
            game.with(slot, Tick::use_up);
        }
        game.emit(Kind::Mattock, Kind::MattockHead, head.middle(), 0.0, -2.0);
    }
}

#[rustfmt::skip]
const BACK_OUTLINE: Outline = Outline { first_row: -8, rows: &[
    [1, 3], [0, 2], [-1, 2], [-1, 2], [-2, 4], [-3, 7], [-3, 7], [-2, 7], [-2, 7], [-2, 1], [-1, 2],
    [0, 2],
] };

#[rustfmt::skip]
const LOWERED: &[[i8; 2]] = &[
    [-3, -1], [-2, 0], [-2, 1], [-8, 1], [-8, 1], [-8, 2], [-8, 2], [-5, 1], [-3, 0], [-3, 0],
    [-4, -1], [-4, -2],
];

#[rustfmt::skip]
const FRONT_OUTLINES: [Outline; 3] = [
    Outline { first_row: -6, rows: &[
        [-3, -1], [-3, 0], [-2, 1], [-2, 1], [-8, 1], [-8, 2], [-8, 2], [-8, 1], [-2, 1], [-2, 1],
        [-3, 0], [-3, -1],
    ] },
    Outline { first_row: -5, rows: LOWERED },
    Outline { first_row: -4, rows: LOWERED },
];

const ART: Sheet = sheet!(
    "
........w....
.........we..
..........we.
..........we.
hhhhhhhhhhEeE
nnnnnnnnnnEeE
..........we.
..........we.
.........we..
........w....
"
);

const HEAD_ART: Sheet = sheet!(
    "
...wwwwww...
.weeeEEeeew.
we...nn...ew
w..........w
"
);
