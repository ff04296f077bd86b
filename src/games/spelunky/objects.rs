//! A room's objects, oldest first, and two indexes: by kind and by place.

use std::ops::{Index, IndexMut};

use super::kind::WIDE;
use super::order::KINDS;
use super::prelude::*;

/// Past this, a rule that would make an object makes none.
const MOST_OBJECTS: usize = 4096;

/// Places are filed by cell, in a grid that wraps round.
const GRID_SIDE: i32 = 32;
const GRID_CELLS: usize = (GRID_SIDE * GRID_SIDE) as usize;
/// No hit box reaches further from its position, unless its kind is wide.
const REACH: Area = Area::new(-10, -17, 24, 16);
const WIDE_REACH: Area = Area::new(-27, -23, 57, 32);

/// An object's place in the list. It holds until the next `tidy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot(u16);

const END: Slot = Slot(u16::MAX);

/// A chain of the objects that are filed in one cell of the grid.
#[derive(Clone, Copy)]
struct Bucket {
    first: Slot,
    /// With it, a search passes over a crowd of other kinds.
    kinds: Kinds,
}

const EMPTY: Bucket = Bucket { first: END, kinds: Kinds::empty() };

#[derive(Clone, Copy)]
struct Filing {
    bucket: u16,
    next: Slot,
}

#[derive(Clone)]
pub struct Objects {
    list: Vec<Object>,
    by_kind: [Vec<Slot>; KINDS.len()],
    buckets: Vec<Bucket>,
    filings: Vec<Filing>,
    present: Kinds,
    pub next_id: Id,
}

impl Objects {
    pub fn new(next_id: Id) -> Self {
        Self {
            list: Vec::new(),
            by_kind: [const { Vec::new() }; _],
            buckets: vec![EMPTY; GRID_CELLS],
            filings: Vec::new(),
            present: Kinds::empty(),
            next_id,
        }
    }

    /// Gives the object its id, and tells whether there was room for it.
    pub fn add(&mut self, object: &mut Object) -> bool {
        object.id = self.next_id;
        self.next_id.0 = self.next_id.0.saturating_add(1);
        let has_room = self.list.len() < MOST_OBJECTS;
        if has_room {
            self.list.push(*object);
            self.index_next();
        }
        has_room
    }

    /// Writes back a copy that a rule has worked on, and gives how many others that moved.
    #[inline(always)]
    pub fn store(&mut self, slot: Slot, object: &Object) -> u32 {
        let (old, new) = (self.filing(slot).bucket, bucket_of(object));
        self[slot] = *object;
        if old == new { 0 } else { self.refile(slot, old, new) }
    }

    /// Filing the old bucket's objects again also brings its kinds up to date.
    #[inline(never)]
    fn refile(&mut self, slot: Slot, old: u16, new: u16) -> u32 {
        let mut next = std::mem::replace(&mut self.buckets[usize::from(old)], EMPTY).first;
        let mut moved = 0;
        while next != END {
            moved += 1;
            let member = next;
            next = self.filing(member).next;
            self.filings[usize::from(member.0)] =
                self.file(member, if member == slot { new } else { old });
        }
        moved
    }

    /// Forgets those that are gone.
    pub fn tidy(&mut self) {
        if !self.list.iter().any(|object| object.is_gone) {
            return;
        }
        self.list.retain(|object| !object.is_gone);
        self.by_kind.iter_mut().for_each(Vec::clear);
        for filing in self.filings.drain(..) {
            self.buckets[usize::from(filing.bucket)] = EMPTY;
        }
        self.present = Kinds::empty();
        for _ in 0..self.list.len() {
            self.index_next();
        }
    }

    fn index_next(&mut self) {
        let slot = Slot(self.filings.len() as u16);
        let kind = self[slot].kind;
        let filing = self.file(slot, bucket_of(&self[slot]));
        self.filings.push(filing);
        self.by_kind[kind as usize].push(slot);
        self.present |= kind;
    }

    #[inline]
    fn file(&mut self, slot: Slot, bucket: u16) -> Filing {
        let Bucket { first, kinds } = self.buckets[usize::from(bucket)];
        self.buckets[usize::from(bucket)] = Bucket { first: slot, kinds: kinds | self[slot].kind };
        Filing { bucket, next: first }
    }

    #[inline]
    fn filing(&self, slot: Slot) -> Filing {
        self.filings[usize::from(slot.0)]
    }

    pub fn all(&self) -> &[Object] {
        &self.list
    }

    pub fn all_mut(&mut self) -> &mut [Object] {
        &mut self.list
    }

    pub fn slots(&self) -> impl Iterator<Item = Slot> + use<> {
        (0..self.list.len() as u16).map(Slot)
    }

    /// Goes on through these slots, to the next object that passes a test.
    #[inline]
    #[expect(clippy::manual_find, reason = "the wasm would make a call for each object")]
    pub fn next_that(
        &mut self,
        slots: &mut impl Iterator<Item = Slot>,
        mut test: impl FnMut(&mut Object) -> bool,
    ) -> Option<Slot> {
        let list = &mut self.list[..];
        for slot in slots {
            if test(&mut list[usize::from(slot.0)]) {
                return Some(slot);
            }
        }
        None
    }

    pub fn present(&self) -> Kinds {
        self.present
    }

    pub fn of_kind(&self, kind: Kind) -> &[Slot] {
        &self.by_kind[kind as usize]
    }

    pub fn find(&self, id: Id) -> Option<Slot> {
        let place = self.list.binary_search_by_key(&id, |object| object.id).ok()?;
        (!self.list[place].is_gone).then_some(Slot(place as u16))
    }

    /// Visits, in no order, at least every object of these kinds whose hit box reaches an area.
    /// It gives how many it has looked at.
    #[inline]
    pub fn each_near(&self, kinds: Kinds, area: Area, visit: &mut dyn FnMut(Slot, &Object)) -> u32 {
        let Area { left, top, right, bottom } = area;
        let reach = if (kinds & self.present).is_disjoint(WIDE) { REACH } else { WIDE_REACH };
        let positions = Area::new(
            left - reach.right,
            top - reach.bottom,
            right - reach.left,
            bottom - reach.top,
        );
        self.each_filed(kinds, positions, visit)
    }

    /// The same for those whose positions are in an area.
    pub fn each_filed(
        &self,
        kinds: Kinds,
        positions: Area,
        visit: &mut dyn FnMut(Slot, &Object),
    ) -> u32 {
        if kinds.is_disjoint(self.present) {
            return 0;
        }
        let mut seen = 0;
        let first = Cell::holding(positions.left, positions.top);
        let last = Cell::holding(positions.right, positions.bottom);
        for row in first.row..(last.row + 1).min(first.row + GRID_SIDE) {
            for column in first.column..(last.column + 1).min(first.column + GRID_SIDE) {
                let bucket = self.buckets[usize::from(bucket(Cell { column, row }))];
                let mut slot = if bucket.kinds.is_disjoint(kinds) { END } else { bucket.first };
                while slot != END {
                    if self[slot].kind.is(kinds) {
                        visit(slot, &self[slot]);
                    }
                    (slot, seen) = (self.filing(slot).next, seen + 1);
                }
            }
        }
        seen
    }

    pub fn footprint(&self) -> usize {
        let each = size_of::<Object>() + size_of::<Filing>() + size_of::<Slot>();
        self.list.len() * each + size_of_val(&self.buckets[..])
    }
}

#[inline]
fn bucket(Cell { column, row }: Cell) -> u16 {
    (row.rem_euclid(GRID_SIDE) * GRID_SIDE + column.rem_euclid(GRID_SIDE)) as u16
}

#[inline]
fn bucket_of(object: &Object) -> u16 {
    bucket(Cell::holding(object.x.round(), object.y.round()))
}

impl Slot {
    pub fn place(self) -> u32 {
        self.0.into()
    }
}

impl Index<Slot> for Objects {
    type Output = Object;

    fn index(&self, slot: Slot) -> &Object {
        &self.list[usize::from(slot.0)]
    }
}

/// For changes that leave the object where it is. `store` is for the others.
impl IndexMut<Slot> for Objects {
    fn index_mut(&mut self, slot: Slot) -> &mut Object {
        &mut self.list[usize::from(slot.0)]
    }
}
