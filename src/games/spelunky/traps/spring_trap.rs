//! The spring trap, which throws whatever stands on it straight up.

use crate::games::spelunky::prelude::*;
use crate::games::spelunky::terrain::{WHOLE_CELL, solids};

pub const FLIERS: Kinds = enum_set!(Kind::Bat | Kind::Ufo);
/// The monsters that count as facing left.
const FACELESS: Kinds = enum_set!(
    Kind::Piranha
        | Kind::DeadFish
        | Kind::Megamouth
        | Kind::Spider
        | Kind::HangingSpider
        | Kind::GiantSpider
        | Kind::HangingGiantSpider
        | Kind::AlienLord
);
const SPRING: Terrain = Terrain::of(Tile::SpringTrap);
/// A cell's variant is the frames that it has left to show. At 0 it is set.
const FRAMES: u8 = 9;
const WAIT: u8 = 10;
const RANGE: f64 = 6.0;

pub const TILE: TileSpec = TileSpec {
    label: "Spring Trap",
    aliases: &["spring"],
    group: Group::Traps,
    letters: "_",
    numbers: &[
        FlingSpeed.is(16.0),
        ShotSpeed.is(8.0).called(&["spring-trap-thing-speed", "Spring Trap's speed for things"]),
    ],
    boxes: &[[0, 12, 15, 15], WHOLE_CELL],
    draw: |brush, cell| {
        let is_up = (3..FRAMES).contains(&brush.tiles.square(cell).variant) || brush.is_icon();
        brush.turned_tile(ART.frame(is_up.into()).into(), cell);
    },
    color: b'r',
    ..TileSpec::PLAIN
};

pub fn turns(game: &mut Tick) {
    game.each_cell(SPRING, &|game, trap| {
        if game.view.is_around(trap.at(0, 0), 16, 0) {
            let wait = &mut game.tiles.square_mut(trap).count;
            *wait = wait.saturating_sub(1);
        }
        if solids::is_undermined(game, trap, 16, 0) {
            game.log.tell_of_tile(trap, Tile::SpringTrap, Mechanism::Undermined);
            game.tiles.clear(trap, Tile::SpringTrap);
        }
    });
}

pub fn animate(game: &mut Tick) {
    game.each_cell(SPRING, &|game, trap| {
        let frames = &mut game.tiles.square_mut(trap).variant;
        *frames = frames.saturating_sub(1);
    });
}

/// Tells whether it was ready, and the middle of what touches it near enough to its own.
fn spring(game: &mut Tick, trap: &Part, middle: Real) -> bool {
    let square = game.tiles.square_mut(trap.cell());
    let springs =
        square.variant == 0 && square.count == 0 && (middle - trap.middle().0).abs() < RANGE;
    if springs {
        (square.variant, square.count) = (FRAMES, WAIT);
        game.play(Sound::Spring);
    }
    springs
}

pub fn throw_player(game: &mut Tick, trap: &Part) {
    if game.player.is_grounded() && !game.player.is_exiting && spring(game, trap, game.player.x) {
        let speed = Real(game.numbers.of_tile(Tile::SpringTrap, FlingSpeed));
        (game.player.y, game.player.vy) = (game.player.y - 16, -speed);
        game.log.tell_of_player(Mechanism::Sprung { rise: 16, speed });
    }
}

pub fn throw(game: &mut Tick, thing: &mut Object, trap: &Part) {
    let is_item = thing.kind.is(ITEMS);
    let (middle, rise) = if is_item { (thing.x, 24) } else { (thing.x + 8, 16) };
    if is_item && (thing.is_held || thing.state == State::Exit) || !spring(game, trap, middle) {
        return;
    }
    let speed = Real(game.numbers.of_tile(Tile::SpringTrap, ShotSpeed));
    (thing.y, thing.vy) = (thing.y - rise, -speed);
    if !is_item || thing.kind == Kind::Damsel {
        thing.vx = thing.vx + if thing.kind.is(FACELESS) { -1 } else { thing.facing.sign() };
    }
    game.log.tell(thing, Mechanism::Sprung { rise, speed });
}

/// He does not land hard there.
pub fn is_under_player(game: &Tick) -> bool {
    game.tiles.reaches(SPRING, game.player.area(8))
}

/// Set, and sprung.
const ART: Sheet = sheet!(
    "
................ ................
................ ................
................ ................
................ ................
................ .rrrrrrrrrrrrrr.
................ .RRRRRRRRRRRRRR.
................ .....eeeeww.....
................ .........eww....
................ .....eeeeww.....
................ ....Eee.........
................ .....Eeeeww.....
................ .........eww....
.rrrrrrrrrrrrrr. .....eeeeww.....
.RRRRRRRRRRRRRR. ....Eee.........
....ewewwewe.... .....Eeeeww.....
..EEEEEEEEEEEE.. ..EEEEEEEEEEEE..
"
);
