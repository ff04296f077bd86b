//! The Jar, which may hold treasure or a Snake.

use super::fragile::{self, FRAGILE, Limits};
use crate::games::spelunky::causes::{Find, Smash};
use crate::games::spelunky::prelude::*;

/// What it tries in turn, each one time in so many. A Snake comes last.
const FINDS: [(Find, u32); 6] = [
    (Find::GoldChunk, 3),
    (Find::GoldNugget, 6),
    (Find::BigEmerald, 12),
    (Find::BigSapphire, 12),
    (Find::BigRuby, 12),
    (Find::Spider, 6),
];
const SNAKE_ODDS: u32 = 12;

pub static SPEC: Spec = Spec {
    name: "jar",
    label: "Jar",
    aliases: &["pot"],
    palette: Some((Group::Items, 4)),
    letter: Some('j'),
    numbers: &[
        ThrowSpeed.is(8.0, "jar-throw-speed", "Jar's throwing speed"),
        ThrowRise.is(3.0, "jar-throw-rise", "Jar's rise when thrown"),
        Gravity.is(0.6, "jar-gravity", "Jar's gravity"),
        HitSpeed.is(2.0, "jar-hit-speed", "Jar's hitting speed"),
        Damage.is(1.0, "jar-damage", "Jar's damage"),
        BreakSpeed.is(3.0, "jar-break-speed", "Jar's breaking speed"),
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
    if whip.kind == Kind::Lash {
        smash(game, jar, Smash::Whip);
        // QUIRK(a_whipped_jar_is_searched_twice): the whip tries the list of contents, and so
        // does the breaking. No recording shows it: every recorded Jar is empty.
        spill(game, jar, Smash::Whip);
    }
}

fn smash(game: &mut Tick, jar: &mut Object, cause: Smash) {
    fragile::smash(game, jar, cause);
    spill(game, jar, cause);
}

fn spill(game: &mut Tick, jar: &Object, cause: Smash) {
    if let Some((find, odds)) = FINDS.into_iter().find(|&(_, odds)| game.chance.one_in(odds)) {
        game.log.tell(jar, Change::HeldFind { find, odds });
        game.effects.lost_finds += 1;
        game.scatter(Debris::Treasure, jar.middle());
    } else if game.chance.one_in(SNAKE_ODDS) {
        let away = if let Smash::Wall { away } = cause { away * 8 } else { 0 };
        let snake = game.spawn(Kind::Snake, (jar.x - 8 + away, jar.y - 8));
        game.log.tell(&snake, Change::CameFromJar { odds: SNAKE_ODDS });
    } else {
        game.log.tell(jar, Refusal::EmptyJar);
    }
}

const ART: Sheet = Sheet::of(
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
",
);
