//! Blocks that act together and decide by counting neighbours, as one table.
//!
//! Every count that such blocks ask for is a digit of one byte, the cell's key. The keys of a
//! stretch of cells are sums of shifted rows, which the compiler turns into vector instructions.
//! A cell's element and key then give its fate.

use std::sync::Arc;

use super::{Folder, sole_turn};
use crate::geometry::Size;
use crate::rules::program::{
    Action, ById, Deed, Offset, Place, Program, Search, Step, Test, Value, Whom,
};
use crate::rules::{Cell, Cells, Id};

const KEYS: usize = 1 << u8::BITS;
/// Of the elements that one count looks for. With more, it is quicker to interpret.
const MOST_MEMBERS: usize = 32;
/// Cells that are worked on as one.
const CHUNK: usize = 32;
/// The farthest that a count may look to either side.
const MARGIN: usize = CHUNK / 2;
/// No element has this id, so it stands for what is off the board.
const OUTSIDE: Id = Id::MAX;

pub struct Automaton {
    tallies: Vec<Tally>,
    /// By element, then by key.
    fates: Box<[Fate; KEYS * KEYS]>,
    known: ById<bool>,
    /// Something that it becomes keeps one of its written fields.
    carries: ById<bool>,
}

/// One count.
struct Tally {
    members: Vec<Id>,
    offsets: Arc<[Offset]>,
    /// What each match adds to the key.
    weight: usize,
}

/// What a turn comes to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Fate(u8);

impl Fate {
    pub const IDLE: Self = Self(0);
    /// The table does not tell, so the turn is interpreted.
    pub const UNKNOWN: Self = Self(1);
    const FIRST_ELEMENT: u8 = 2;

    /// What the cell becomes.
    #[inline]
    pub fn element(self) -> Option<Id> {
        self.0.checked_sub(Self::FIRST_ELEMENT)
    }

    /// A byte for each, which is 0 where nothing happens.
    #[inline]
    pub fn lanes(fates: &[Self; 8]) -> u64 {
        u64::from_le_bytes(fates.map(|fate| fate.0))
    }
}

impl Automaton {
    /// The most cells that are decided at once.
    pub const SPAN: usize = 256;

    pub fn new(program: &Program, options: &[i32]) -> Option<Self> {
        if !program.looks_back {
            return None;
        }
        let fates = vec![Fate::IDLE; KEYS * KEYS].into_boxed_slice().try_into().ok()?;
        let mut automaton =
            Self { tallies: Vec::new(), fates, known: [false; _], carries: [false; _] };
        for element in (0..program.element_count).filter(|&id| program.has_turn[id]) {
            automaton.fates[element * KEYS..][..KEYS].fill(Fate::UNKNOWN);
            if let Some((block, steps)) = sole_turn(program, element as Id)
                && block.is_together
            {
                automaton.learn(program, options, element, steps);
            }
        }
        Some(automaton)
    }

    #[inline]
    pub fn knows(&self, element: Id) -> bool {
        self.known[usize::from(element)]
    }

    /// On a smaller board an offset could wrap round to the actor, which sees itself as it is now.
    pub fn fits(&self, board: Size) -> bool {
        let mut offsets = self.tallies.iter().flat_map(|tally| tally.offsets.iter());
        offsets.all(|(x, y)| x.abs() < board.width && y.abs() < board.height)
    }

    #[inline]
    pub fn carries_fields(&self, element: Id) -> bool {
        self.carries[usize::from(element)]
    }

    /// Gives the fates of the cells from this one on, within its row, and tells how many they are.
    pub fn decide(&self, cells: &impl Cells, first: Cell, fates: &mut [Fate; Self::SPAN]) -> usize {
        let (annex, wraps) = (cells.annex(), cells.wraps());
        let (start, Size { width, height }) = (annex.point(first), annex.size);
        let length = Self::SPAN.min((width - start.x) as usize);
        let padded = length.next_multiple_of(CHUNK);

        let mut keys = [0_u8; Self::SPAN];
        let mut weights = [0; Self::SPAN + 2 * MARGIN];
        for tally in &self.tallies {
            for offsets in tally.offsets.chunk_by(|one, other| one.1 == other.1) {
                let y = start.y + offsets[0].1;
                let y = if wraps { y.rem_euclid(height) } else { y };
                if !(0..height).contains(&y) {
                    continue;
                }
                let row = &annex.past.tops[(y * width) as usize..][..width as usize];
                let left = start.x - MARGIN as i32;
                tally.weigh(&mut weights[..padded + 2 * MARGIN], row, left, wraps);
                for (dx, _) in offsets {
                    let shifted = weights[(MARGIN as i32 + dx) as usize..].as_chunks::<CHUNK>().0;
                    for (keys, more) in
                        keys[..padded].as_chunks_mut::<CHUNK>().0.iter_mut().zip(shifted)
                    {
                        keys.iter_mut()
                            .zip(more)
                            .for_each(|(key, more)| *key = key.wrapping_add(*more));
                    }
                }
            }
        }

        let mut places = [0; Self::SPAN];
        for ((place, &key), &element) in
            places[..length].iter_mut().zip(&keys).zip(&annex.past.tops[first..])
        {
            *place = u16::from_be_bytes([element, key]);
        }
        // Spelt out, since the wasm's loops are not unrolled.
        let fate = |place: u16| self.fates[usize::from(place)];
        let eights = places[..padded].as_chunks().0;
        for (fates, &[a, b, c, d, e, f, g, h]) in fates.as_chunks_mut().0.iter_mut().zip(eights) {
            *fates = [fate(a), fate(b), fate(c), fate(d), fate(e), fate(f), fate(g), fate(h)];
        }
        fates[length..].fill(Fate::IDLE);
        length
    }

    fn learn(&mut self, program: &Program, options: &[i32], element: usize, steps: &[Step]) {
        let searches = steps.iter().filter_map(|step| {
            let (Deed::When(clause) | Deed::If(clause)) = &step.deed else { return None };
            match &clause.test {
                Test::Compare(Value::Count(search), _) => Some(&**search),
                Test::Some(search) => Some(search),
                _ => None,
            }
        });
        let digits: Vec<_> =
            searches.filter_map(|search| Some((search, self.digit_of(program, search)?))).collect();
        for key in 0..KEYS {
            let count = |wanted: &Search| {
                let (_, digit) = digits.iter().find(|(search, _)| std::ptr::eq(*search, wanted))?;
                let tally = &self.tallies[*digit];
                Some((key / tally.weight % (tally.offsets.len() + 1)) as i32)
            };
            let fate = fate_of(steps, options, &count).unwrap_or(Fate::UNKNOWN);
            self.fates[element * KEYS + key] = fate;
            self.carries[element] |= fate
                .element()
                .is_some_and(|new| program.shared_fields(element as Id, new).next().is_some());
            self.known[element] |= fate != Fate::UNKNOWN;
        }
    }

    /// The tally that counts for a search, if there is one or room for one.
    fn digit_of(&mut self, program: &Program, search: &Search) -> Option<usize> {
        let kind = &program.kinds[search.kind];
        let [Place::Offsets(offsets)] = &search.places[..] else { return None };
        let members = kind.members(program.element_count);
        let is_near = offsets.iter().all(|(dx, _)| dx.unsigned_abs() as usize <= MARGIN);
        let is_quick = is_near && members.len() <= MOST_MEMBERS;
        if search.ray.is_some() || !kind.is_plain() || offsets.contains(&(0, 0)) || !is_quick {
            return None;
        }
        let is_same = |tally: &Tally| tally.members == members && tally.offsets == *offsets;
        self.tallies.iter().position(is_same).or_else(|| {
            let weight =
                self.tallies.last().map_or(1, |last| last.weight * (last.offsets.len() + 1));
            (weight * (offsets.len() + 1) <= KEYS).then(|| {
                self.tallies.push(Tally { members, offsets: offsets.clone(), weight });
                self.tallies.len() - 1
            })
        })
    }
}

/// Nothing, if the turn does or asks more than the table can hold.
fn fate_of(
    steps: &[Step],
    options: &[i32],
    count: &dyn Fn(&Search) -> Option<i32>,
) -> Option<Fate> {
    let known =
        &|value: &Value| if let Value::Count(search) = value { count(search) } else { None };
    let (mut at, mut fate) = (0, Fate::IDLE);
    while let Some(step) = steps.get(at) {
        let holds = match &step.deed {
            Deed::When(clause) | Deed::If(clause) => match &clause.test {
                // Where nothing matches, nothing is rolled for `it`.
                Test::Some(search) => {
                    let found = count(search).filter(|&found| found == 0 || !step.uses_it)?;
                    (found > 0) != clause.is_negated
                }
                _ => Folder { options, known }.holds(clause)?,
            },
            Deed::Act(Action::Turn(Whom::Actor, product))
                if product.fields.is_empty() && fate == Fate::IDLE =>
            {
                fate = Fate(product.element.checked_add(Fate::FIRST_ELEMENT)?);
                true
            }
            Deed::Act(Action::Stop) => break,
            Deed::Act(_) => return None,
        };
        at = if holds { step.next } else { step.otherwise };
    }
    Some(fate)
}

impl Tally {
    /// What each cell of a row adds to a key that sees it, from this column on.
    #[inline]
    fn weigh(&self, weights: &mut [u8], row: &[Id], left: i32, wraps: bool) {
        let elements = &mut [OUTSIDE; Automaton::SPAN + 2 * MARGIN][..weights.len()];
        let width = row.len() as i32;
        for start in [left, left - width, left + width].into_iter().take(if wraps { 3 } else { 1 })
        {
            let to = elements.get_mut((-start).max(0) as usize..).unwrap_or_default();
            let from = row.get(start.max(0) as usize..).unwrap_or_default();
            let count = to.len().min(from.len());
            to[..count].copy_from_slice(&from[..count]);
        }
        weights.fill(0);
        for &member in &self.members {
            let chunks = weights.as_chunks_mut::<CHUNK>().0.iter_mut();
            for (weights, elements) in chunks.zip(elements.as_chunks::<CHUNK>().0) {
                for (weight, &element) in weights.iter_mut().zip(elements) {
                    *weight |= if element == member { self.weight as u8 } else { 0 };
                }
            }
        }
    }
}
