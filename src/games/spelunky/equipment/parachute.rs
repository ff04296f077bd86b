//! The parachute, which opens once, by itself, and its canopy.

use super::EQUIPMENT;
use crate::games::spelunky::prelude::*;

pub static SPEC: Spec = Spec {
    name: "parachute",
    label: "Parachute",
    palette: Some((Group::Equipment, 9)),
    letter: Some('`'),
    numbers: &[SafeFall.is(14.0).called(&["parachute-delay", "Fall before a Parachute opens"])],
    shapes: &[Shape::new(Pose::Only, &[[-6, -6, 6, 5]])],
    art: ART,
    ..EQUIPMENT
};

pub static CANOPY: Spec = Spec {
    name: "canopy",
    label: "Canopy",
    palette: Some((Group::Shots, 5)),
    inset: 8,
    place_in_cell: (0, 0),
    shapes: SHAPES,
    animation_rate: 1.0,
    turn: Some(|game, canopy| {
        if game.player.is_present {
            (canopy.x, canopy.y) = game.player.at(-8, -16);
        }
    }),
    finish_pose: Some(|_, canopy| canopy.take_pose(Pose::Open)),
    draw: |brush, canopy| {
        let ((x, y), is_opening) =
            (canopy.pixel(), canopy.pose() == Pose::Opening && !brush.is_icon());
        let fade = if is_opening { 3 - canopy.frame_index().min(3) as i32 } else { 0 };
        brush.sprite(Sprite { fade, ..SILK.into() }, x, y - 2);
    },
    ..Spec::INERT
};

pub fn is_open(game: &Tick) -> bool {
    game.objects.of_kind(Kind::Canopy).iter().any(|&slot| game.objects[slot].is_active())
}

/// For a player whose fall count has just gained.
pub fn open_if_due(game: &mut Tick) {
    let (player, steps) = (&*game.player, game.numbers.of_kind(Kind::Parachute, SafeFall) as i32);
    if player.fall_count > steps
        && game.stock.has(Kind::Parachute)
        && !player.is_stunned
        && !player.senses_block(game.tiles, 0, 32)
    {
        game.stock.unequip(Kind::Parachute);
        game.player.fall_count = 0;
        game.emit(Kind::Parachute, Kind::Canopy, game.player.at(-8, -16), 0.0, 0.0);
        game.log.tell_of_player(Feat::OpenedParachute { steps });
    }
}

pub fn discard(game: &mut Tick) {
    game.each(Kind::Canopy, |game, canopy| {
        game.log.tell(canopy, Feat::Discarded);
        game.destroy(canopy);
    });
}

pub fn tear(game: &mut Tick, canopy: &mut Object, item: &mut Object) {
    if item.vx > 0.0 || item.vy > 0.0 {
        game.log.tell(canopy, Mechanism::Broken { by: item.kind });
        game.destroy(canopy);
    }
}

#[rustfmt::skip]
const SHAPES: &[Shape] = &[
    Shape::new(Pose::Opening, &[
        [6, 11, 8, 15], [5, 10, 9, 14], [3, 5, 11, 15], [2, 0, 13, 15], [1, 0, 14, 15],
    ]),
    Shape::new(Pose::Open, &[[1, 0, 14, 15]]),
];

const ART: Sheet = sheet!(
    "
...rwwwwr...
.rrrwwwwrrr.
.GGGGGGGGGG.
GgggGggGgggG
GgNggggggNgG
GGNGGGGGGNGG
GgyggGGggygG
GgNggggggNgG
GgNggggggNgG
.GGGGGGGGGG.
"
);

pub const SILK: Sheet = sheet!(
    "
.....rwwwwr.....
...rrrwwwwrrr...
..rrrwwwwwwrrr..
.rrrrwwwwwwrrrr.
.RRRRWWWWWWRRRR.
.e...e....e...e.
..e..e....e..e..
...e..e..e..e...
....e.e..e.e....
.....e.ee.e.....
"
);
