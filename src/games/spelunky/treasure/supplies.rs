//! Bombs and ropes for the stock, which the player takes as he passes.

use crate::games::spelunky::items::item::{HEAVY, ITEM};
use crate::games::spelunky::prelude::*;

pub static BOMB_BAG: Spec = Spec {
    name: "bomb-bag",
    label: "Bomb Bag",
    palette: Some((Group::Treasure, 17)),
    letter: Some('.'),
    numbers: &[Supply.is(3.0)],
    body: [-6, -2, 5, 5],
    place_in_cell: (8, 10),
    shapes: &[Shape::new(Pose::Only, &[[-6, -6, 5, 5]])],
    lifted: Some(take),
    art: ART,
    ..ITEM
};

pub static BOMB_BOX: Spec = Spec {
    name: "bomb-box",
    label: "Bomb Box",
    palette: Some((Group::Treasure, 18)),
    letter: Some(':'),
    numbers: &[Supply.is(12.0)],
    body: [-6, -2, 5, 7],
    place_in_cell: (8, 8),
    shapes: &[Shape::new(Pose::Only, &[[-7, -3, 6, 7]])],
    lifted: Some(take),
    art: ART.frame(1),
    ..HEAVY
};

pub static ROPE_PILE: Spec = Spec {
    name: "rope-pile",
    label: "Rope Pile",
    palette: Some((Group::Treasure, 19)),
    letter: Some('R'),
    numbers: &[Supply.is(3.0)],
    body: [-6, -5, 5, 4],
    place_in_cell: (8, 11),
    shapes: &[Shape::new(Pose::Only, &[[-6, -4, 5, 4]])],
    lifted: Some(take),
    art: ART.frame(2),
    ..ITEM
};

/// One of each kind.
pub fn take_all(game: &mut Tick, reach: Area) {
    for kind in [Kind::BombBag, Kind::BombBox, Kind::RopePile] {
        if let Some(slot) = game.first_reached(kind.into(), reach, Id::PLAYER)
            && let supply = &game.objects[slot]
            && !supply.is_held
            && !supply.senses_block(game.tiles, 0, 0)
        {
            game.with(slot, take);
        }
    }
}

fn take(game: &mut Tick, supply: &mut Object) {
    let (count, are_ropes) = (game.numbers.whole(supply, Supply), supply.kind == Kind::RopePile);
    *game.stock.supply_of(if are_ropes { Kind::RopeEnd } else { Kind::Bomb }) += count;
    game.log.tell(supply, Feat::Supplied { count, of: if are_ropes { "ropes" } else { "bombs" } });
    game.destroy(supply);
    game.play(Sound::Lift);
}

const ART: Sheet = sheet!(
    "
...hh.hh.hh... ..h...h...h... ..............
.....nnnn..... .EEE.EEE.EEE.. ..............
....rrrrrr.... .wEE.wEE.wEE.. ...hhhhhhhh...
...hhhhhhhh... rrrrrrrrrrrrrr ..hnnnnnnnnh..
..hhhhkkhhhh.. rRRRRRRRRRRRRr ..hhhhhhhhhh..
.hhhhkkkkhhhh. rRwwwwkkwwwwRr .hnNnNnnNnNnh.
.hhhkkkkkkhhh. rRwwwkkkkwwwRr .hhhhhhhhhhhh.
.hhhkkkkkkhhh. rRwwwkkkkwwwRr .nNnNnNNnNnNn.
.nhhhkkkkhhhn. rRRRRRRRRRRRRr hhhhhhhhhhhhhh
..nnnnnnnnnn.. rrrrrrrrrrrrrr nNnNnNnnNnNnNn
"
);
