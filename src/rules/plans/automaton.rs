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
/// Of offsets times elements, in one count. A larger one is quicker to interpret.
const MOST_PASSES: usize = 128;

pub struct Automaton {
    tallies: Vec<Tally>,
    /// By element, then by key.
    fates: Box<ById<[Fate; KEYS]>>,
    known: ById<bool>,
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

    #[inline]
    pub fn next(fates: &[Self]) -> Option<usize> {
        fates.first().map(|_| 0)
    }

    /// Looks at eight at a time.
    #[inline]
    pub fn next_eventful(fates: &[Self]) -> Option<usize> {
        let (words, rest) = fates.as_chunks::<8>();
        for (index, word) in words.iter().enumerate() {
            let word = u64::from_le_bytes(word.map(|fate| fate.0));
            if word != 0 {
                return Some(index * 8 + (word.trailing_zeros() / u8::BITS) as usize);
            }
        }
        rest.iter().position(|&fate| fate != Self::IDLE).map(|index| words.len() * 8 + index)
    }
}

impl Automaton {
    /// The most cells that are decided at once.
    pub const SPAN: usize = 256;

    pub fn new(program: &Program, options: &[i32]) -> Option<Self> {
        if !program.looks_back {
            return None;
        }
        let fates = vec![[Fate::IDLE; KEYS]; KEYS].into_boxed_slice().try_into().ok()?;
        let mut automaton = Self { tallies: Vec::new(), fates, known: [false; _] };
        for element in (0..program.element_count).filter(|&id| program.has_turn[id]) {
            automaton.fates[element] = [Fate::UNKNOWN; KEYS];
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

    /// The fates of the cells from this one on, within its row.
    pub fn decide<'a>(
        &self,
        cells: &impl Cells,
        first: Cell,
        fates: &'a mut [Fate; Self::SPAN],
    ) -> &'a [Fate] {
        let (annex, wraps) = (cells.annex(), cells.wraps());
        let (start, Size { width, height }) = (annex.point(first), annex.size);
        let length = Self::SPAN.min((width - start.x) as usize);
        let keys = &mut [0; Self::SPAN][..length];
        for tally in &self.tallies {
            for (dx, dy) in tally.offsets.iter() {
                let y = if wraps { (start.y + dy).rem_euclid(height) } else { start.y + dy };
                if (0..height).contains(&y) {
                    let row = &annex.past.tops[(y * width) as usize..][..width as usize];
                    tally.add(keys, row, start.x + dx);
                    if wraps && *dx != 0 {
                        tally.add(keys, row, start.x + dx - width * dx.signum());
                    }
                }
            }
        }
        let fates = &mut fates[..length];
        for ((fate, &key), &element) in fates.iter_mut().zip(&*keys).zip(&annex.past.tops[first..])
        {
            *fate = self.fates[usize::from(element)][usize::from(key)];
        }
        fates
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
            self.fates[element][key] = fate;
            self.known[element] |= fate != Fate::UNKNOWN;
        }
    }

    /// The tally that counts for a search, if there is one or room for one.
    fn digit_of(&mut self, program: &Program, search: &Search) -> Option<usize> {
        let kind = &program.kinds[search.kind];
        let [Place::Offsets(offsets)] = &search.places[..] else { return None };
        let members = kind.members(program.element_count);
        let is_quick = members.len() * offsets.len() <= MOST_PASSES;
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
    /// Adds the matches in a row to keys of which the first looks at this column.
    #[inline]
    fn add(&self, keys: &mut [u8], row: &[Id], column: i32) {
        let keys = keys.get_mut((-column).max(0) as usize..).unwrap_or_default();
        let row = row.get(column.max(0) as usize..).unwrap_or_default();
        let weight = self.weight as u8;
        for &member in &self.members {
            for (key, &element) in keys.iter_mut().zip(row) {
                *key = key.wrapping_add(if element == member { weight } else { 0 });
            }
        }
    }
}
