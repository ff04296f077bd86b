//! The chest, which holds gems or a lit Bomb.

use super::gems::{self, BIG_GEMS, SMALL_GEMS};
use crate::games::spelunky::fields::{HELD, VX, VY};
use crate::games::spelunky::items::bomb;
use crate::games::spelunky::items::item::{self, HEAVY};
use crate::games::spelunky::prelude::*;

const TRAP_FUSE: i32 = 40;

pub static SPEC: Spec = Spec {
    name: "chest",
    label: "Chest",
    palette: Some((Group::Treasure, 14)),
    fields: placed![states![Shut, Open], VX, VY, HELD],
    letter: Some('c'),
    recorded: &[Column::Speeds, Column::State, Column::Held],
    numbers: &[Odds.is(12.0).called(&["chest-bomb-odds", "Rarity of a Bomb in a Chest"])],
    body: [-6, 0, 5, 7],
    place_in_cell: (8, 8),
    shapes: &[Shape::new(Pose::Only, &[[-6, 0, 5, 7]]), Shape::new(Pose::Open, &[[-7, -1, 5, 7]])],
    start: |chest, _| chest.state = State::Shut,
    art: ART,
    draw: |brush, chest| item::draw(brush, chest, ART.frame((chest.state == State::Open).into())),
    ..HEAVY
};

/// Tells whether the player opened one.
pub fn open(game: &mut Tick) -> bool {
    let reached = super::within_reach(game, Kind::Chest);
    let Some(slot) = reached.filter(|&slot| game.objects[slot].state == State::Shut) else {
        return false;
    };
    let chest = &mut game.objects[slot];
    chest.enter(State::Open, Pose::Open);
    game.log.tell(chest, Feat::Opened);
    let (position, odds) = (chest.middle(), game.numbers.whole(chest, Odds) as u32);
    game.play(Sound::Lift);
    if game.chance.one_in(odds) {
        let bomb = game.spill(Kind::Chest, Kind::Bomb, position, -2.0);
        game.amend(&bomb, &|bomb| bomb::light_quick_fuse(bomb, TRAP_FUSE));
        game.log.tell(&bomb, Feat::WasIn { holder: Kind::Chest, odds });
    } else {
        let count = 3 + game.chance.die(2);
        gems::spill(game, Kind::Chest, &SMALL_GEMS, count, position);
        let count = game.chance.one_in(4).into();
        gems::spill(game, Kind::Chest, &BIG_GEMS, count, position);
    }
    true
}

/// Shut, and open.
const ART: Sheet = sheet!(
    "
............ .NyNNNNNNyN.
..ynnnnnny.. NdyddNNddydN
.nyhhhhhhyn. NdoddddddodN
nnynnnnnnynn .kkkkkkkkkk.
NNyNNyyNNyNN ykkkkkkkkkky
ddoddyyddodd nnynnyynnynn
nnynnkknnynn nnynnkknnynn
nnynnnnnnynn nnynnnnnnynn
NNoNNNNNNoNN NNoNNNNNNoNN
"
);
