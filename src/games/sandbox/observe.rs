//! From the state back to a scene's words, counters and the hash.

use super::catalogue::UNDER;
use super::{EMPTY, Sandbox};
use crate::geometry::{Point, Size};
use crate::rules::{self, Cells, Level, Spot};
use crate::ruleset::{Digest, Inspect, Inspection, Observe, Reading, Subject};
use crate::scene::{Thing, Value};
use crate::screen::cp437;

impl Inspect for Sandbox {
    fn thing_at(&self, cell: Point) -> Thing {
        self.describe(cell, false)
    }

    fn inspect(&self, subject: Subject) -> Option<Inspection> {
        let Subject::Cell(cell) = subject else { return None };
        let thing = self.size.bounds().contains(cell).then(|| self.describe(cell, true))?;
        let is_walkable = self.rules.model(self.element(self.top(cell))) == EMPTY;
        let walkable = || ("Walkable", if is_walkable { "Yes" } else { "No" }.into());
        let facts = if cfg!(feature = "lab") { vec![walkable()] } else { Vec::new() };
        Some(Inspection { thing, facts, script: None })
    }
}

impl Observe for Sandbox {
    fn size(&self) -> Size {
        self.size
    }

    fn element_at(&self, cell: Point) -> u16 {
        self.element(self.top(cell)).into()
    }

    /// The id, the place of its colour in the palette, and the first field that it `has`.
    fn raw_cell(&self, cell: Point) -> Option<[u8; 3]> {
        let top = self.top(cell);
        Some([self.element(top), self.look(top).ink, rules::first_field(self, top)])
    }

    fn count(&self, counts: &mut [u64]) {
        for &element in &self.elements[Level::Top as usize] {
            counts[usize::from(element)] += 1;
        }
    }

    fn has_player(&self) -> bool {
        false
    }

    fn counter(&self, name: &str) -> Reading {
        Reading::Whole(self.rules.counter(name).unwrap_or(0))
    }

    fn message(&self) -> String {
        cp437::decode(self.message.as_deref().unwrap_or_default())
    }

    fn setting(&self, _: &str) -> Value {
        self.wraps.into()
    }

    fn original(&self, _: &str) -> Option<Value> {
        None
    }

    fn notices(&self) -> Vec<String> {
        self.rules.notices()
    }

    /// `docs/rules.md` gives this order, and links rely on it.
    fn digest(&self, digest: &mut Digest) {
        digest.number(self.random.state() as i64);
        digest.number(self.size.width);
        digest.number(self.size.height);
        self.elements.iter().for_each(|level| digest.bytes(level));
        rules::digest(self, digest);
        digest.text(self.message.as_deref().unwrap_or_default());
        self.sounds.iter().for_each(|&sound| digest.number(sound));
    }

    fn footprint(&self) -> usize {
        let cells = 2 * self.size.area() as usize;
        size_of::<Self>() + cells + self.annex.footprint() + self.rules.footprint()
    }
}

impl Sandbox {
    pub(super) fn top(&self, cell: Point) -> Spot {
        Spot::top(self.annex.cell(cell))
    }

    fn describe(&self, cell: Point, with_defaults: bool) -> Thing {
        let top = self.top(cell);
        let elements = &self.rules.catalogue().elements;
        let mut thing = Thing::new(elements[usize::from(self.element(top))].name);
        let beneath = self.element(Spot::beneath(top.cell));
        if with_defaults || beneath != EMPTY {
            thing.fields.set(UNDER, beneath);
        }
        rules::describe(self, top.cell, &mut thing, with_defaults);
        thing
    }
}
