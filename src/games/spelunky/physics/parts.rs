//! The parts of the terrain: cells, and the things that tests take for a block or a ladder.

use super::tiles::{CELL, Style};
use crate::games::spelunky::order::Rank;
use crate::games::spelunky::prelude::*;

/// Things are filed by cell, in a grid that wraps round.
const GRID_SIDE: i32 = 32;
/// Added to the id of a thing that is younger than every cell.
const AFTER_THE_CELLS: u32 = 1 << 31;

#[derive(Clone, Copy)]
pub struct Part {
    pub tile: Tile,
    pub area: Area,
    pub x: Real,
    pub y: Real,
    /// Where a rule takes the first of several, that is the lowest.
    pub age: u32,
    pub rank: Rank,
    /// Unless it is a cell.
    pub thing: Option<(Id, Kind)>,
}

/// Tells whether the search is over.
pub type Visit<'a> = &'a mut dyn FnMut(&Part) -> bool;

impl Part {
    fn of(object: &Object) -> Option<Self> {
        Some(Self {
            tile: object.spec().counts_as?,
            area: object.envelope(),
            x: object.x,
            y: object.y,
            age: object.home.unwrap_or(AFTER_THE_CELLS | object.id.0),
            rank: object.kind.rank(),
            thing: Some((object.id, object.kind)),
        })
    }

    pub fn cell(&self) -> Cell {
        Cell::holding(self.x.round(), self.y.round())
    }

    pub fn middle(&self) -> (Real, Real) {
        (self.x + CELL / 2, self.y + CELL / 2)
    }

    pub fn is_a(&self, kinds: Kinds) -> bool {
        self.thing.is_some_and(|(_, kind)| kind.is(kinds))
    }

    /// By its outline, if it has one.
    pub fn touches(&self, area: Area) -> bool {
        match self.thing {
            Some((_, kind @ Kind::FallingPlatform)) => {
                Figure::new(kind, self.x, self.y).touches_area(area)
            }
            _ => self.area.meets(area),
        }
    }

    pub fn is_touched_by(&self, figure: &Figure) -> bool {
        figure.hit_shape().any(|row| self.touches(row))
    }
}

/// Each is filed in every cell that it covers. A room that never had one has no grid.
#[derive(Clone, Default)]
pub struct Pieces(Vec<Vec<Part>>);

impl Pieces {
    #[inline]
    pub fn are_none(&self) -> bool {
        self.0.is_empty()
    }

    pub fn insert(&mut self, object: &Object) {
        let Some(part) = Part::of(object).filter(|_| !object.is_gone) else { return };
        if self.are_none() {
            self.0.resize((GRID_SIDE * GRID_SIDE) as usize, Vec::new());
        }
        Cell::within(part.area).for_each(|cell| self.0[bucket(cell)].push(part));
    }

    /// Gives how many were filed with it, since its own tests will look at them.
    pub fn remove(&mut self, object: &Object) -> u32 {
        let mut crowd = 0;
        for cell in Cell::within(object.envelope()) {
            let Some(bucket) = self.0.get_mut(bucket(cell)) else { break };
            let own = Some((object.id, object.kind));
            if let Some(place) = bucket.iter().position(|part| part.thing == own) {
                bucket.swap_remove(place);
            }
            crowd += bucket.len() as u32;
        }
        crowd
    }

    pub fn footprint(&self) -> usize {
        self.0.iter().map(|bucket| size_of_val(bucket) + size_of_val(&bucket[..])).sum()
    }
}

fn bucket(Cell { column, row }: Cell) -> usize {
    (row.rem_euclid(GRID_SIDE) * GRID_SIDE + column.rem_euclid(GRID_SIDE)) as usize
}

impl Tiles {
    /// Visits each thing of this terrain whose box an area reaches, until the search is over.
    pub fn any_piece(&self, terrain: Terrain, area: Area, visit: Visit) -> bool {
        for cell in Cell::within(area) {
            for part in self.pieces.0.get(bucket(cell)).map_or(&[][..], Vec::as_slice) {
                let corner = (part.area.left.max(area.left), part.area.top.max(area.top));
                let is_sleepless = part.thing.is_some_and(|(_, kind)| kind.spec().never_sleeps);
                if part.tile.is(terrain)
                    && part.area.meets(area)
                    && Cell::holding(corner.0, corner.1) == cell
                    && (is_sleepless || self.awake.reaches(part.area))
                    && visit(part)
                {
                    return true;
                }
            }
        }
        false
    }

    /// The same, and the cells before them.
    pub fn any_part(&self, terrain: Terrain, area: Area, visit: Visit) -> bool {
        for cell in Cell::within(area) {
            for tile in self.layers(cell, terrain) {
                let part = self.part(cell, tile);
                if part.area.meets(area) && self.awake.reaches(cell.area()) && visit(&part) {
                    return true;
                }
            }
        }
        self.any_piece(terrain, area, visit)
    }

    /// The oldest that an area reaches, of those that pass a test.
    pub fn first(
        &self,
        terrain: Terrain,
        area: Area,
        test: &dyn Fn(&Part) -> bool,
    ) -> Option<Part> {
        let mut first: Option<Part> = None;
        self.any_part(terrain, area, &mut |part| {
            if first.is_none_or(|first| part.age < first.age) && test(part) {
                first = Some(*part);
            }
            false
        });
        first
    }

    pub fn first_touched(&self, terrain: Terrain, figure: &Figure) -> Option<Part> {
        self.first(terrain, figure.frame_box()?, &|part| part.is_touched_by(figure))
    }

    #[inline]
    pub fn holding(&self, terrain: Terrain, x: Real, y: Real) -> Option<Part> {
        if !self.may_have(terrain) {
            return None;
        }
        self.first(terrain, Area::around(x, y, 0), &|part| part.area.holds(x, y))
    }

    /// Unlike a contact or a touch, this heeds no outline.
    pub fn has_block_in(&self, area: Area) -> bool {
        self.any_part(Terrain::BLOCK, area, &mut |_| true)
    }

    pub fn part(&self, cell: Cell, tile: Tile) -> Part {
        let ((x, y), variant) = (cell.at(0, 0), self.square(cell).variant);
        let rank = match tile {
            Tile::Block => match self.style(cell) {
                Style::Cave => Rank::CaveBlocks,
                Style::Jungle => Rank::JungleBlocks,
                Style::Ice => Rank::IceCaveBlocks,
                Style::Temple => Rank::TempleBlocks,
            },
            _ => tile.spec().ranks[usize::from(variant > 0)],
        };
        Part { tile, area: self.box_of(cell, tile), x, y, age: self.age(cell), rank, thing: None }
    }
}
