//! Finding the cells of a kind in some places.

use super::reader::Reader;
use crate::geometry::Size;
use crate::rules::program::{Base, Kind, Offset, Place, Search, Term, Verdict};
use crate::rules::{Cell, Cells, Id, Spot};

/// Is told of each match, and tells whether to go on.
pub type Visit<'v, R> = &'v mut dyn FnMut(&mut R, Cell) -> bool;

/// How far each step of a place is repeated.
#[derive(Clone, Copy)]
struct Reach<'a> {
    length: i32,
    until: Option<&'a Kind>,
}

impl<'a, C: Cells> Reader<'a, C> {
    #[inline]
    pub fn search(&mut self, search: &Search, visit: Visit<Self>) {
        self.search_for(&self.program.kinds[search.kind], search, visit);
    }

    pub fn search_for(&mut self, kind: &Kind, search: &Search, visit: Visit<Self>) {
        let reach = search.ray.as_ref().map(|ray| Reach {
            length: self.value(&ray.length),
            until: ray.until.map(|until| &self.program.kinds[until]),
        });
        for place in &search.places {
            let goes_on = match place {
                Place::Offsets(offsets) => {
                    offsets.iter().all(|&offset| self.look_toward(offset, reach, kind, visit))
                }
                Place::Toward(direction) => self
                    .offset(*direction)
                    .is_none_or(|offset| self.look_toward(offset, reach, kind, visit)),
                Place::Oval(size) => {
                    let size = self.value(size);
                    self.look_in_oval(size, reach, kind, visit)
                }
                Place::Anywhere => {
                    (0..self.cells.annex().area()).all(|cell| self.look_at(cell, kind, visit))
                }
            };
            if !goes_on {
                return;
            }
        }
    }

    /// Nothing, off a board whose edges are closed.
    #[inline]
    pub fn cell_at(&self, x: i32, y: i32) -> Option<Cell> {
        let Size { width, height } = self.cells.annex().size;
        if (x as u32) < width as u32 && (y as u32) < height as u32 {
            return Some((y * width + x) as Cell);
        }
        self.cell_beyond(x, y)
    }

    #[cold]
    fn cell_beyond(&self, x: i32, y: i32) -> Option<Cell> {
        let Size { width, height } = self.cells.annex().size;
        self.cells.wraps().then(|| (y.rem_euclid(height) * width + x.rem_euclid(width)) as Cell)
    }

    #[inline]
    pub fn is_of_kind(&mut self, kind: &Kind, spot: Spot) -> bool {
        let element = self.element(spot);
        match kind.verdicts[usize::from(element)] {
            Verdict::Ask => self.is_of_terms(kind, spot, element),
            verdict => verdict == Verdict::Yes,
        }
    }

    #[inline(never)]
    fn is_of_terms(&mut self, kind: &Kind, spot: Spot, element: Id) -> bool {
        self.budget -= kind.cost;
        let is_affordable = self.budget >= 0;
        let mut any =
            |terms: &[Term]| terms.iter().any(|term| self.is_of_term(term, spot, element));
        is_affordable && any(&kind.any) && !any(&kind.but)
    }

    fn is_of_term(&mut self, Term { base, fields }: &Term, spot: Spot, element: Id) -> bool {
        let is_of_base = match base {
            Base::Thing => true,
            Base::Walkable => self.program.is_walkable(element),
            Base::Element(wanted) => element == *wanted,
            Base::Group(group) => self.is_of_kind(&self.program.kinds[*group], spot),
            Base::Painted(paint) => self.is_painted(spot, paint),
        };
        is_of_base
            && fields.iter().all(|(field, comparison)| {
                self.field(spot, *field).is_some_and(|value| self.compares(value, comparison))
            })
    }

    #[inline]
    fn look_at(&mut self, cell: Cell, kind: &Kind, visit: Visit<Self>) -> bool {
        self.budget -= 1;
        self.budget >= 0 && (!self.is_of_kind(kind, Spot::top(cell)) || visit(self, cell))
    }

    #[inline]
    fn look_toward(
        &mut self,
        (dx, dy): Offset,
        reach: Option<Reach>,
        kind: &Kind,
        visit: Visit<Self>,
    ) -> bool {
        if let Some(reach) = reach {
            return self.look_along((dx, dy), reach, kind, visit);
        }
        match self.cell_at(self.frame.point.x + dx, self.frame.point.y + dy) {
            Some(cell) => self.look_at(cell, kind, visit),
            None => {
                self.budget -= 1;
                self.budget >= 0
            }
        }
    }

    #[inline(never)]
    fn look_along(
        &mut self,
        (dx, dy): Offset,
        reach: Reach,
        kind: &Kind,
        visit: Visit<Self>,
    ) -> bool {
        let mut point = self.frame.point;
        let length = if (dx, dy) == (0, 0) { reach.length.min(1) } else { reach.length };
        self.budget -= 1;
        for _ in 0..length {
            let Some(cell) = self.cell_at(point.x + dx, point.y + dy) else { break };
            if !self.look_at(cell, kind, visit) {
                return false;
            }
            if reach.until.is_some_and(|until| self.is_of_kind(until, Spot::top(cell))) {
                break;
            }
            point = self.cells.annex().point(cell);
        }
        self.budget >= 0
    }

    /// The offsets whose dx² + 2·dy² is below the size, column by column.
    #[inline(never)]
    fn look_in_oval(
        &mut self,
        size: i32,
        reach: Option<Reach>,
        kind: &Kind,
        visit: Visit<Self>,
    ) -> bool {
        if size < 1 {
            return true;
        }
        let (board, wraps) = (self.cells.annex().size, self.cells.wraps());
        let within = |half: i32, side: i32| if wraps { half } else { half.min(side) };
        // It holds more cells than its size, so such an oval need not be begun.
        if wraps && i64::from(size) > self.budget {
            self.budget = -1;
        }
        let half_width = within((size - 1).isqrt(), board.width);
        (-half_width..=half_width).all(|dx| {
            let half_height = within(((size - 1 - dx * dx) / 2).isqrt(), board.height);
            (-half_height..=half_height).all(|dy| self.look_toward((dx, dy), reach, kind, visit))
        })
    }
}
