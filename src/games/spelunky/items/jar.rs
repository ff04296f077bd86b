//! The Jar, which may hold treasure, a Spider or a Snake.

use super::fragile::{self, FRAGILE, Limits};
use crate::games::spelunky::causes::Smash;
use crate::games::spelunky::player::whip::FRONT_PARTS;
use crate::games::spelunky::prelude::*;

/// What it tries in turn, each one time in so many.
const FINDS: &[(Kind, u16)] = &[
    (Kind::GoldChunk, 3),
    (Kind::GoldNugget, 6),
    (Kind::BigEmerald, 12),
    (Kind::BigSapphire, 12),
    (Kind::BigRuby, 12),
    (Kind::Spider, 6),
    (Kind::Snake, 12),
];

pub static SPEC: Spec = Spec {
    name: "jar",
    label: "Jar",
    aliases: &["pot"],
    palette: Some((Group::Items, 4)),
    letter: Some('j'),
    numbers: &[
        ThrowSpeed.is(8.0),
        ThrowRise.is(3.0),
        Gravity.is(0.6),
        HitSpeed.is(2.0),
        Damage.is(1.0),
        BreakSpeed.is(3.0),
    ],
    body: [-4, -6, 3, 5],
    place_in_cell: (8, 10),
    shapes: &[Shape::new(Pose::Only, &[[-5, -3, 4, 5]])],
    turn: Some(turn),
    whipped: Some(be_whipped),
    blasted: Some(|game, _, jar| smash(game, jar, Smash::Blast)),
    art: ART,
    radius: 6,
    debris: Debris::Shards,
    ..FRAGILE
};

fn turn(game: &mut Tick, jar: &mut Object) {
    let speed = game.numbers.of(jar, BreakSpeed);
    let limits = Limits { wall: speed, ceiling: speed, floor: speed, breaks_in_blocks: true };
    if let Some(cause) = fragile::turn(game, jar, limits) {
        smash(game, jar, cause);
    }
}

fn be_whipped(game: &mut Tick, whip: &mut Object, jar: &mut Object) {
    if whip.kind.is(FRONT_PARTS) {
        smash(game, jar, Smash::Whip);
        // QUIRK(a_whipped_jar_is_searched_twice): the whip tries the list of contents, and so
        // does the breaking. Evidence: the recording things/jar-contents.
        spill(game, jar, Smash::Whip);
    }
}

pub fn smash(game: &mut Tick, jar: &mut Object, cause: Smash) {
    fragile::smash(game, jar, cause);
    spill(game, jar, cause);
}

fn spill(game: &mut Tick, jar: &Object, cause: Smash) {
    let Some((find, odds)) = game.first_lucky(FINDS) else {
        return game.log.tell(jar, Refusal::EmptyJar);
    };
    let away = match cause {
        Smash::Wall { away } if find == Kind::Snake => away * 8,
        _ => 0,
    };
    let inset = find.spec().inset;
    let found = game.spawn(find, jar.at(away - inset, -inset));
    game.log.tell(jar, Change::HeldFind { find, odds });
    game.log.tell(&found, Feat::WasIn { holder: jar.kind, odds });
}

const ART: Sheet = sheet!(
    "
..hhhhhh..
...nNNn...
...hnnn...
..hhnnnn..
.hwhnnnnN.
.tttTtTTT.
.hyhnynyN.
.tttTtTTT.
.hhnnnnNN.
..nnnnNN..
...NNNN...
"
);
