//! The locked chest, which gives the Udjat eye for a key.

use crate::games::spelunky::items::item::HEAVY;
use crate::games::spelunky::prelude::*;

pub static SPEC: Spec = Spec {
    name: "locked-chest",
    label: "Locked Chest",
    palette: Some((Group::Treasure, 15)),
    body: [-6, -2, 5, 7],
    place_in_cell: (8, 8),
    shapes: &[Shape::new(Pose::Only, &[[-7, -2, 6, 7]])],
    art: ART,
    ..HEAVY
};

pub fn unlock(game: &mut Tick, chest: &mut Object, key: &mut Object) {
    if key.is_held {
        game.log.tell(chest, Feat::Unlocked);
        game.log.tell(key, Feat::UsedUp(chest.kind));
        game.use_up(key);
        game.shatter(chest);
        game.spill(chest.kind, Kind::UdjatEye, chest.middle(), -2.0);
        game.play(Sound::Coin);
    }
}

const ART: Sheet = sheet!(
    "
..yyyyyyyyyy..
.yrrrrrrrrrry.
yrrrrrrrrrrrry
yRRRRyyyyRRRRy
yyyyyykkyyyyyy
yrrryykkyyrrry
yrrryykkyyrrry
yrrrryyyyrrrry
yRRRRRRRRRRRRy
oooooooooooooo
"
);
