//! The arrow trap, which fires once, at anything that has a speed in its beam.

use crate::catalogue::{Field, Kind as Of};
use crate::games::spelunky::fields::FACING;
use crate::games::spelunky::kind::TREASURE;
use crate::games::spelunky::order::Rank;
use crate::games::spelunky::physics::tiles::CELL;
use crate::games::spelunky::prelude::*;
use crate::games::spelunky::terrain::FLOODED;

/// What a trap's count says of it. At 0 it has yet to lay its beam.
const WATCHING: u8 = 1;
pub const FIRED: u8 = 2;

pub const TILE: TileSpec = TileSpec {
    label: "Arrow Trap",
    group: Group::Traps,
    fields: &[FACING, Field::new("fired", "Fired", Of::Switch), FLOODED],
    variant_field: Some("facing"),
    letters: "<>",
    numbers: &[
        ShotSpeed.is(8.0),
        Length.is(6.0).called(&["arrow-trap-range", "Arrow Trap's range"]),
    ],
    ranks: [Rank::LeftArrowTraps, Rank::RightArrowTraps],
    draw: |brush, cell| {
        let sheet = ART.frame((brush.tiles.square(cell).count == FIRED).into());
        brush.turned_tile(sheet.facing(facing(brush.tiles, cell)), cell);
    },
    color: b'e',
    ..TileSpec::PLAIN
};

/// One cell's length of a beam. Its anchor is its trap's position.
pub static BEAM: Spec = Spec {
    name: "beam",
    label: "beam",
    shapes: &[Shape::new(Pose::Only, &[[0, 1, 15, 14]])],
    meet_player: Some(|game, beam| {
        let player = &*game.player;
        if !player.is_still() || player.pose() == Pose::Flip && Real(player.frame) > 6.0 {
            fire(game, beam, Kind::Player);
        }
    }),
    ..Spec::INERT
};

fn facing(tiles: &Tiles, trap: Cell) -> Facing {
    Facing::left_if(tiles.square(trap).variant == 0)
}

pub fn lay_beams(game: &mut Tick) {
    for way in [Facing::Right, Facing::Left] {
        game.each_cell(Terrain::of(Tile::ArrowTrap), &|game, trap| {
            if game.tiles.square(trap).count == 0 && facing(game.tiles, trap) == way {
                lay_beam(game, trap, way);
            }
        });
    }
}

fn lay_beam(game: &mut Tick, trap: Cell, way: Facing) {
    game.tiles.square_mut(trap).count = WATCHING;
    // QUIRK(an_arrow_trap_sees_further_to_the_left): by one cell. Evidence: the traps' rules;
    // the recording things/arrow-trap-player has one of each.
    let range = game.numbers.of_tile(Tile::ArrowTrap, Length) as i32 - way.pick(0, 1);
    let is_clear = |&cells: &i32| {
        let (x, y) = trap.beside(cells * way.sign(), 0).at(0, CELL / 2);
        !game.tiles.has_block_in(Area::at(x, y, [0, 0, 15, 0]))
    };
    let clear = (1..=range).take_while(is_clear).count() as i32;
    let shift = -i32::from(way == Facing::Left && clear > 0);
    for cells in 1..=clear.max(1) {
        let mut beam = game.make(Kind::Beam, trap.beside(cells * way.sign(), 0).at(shift, 0));
        beam.anchor = trap.at(0, 0);
        game.add(beam);
    }
}

pub fn notice(game: &mut Tick, beam: &mut Object, thing: &mut Object) {
    if thing.kind.is(TREASURE) {
        thing.go_back();
    }
    if !thing.is_still() {
        fire(game, beam, thing.kind);
    }
}

fn fire(game: &mut Tick, beam: &mut Object, at: Kind) {
    beam.is_gone = true;
    for place in 0..game.objects.of_kind(Kind::Beam).len() {
        let slot = game.objects.of_kind(Kind::Beam)[place];
        let other = &mut game.objects[slot];
        other.is_gone |= other.anchor == beam.anchor;
    }
    let trap = Cell::holding(beam.anchor.0.round(), beam.anchor.1.round());
    if game.tiles.tile(trap) != Tile::ArrowTrap || game.tiles.square(trap).count != WATCHING {
        return;
    }
    game.tiles.square_mut(trap).count = FIRED;
    let way = facing(game.tiles, trap);
    let speed = way.by(game.numbers.of_tile(Tile::ArrowTrap, ShotSpeed));
    let arrow = game.toss(Kind::Arrow, trap.at(way.pick(-2, 18), 4), speed.0, 0.0);
    game.play(Sound::Shot);
    game.log.tell_of_tile(trap, Tile::ArrowTrap, Mechanism::Fired { at });
    game.log.tell(&arrow, Mechanism::ShotByTrap { at, speed: speed.abs() });
}

/// For a trap that is being destroyed.
pub fn drop_arrow(game: &mut Tick, trap: Cell) {
    if game.tiles.square(trap).count != FIRED {
        let arrow = game.spawn(Kind::Arrow, trap.middle());
        game.log.tell(&arrow, Mechanism::FellFromTrap);
    }
}

/// Loaded, and spent.
const ART: Sheet = sheet!(
    "
eeeeeeeeeeeeeeeE eeeeeeeeeeeeeeeE
eWWWWWWWWWWWWWeE eWWWWWWWWWWWWWeE
eWeeeeeeeEEEEEEE eWeeeeeeeEEEEEEE
eWeEEEeeeekrrkeE eWeEEEeeeekkkkeE
eWeEeeeeeekrrkeE eWeEeeeeeekkkkeE
eWeEeEeeeeeeeeeE eWeEeEeeeeeeeeeE
eWeEEEeeeeeeeeeE eWeEEEeeeeeeeeeE
eWeeeeeeEEEEEEEE eWeeeeeeEEEEEEEE
eWeeeeeEkwkwkwkw eWeeeeeEkwkwkwkw
eWeEEEeEkkkkkeek eWeEEEeEkkkkkkkk
eWeeeEeEkhhhhwww eWeeeEeEkkkkkkkk
eWeEeEeEkkkkkeek eWeEeEeEkkkkkkkk
eWeEEEeEkwkwkwkw eWeEEEeEkwkwkwkw
eWeeeeeeEEEEEEEE eWeeeeeeEEEEEEEE
eeeeeeeeeeeeeeeE eeeeeeeeeeeeeeeE
EEEEEEEEEEEEEEEE EEEEEEEEEEEEEEEE
"
);
