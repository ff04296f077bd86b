//! Values and tests. They change nothing but the generator, the budget and `it`.

use super::frame::{Frame, It};
use crate::rules::program::{
    Clause, Comparison, Direction, FACING, FieldId, Kind, Offset, Program, Search, Test, Value,
    Verdict,
};
use crate::rules::things::field_of;
use crate::rules::why::Finding;
use crate::rules::{Cells, Id, Level, Side, Spot};

pub struct Reader<'a, C: Cells> {
    pub cells: &'a C,
    pub program: &'a Program,
    pub frame: &'a mut Frame,
    pub dice: C::Dice,
    /// Once it is below 0, searches end at once, and what they give means nothing.
    pub budget: i64,
}

/// What `some` does when several cells match.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pick {
    First,
    ByRoll,
}

impl<C: Cells> Reader<'_, C> {
    #[inline]
    pub fn holds(&mut self, Clause { test, is_negated }: &Clause, pick: Pick) -> bool {
        let mut found = None;
        let holds = match test {
            Test::Chance(below, sides) => {
                let (below, sides) = (self.value(below), self.value(sides));
                let roll = self.roll(sides.into());
                self.frame.finding = Finding::Roll { roll, below, sides };
                self.frame.roll = Some(roll);
                sides > 0 && roll < below
            }
            Test::Compare(value, comparison) => {
                let value = self.value(value);
                self.frame.finding = Finding::Value(value);
                self.compares(value, comparison)
            }
            Test::Beneath(kind) => {
                let beneath = self.frame.actor.top_cell().map(Spot::beneath);
                let element = beneath.map(|spot| self.cells.element(spot));
                self.frame.finding = element.map_or(Finding::None, Finding::Element);
                found = beneath.filter(|&spot| self.is_of_kind(&self.program.kinds[*kind], spot));
                found.is_some()
            }
            Test::Some(search) => {
                found = self.some(search, if *is_negated { Pick::First } else { pick });
                self.frame.finding = Finding::Found(found.is_some());
                found.is_some()
            }
            Test::Held(keys) | Test::Pressed(keys) => {
                self.frame.finding = Finding::None;
                let rules = self.cells.rules();
                if matches!(test, Test::Held(_)) { rules.held } else { rules.pressed }.shares(*keys)
            }
        };
        if let Some(spot) = found.filter(|_| !is_negated) {
            self.frame.it = It::At(spot);
        }
        holds != *is_negated
    }

    pub fn compares(&mut self, value: i32, Comparison { bound, values }: &Comparison) -> bool {
        if let [Value::Number(stated)] = values[..] {
            return bound.admits(value, stated);
        }
        values.iter().any(|stated| bound.admits(value, self.value(stated)))
    }

    #[inline]
    pub fn value(&mut self, value: &Value) -> i32 {
        match value {
            Value::Number(number) => *number,
            _ => self.work_out(value),
        }
    }

    fn work_out(&mut self, value: &Value) -> i32 {
        let rules = self.cells.rules();
        match value {
            Value::Number(number) => *number,
            Value::Mine(field) => self.field(self.frame.actor, *field).unwrap_or(0),
            Value::Its(field) => self.it().and_then(|it| self.field(it, *field)).unwrap_or(0),
            Value::Option(place) => rules.options[*place],
            Value::Counter(place) => rules.counters[*place],
            Value::Game(handle) => self.cells.number(*handle),
            Value::Tick => rules.tick as i32,
            Value::Rolled => self.frame.rolled,
            Value::Any(ends) => {
                let (one, other) = (self.value(&ends[0]), self.value(&ends[1]));
                one.min(other).wrapping_add(self.roll(i64::from(one.abs_diff(other)) + 1))
            }
            Value::Count(search) => {
                let mut count = 0;
                self.search(search, &mut |_, _| {
                    count += 1;
                    true
                });
                count
            }
            Value::Highest(field, search) => self.extreme(*field, search, i32::max).unwrap_or(0),
            Value::Lowest(field, search) => {
                self.extreme(*field, search, i32::min).unwrap_or(u8::MAX.into())
            }
            Value::Sum(terms) => terms.iter().fold(0, |sum: i32, (sign, term)| {
                sum.saturating_add(self.value(term).saturating_mul(*sign))
            }),
        }
    }

    /// A die with no sides is not rolled, and gives 0.
    #[inline]
    pub fn roll(&mut self, sides: i64) -> i32 {
        if sides < 1 {
            0
        } else {
            C::roll(&mut self.dice, sides.min(u32::MAX.into()) as u32) as i32
        }
    }

    pub fn it(&self) -> Option<Spot> {
        match self.frame.it {
            It::Nothing => None,
            It::Player => self.cells.player().map(Spot::top),
            It::At(spot) => Some(spot),
        }
    }

    pub fn offset(&self, direction: Direction) -> Option<Offset> {
        match direction {
            Direction::Fixed(offset) => Some(offset),
            Direction::Turned(quarters) => {
                let facing = self.field(self.frame.actor, FACING).unwrap_or(0);
                let ahead = Side::ALL[facing as usize % Side::ALL.len()].offset();
                Some((0..quarters).fold(ahead, |(x, y), _| (-y, x)))
            }
            Direction::Arrow => {
                let (rules, arrows) = (self.cells.rules(), &self.program.arrows);
                let first = |keys| arrows.iter().position(|arrow| arrow.shares(keys));
                let arrow = first(rules.pressed).or_else(|| first(rules.held))?;
                Some([Side::North, Side::South, Side::West, Side::East][arrow].offset())
            }
        }
    }

    /// As the actor sees it.
    #[inline]
    pub fn element(&self, spot: Spot) -> Id {
        if self.is_recalled(spot) {
            self.cells.annex().past.tops[spot.cell]
        } else {
            self.cells.element(spot)
        }
    }

    /// As the actor sees it.
    pub fn field(&self, spot: Spot, field: FieldId) -> Option<i32> {
        if self.is_recalled(spot) {
            self.cells.annex().past.field(self.program, spot.cell, field)
        } else {
            field_of(self.cells, self.program, spot, field)
        }
    }

    #[inline]
    fn is_recalled(&self, spot: Spot) -> bool {
        self.frame.sees_past && spot.cell != self.frame.actor.cell && spot.level == Level::Top
    }

    fn extreme(&mut self, field: FieldId, search: &Search, of: fn(i32, i32) -> i32) -> Option<i32> {
        let mut extreme = None;
        self.search(search, &mut |reader, cell| {
            if let Some(value) = reader.field(Spot::top(cell), field) {
                extreme = Some(of(extreme.unwrap_or(value), value));
            }
            true
        });
        extreme
    }

    /// A quick look that spares most `each` actions their search.
    #[inline]
    pub fn surely_finds_nothing(&mut self, search: &Search) -> bool {
        let kind = &self.program.kinds[search.kind];
        search.nearby.as_ref().is_some_and(|few| self.some_nearby(kind, few, Pick::First).is_none())
    }

    #[inline]
    fn some_nearby(&mut self, kind: &Kind, offsets: &[Offset], pick: Pick) -> Option<Spot> {
        self.budget -= offsets.len() as i64;
        let (mut found, mut count) = ([0; Search::NEARBY], 0);
        for (dx, dy) in offsets {
            if let Some(cell) = self.cell_at(self.frame.point.x + dx, self.frame.point.y + dy)
                && kind.verdicts[usize::from(self.element(Spot::top(cell)))] == Verdict::Yes
            {
                found[count % Search::NEARBY] = cell;
                count += 1;
            }
        }
        let rolls = count > 1 && pick == Pick::ByRoll;
        let wanted = if rolls { self.roll(count as i64) as usize } else { 0 };
        (count > 0).then(|| Spot::top(found[wanted % Search::NEARBY]))
    }

    #[inline]
    fn some(&mut self, search: &Search, pick: Pick) -> Option<Spot> {
        if let Some(offsets) = &search.nearby {
            return self.some_nearby(&self.program.kinds[search.kind], offsets, pick);
        }
        self.some_afar(search, pick)
    }

    #[inline(never)]
    fn some_afar(&mut self, search: &Search, pick: Pick) -> Option<Spot> {
        let before = self.dice;
        let (mut count, mut first, mut last) = (0, None, None);
        self.search(search, &mut |_, cell| {
            (count, first, last) = (count + 1, first.or(Some(cell)), Some(cell));
            pick == Pick::ByRoll
        });
        let mut wanted = if count > 1 { self.roll(count.into()) } else { 0 };
        if wanted == 0 || wanted + 1 == count {
            return if wanted == 0 { first } else { last }.map(Spot::top);
        }
        // No list of the matches is kept. With the same dice, a second search finds the same.
        let after = std::mem::replace(&mut self.dice, before);
        self.search(search, &mut |_, cell| {
            (wanted, last) = (wanted - 1, Some(cell));
            wanted >= 0
        });
        self.dice = after;
        last.map(Spot::top)
    }
}
