//! Spikes, which kill what falls on them, and nothing else.

use crate::catalogue::{Field, Kind as Of};
use crate::games::spelunky::player::harm;
use crate::games::spelunky::prelude::*;
use crate::games::spelunky::terrain::FLOODED;

const SPIKES: Terrain = Terrain::of(Tile::Spikes);
const BLOODY: u8 = 1;
/// A monster or the Damsel must fall faster than this.
const DEADLY_SPEED: f64 = 2.0;
const SINKING: f64 = 0.2;
const BLOODLESS: Kinds = enum_set!(Kind::Skeleton | Kind::Vampire | Kind::TombLord);

pub const TILE: TileSpec = TileSpec {
    label: "Spikes",
    group: Group::Traps,
    fields: &[Field::new("bloody", "Bloody", Of::Switch), FLOODED],
    variant_field: Some("bloody"),
    letters: "^",
    numbers: &[PlayerDamage.is(99.0).up_to(99.0), SafeFall.is(4.0)],
    boxes: &[[0, 3, 15, 15], [0, 4, 15, 15]],
    draw: |brush, cell| brush.tile(ART.frame(brush.tiles.square(cell).variant.into()), cell),
    color: b'W',
    ..TileSpec::PLAIN
};

fn stain(game: &mut Tick, victim: &Figure) {
    if let Some(spikes) = game.tiles.first_touched(SPIKES, victim) {
        game.tiles.square_mut(spikes.cell()).variant = BLOODY;
    }
}

pub fn catch_player(game: &mut Tick) {
    let is_reached = |game: &Tick| {
        game.tiles.reaches(SPIKES, Area::at(game.player.x, game.player.y, [-4, -4, 4, 8]))
    };
    if game.player.is_dead && is_reached(game) && !game.player.senses_block(game.tiles, 0, 9) {
        game.player.y += 0.05;
    }
    if game.player.vy <= 0.0 || !is_reached(game) {
        return;
    }
    let [safe, lost] =
        [SafeFall, PlayerDamage].map(|it| game.numbers.of_tile(Tile::Spikes, it) as i32);
    let steps = game.player.fall_count;
    if steps <= safe && !game.player.is_stunned {
        return game.log.tell_of_player(Refusal::ShortFallOnSpikes { steps, safe });
    }
    if !game.player.is_dead {
        harm::hurt(game, lost);
        game.player.stop();
        game.log.tell_of_player(Hurt::Impaled { steps, safe, lost });
    }
    let player = **game.player;
    stain(game, &player);
}

/// Tells whether they have caught a monster or the Damsel, whose feet are at this point.
#[inline]
pub fn catch(game: &mut Tick, victim: &mut Object, across: i32, down: i32) -> bool {
    let is_caught = victim.vy > DEADLY_SPEED && victim.senses(game.tiles, SPIKES, across, down);
    if is_caught {
        impale(game, victim, across, down);
    }
    is_caught
}

fn impale(game: &mut Tick, victim: &mut Object, across: i32, down: i32) {
    if !victim.kind.is(BLOODLESS) {
        stain(game, &victim.shifted(across, down.min(14)));
    }
    if victim.hp > 0 {
        game.log.tell(victim, Mechanism::Impaled { speed: victim.vy });
        game.wound(victim, victim.hp);
        if victim.is_sturdy() {
            victim.state = State::Dead;
        }
    }
    victim.launch(0.0, SINKING);
    victim.medium = Medium::Lava;
}

/// With the solid that they stand on.
pub fn remove_at(game: &mut Tick, (x, y): (Real, Real)) {
    if let Some(spikes) = game.tiles.holding(SPIKES, x, y) {
        remove(game, spikes.cell());
    }
}

pub fn remove_unsupported(game: &mut Tick) {
    // QUIRK(one_blast_fells_all_floating_spikes): the test is of every spike in the room, and not
    // only of those near the blast. Evidence: the recording things/spikes-removed.
    game.each_cell(SPIKES, &|game, cell| {
        game.count_work(1);
        let (x, y) = cell.beside(0, 1).at(0, 0);
        if !game.tiles.block_at(x, y) {
            remove(game, cell);
        }
    });
}

fn remove(game: &mut Tick, cell: Cell) {
    game.log.tell_of_tile(cell, Tile::Spikes, Mechanism::SpikesFell);
    game.tiles.clear(cell, Tile::Spikes);
    game.scatter(Debris::Chips, cell.middle());
}

/// Clean, and bloody.
const ART: Sheet = sheet!(
    "
................ ................
................ ................
................ ................
.......w........ .......r........
..w....w....w... ..r....r....r...
..w....w....w... ..r....r....r...
..w...wwW...w... ..r...rrR...r...
.wwW..wwW..wwW.. .rrR..rrR..rrR..
.wwW..wwW..wwW.. .rwR..rwR..rrW..
.wwW..wwW..wwW.. .rwW..wwR..wrW..
.wwW.wwwWE.wwW.. .wwW.wwwRE.wrW..
wwwWEwwwWEwwwWE. wwwWEwwwWEwwwWE.
wwwWEwwwWEwwwWE. wwwWEwwwWEwwwWE.
wwwWEwwwWEwwwWE. wwwWEwwwWEwwwWE.
wwWWEwwWWEwwWWE. wwWWEwwWWEwwWWE.
EEEEEEEEEEEEEEEE ERREEEERREEEREEE
"
);
