//! What each of a level's letters makes. The letters themselves are in the specs.

use super::level::{Level, NOTHING};
use crate::games::spelunky::order::KINDS;
use crate::games::spelunky::physics::tiles::Square;
use crate::games::spelunky::prelude::*;
use crate::games::spelunky::terrain::tree::SHED_BRANCH;
use crate::geometry::Point;
use crate::scene::Thing;

pub const ENTRANCE: char = '@';
pub const EXIT: char = 'X';
pub const WATER: char = 'w';
pub const PIRANHA: char = 'p';
pub const MEGAMOUTH: char = '{';
pub const SIGN: char = 'I';
pub const BRANCH: char = 'q';
/// A heap of bones, with a Skull to the right of its middle.
pub const BONES: char = 'k';

pub fn skull_of_heap() -> Thing {
    let mut skull = Thing::new(Kind::Skull.name());
    skull.fields.set("dx", 4);
    skull
}

/// The thing or the terrain, with or without a Megamouth's water in its cell.
pub fn thing_for(letter: char, is_flooded: bool) -> Option<Thing> {
    if let Some(kind) = KINDS.iter().find(|kind| kind.spec().letter == Some(letter)) {
        let mut thing = Thing::new(kind.name());
        if is_flooded || letter == PIRANHA {
            thing.fields.set("under", Tile::Water as u8);
        }
        return Some(thing);
    }
    let (tile, variant) =
        Tile::ALL.iter().find_map(|&tile| Some((tile, tile.spec().letters.find(letter)?)))?;
    if is_flooded && matches!(tile, Tile::Empty | Tile::Water) {
        return Some(Thing::new(Tile::Water.name()));
    }
    let mut thing = Thing::new(tile.name());
    if let Some(field) =
        tile.spec().variant_field.filter(|_| variant > 0 || tile == Tile::ArrowTrap)
    {
        thing.fields.set(field, variant as u8);
    }
    if is_flooded {
        thing.fields.set("flooded", true);
    }
    Some(thing)
}

pub fn is_known(letter: char) -> bool {
    thing_for(letter, false).is_some()
}

pub fn letter_of(tiles: &Tiles, cell: Cell) -> char {
    let Square { tile, variant, .. } = *tiles.square(cell);
    let is_under_leaves = tiles.tile(cell.beside(0, -1)) == Tile::Leaves;
    if matches!(tile, Tile::Empty | Tile::Water) && variant == SHED_BRANCH && is_under_leaves {
        return BRANCH;
    }
    tile.spec().letters.chars().take(usize::from(variant) + 1).last().unwrap_or(NOTHING)
}

pub fn is_block(letter: char) -> bool {
    Tile::Block.spec().letters.contains(letter)
}

/// All that the rows of a level make, in the order that the game makes it.
pub fn things_of_rows(rows: &[String]) -> Vec<(Point, Thing)> {
    let mut level = Level::default();
    for (cells, row) in level.rows.iter_mut().zip(rows) {
        cells.iter_mut().zip(row.chars()).for_each(|(cell, letter)| *cell = letter);
    }
    let things_at = |cell| {
        let (letter, is_flooded) = level.makings_at(cell);
        let thing = thing_for(letter, is_flooded).filter(|_| letter != NOTHING || is_flooded);
        thing.into_iter().chain((letter == BONES).then(skull_of_heap)).map(move |it| (cell, it))
    };
    super::ROOM.bounds().points().flat_map(things_at).collect()
}

impl Level {
    /// The cell's letter, if the game knows it, and whether a Megamouth floods the cell.
    pub(super) fn makings_at(&self, cell: Point) -> (char, bool) {
        let letter = Some(self.at(cell)).filter(|&letter| is_known(letter));
        (letter.unwrap_or(NOTHING), self.ground_at(cell) == WATER)
    }
}
