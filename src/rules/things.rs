//! A thing's fields, wherever they are kept: read, written, put into words and hashed.

use arrayvec::ArrayVec;

use super::program::{FACING, FieldId, Home, Program, written};
use super::{Cell, Cells, Grid, Id, Level, Making, Own, Rules, Side, Spot};
use crate::catalogue::Name;
use crate::limits::rules as limits;
use crate::ruleset::Digest;
use crate::scene::Thing;

/// What the name of a field starts with when it is that of the thing beneath.
pub(super) const UNDER: &str = "under-";

/// Nothing, if the thing lacks the field.
#[inline]
pub(super) fn field_of<C: Cells>(
    cells: &C,
    program: &Program,
    spot: Spot,
    field: FieldId,
) -> Option<i32> {
    match program.home(field, cells.element(spot)) {
        Home::Nowhere => None,
        Home::Own { slot, .. } => Some(cells.annex().bytes(spot)[usize::from(slot)].into()),
        Home::Game { handle, .. } => cells.field(spot, handle),
        Home::Facing => Some(cells.facing(spot) as i32),
        Home::Under(field) => field_of(cells, program, Spot::beneath(spot.top_cell()?), field),
    }
}

/// Sets a field or adds to it, and gives its old value and its new, unless the thing lacks it.
pub(super) fn write_field<G: Grid>(
    grid: &mut G,
    program: &Program,
    (spot, field): (Spot, FieldId),
    value: i32,
    adds: bool,
) -> Option<(i32, i32)> {
    const SIDES: (i32, i32) = (0, Side::ALL.len() as i32 - 1);
    let home = program.home(field, grid.cells().element(spot));
    let old = field_of(grid.cells(), program, spot, field)?;
    let new = written(old, value, adds, home.range().unwrap_or(SIDES));
    match home {
        Home::Nowhere => {}
        Home::Own { slot, .. } => grid.annex_mut().set_byte(spot, slot, new as u8),
        Home::Game { handle, .. } => grid.set_field(spot, handle, new),
        Home::Facing => grid.face(spot, Side::ALL[new as usize]),
        Home::Under(field) => {
            return write_field(grid, program, (Spot::beneath(spot.cell), field), value, adds);
        }
    }
    if new != old {
        grid.annex_mut().note_rewriting(spot.cell);
    }
    Some((old, new))
}

/// Puts a thing with these fields in the place of another, unless the game refuses.
pub(super) fn transform<G: Grid>(
    grid: &mut G,
    program: &Program,
    spot: Spot,
    (element, making): (Id, Making),
    stated: &[(FieldId, i32)],
) -> bool {
    let mut kept = ArrayVec::<(FieldId, i32), { 2 * (limits::FIELDS + 1) }>::new();
    if making == Making::Changed {
        for field in program.shared_fields(grid.cells().element(spot), element) {
            // A new thing's written fields are 0 already.
            let is_news = |&value: &i32| {
                value != 0 || !matches!(program.home(field, element), Home::Own { .. })
            };
            let value = field_of(grid.cells(), program, spot, field).filter(is_news);
            kept.extend(value.map(|value| (field, value)));
        }
    }
    if !grid.make(spot, element, making) {
        return false;
    }
    if kept.len() + stated.len() > 0 && grid.cells().element(spot) == element {
        for &(field, value) in kept.iter().chain(stated) {
            write_field(grid, program, (spot, field), value, false);
        }
    }
    if spot.level == Level::Beneath {
        grid.annex_mut().note_rewriting(spot.cell);
    }
    grid.settle(spot.cell);
    true
}

impl Rules {
    /// Parts a scene's thing into what its game understands, and the written fields of its top and
    /// of what lies beneath that.
    pub fn split(&self, thing: &Thing, top: Id, beneath: Id) -> (Thing, [Own; 2]) {
        let (mut rest, mut own) = (Thing::new(thing.element), [Own::ZERO; 2]);
        for (name, value) in &thing.fields.0 {
            let field = self.program.fields.iter().find(|field| field.name == *name);
            match field.and_then(|field| field.homes.get(usize::from(top))) {
                Some(&Home::Own { slot, .. }) => own[0].0[usize::from(slot)] = value.byte(),
                Some(&Home::Under(field)) => {
                    if let Home::Own { slot, .. } = self.program.home(field, beneath) {
                        own[1].0[usize::from(slot)] = value.byte();
                    }
                }
                _ => rest.fields.set(*name, value.clone()),
            }
        }
        (rest, own)
    }

    fn own_fields(&self, element: Id) -> &[FieldId] {
        &self.program.behaviour(element).own
    }
}

/// Adds a cell's written fields to its thing.
pub fn describe(cells: &impl Cells, cell: Cell, thing: &mut Thing, with_defaults: bool) {
    let rules = cells.rules();
    for (spot, prefix) in [(Spot::top(cell), ""), (Spot::beneath(cell), UNDER)] {
        let fields = rules.own_fields(cells.element(spot));
        for (&field, &value) in fields.iter().zip(cells.annex().bytes(spot)) {
            let name = rules.program.fields[usize::from(field)].name;
            if let Some(name) = Name::copied(&format!("{prefix}{name}"))
                && (with_defaults || value != 0)
            {
                thing.fields.set(name, value);
            }
        }
    }
}

/// Writes each cell's written fields, the top's first, and then the scene's counters.
pub fn digest(cells: &impl Cells, digest: &mut Digest) {
    let (rules, annex) = (cells.rules(), cells.annex());
    for cell in 0..annex.area() {
        for spot in [Spot::top(cell), Spot::beneath(cell)] {
            digest.bytes(&annex.bytes(spot)[..rules.own_fields(cells.element(spot)).len()]);
        }
    }
    rules.counters.iter().for_each(|&counter| digest.number(counter));
}

/// The value of the first field that a thing `has`, or 0.
pub fn first_field(cells: &impl Cells, spot: Spot) -> u8 {
    let fields = cells.rules().own_fields(cells.element(spot));
    let slot = fields.iter().position(|&field| field != FACING);
    slot.map_or(0, |slot| cells.annex().bytes(spot)[slot])
}
