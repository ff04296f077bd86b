//! The crate, which holds one item.

use crate::games::spelunky::items::item::HEAVY;
use crate::games::spelunky::prelude::*;

/// What it tries in turn, each one time in so many. Failing all, it holds a bomb bag.
#[rustfmt::skip]
const FINDS: &[(Kind, u16)] = &[
    (Kind::Jetpack, 500), (Kind::Cape, 200), (Kind::Shotgun, 100), (Kind::Mattock, 100),
    (Kind::Teleporter, 100), (Kind::Gloves, 90), (Kind::Spectacles, 90), (Kind::WebCannon, 80),
    (Kind::Pistol, 80), (Kind::Mitt, 80), (Kind::Paste, 60), (Kind::SpringShoes, 60),
    (Kind::SpikeShoes, 60), (Kind::Machete, 60), (Kind::BombBox, 40), (Kind::Bow, 40),
    (Kind::Compass, 20), (Kind::Parachute, 10), (Kind::RopePile, 2),
];

pub static SPEC: Spec = Spec {
    name: "crate",
    label: "Crate",
    palette: Some((Group::Treasure, 16)),
    letter: Some('C'),
    body: [-6, 0, 5, 7],
    place_in_cell: (8, 8),
    shapes: &[Shape::new(Pose::Only, &[[-5, -2, 6, 7]])],
    art: ART,
    debris: Debris::Shards,
    ..HEAVY
};

/// Tells whether the player opened one.
pub fn open(game: &mut Tick) -> bool {
    let Some(slot) = super::within_reach(game, Kind::Crate) else { return false };
    game.with(slot, |game, opened| {
        game.log.tell(opened, Feat::Opened);
        game.use_up(opened);
        game.scatter(Debris::Shards, opened.middle());
        game.play(Sound::Break);
        let find = game.first_lucky(FINDS);
        let item = game.spawn(find.map_or(Kind::BombBag, |(kind, _)| kind), opened.middle());
        let holder = opened.kind;
        game.log.tell(
            &item,
            find.map_or(Feat::CameFrom(holder), |(_, odds)| Feat::WasIn { holder, odds }),
        );
    });
    true
}

const ART: Sheet = sheet!(
    "
ehhhhhhhhhhe
hNNNNNNNNNNh
hNhnnnnnnhNh
hNnhnnnnhnNh
hNnnhhhhnnNh
hNnnhhhhnnNh
hNnhnnnnhnNh
hNhnnnnnnhNh
hNNNNNNNNNNh
ehhhhhhhhhhe
"
);
