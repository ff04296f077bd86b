//! What a board keeps for a scene's written rules. A board without them has none of it.

use super::{Board, Layer, Place};
use crate::games::megazeux::definition::Trait::Active;
use crate::games::megazeux::id::Id;
use crate::rules::{self, Annex, IfRuled, Own, Rules, Spot};
use crate::ruleset::{CellSet, Refusal};

/// A thing's written fields, which go wherever it goes. A build without rules has no room for any.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Written([Own; rules::ENABLED as usize]);

#[derive(Clone)]
pub struct Extension {
    pub annex: Annex,
    /// By ID.
    models: Vec<Id>,
    /// The cells that will be marked as the scan begins.
    held: CellSet,
    is_scanning: bool,
}

impl Written {
    pub const NONE: Self = Self([Own::ZERO; _]);

    pub fn new(own: Own) -> Self {
        Self([own; _])
    }
}

impl Board {
    /// Makes a blank board ready for these rules.
    pub fn extend(&mut self, rules: &Rules) -> Result<(), Refusal> {
        let models: Vec<Id> = (0..=u8::MAX).map(|id| Id(rules.model(id))).collect();
        for (id, &model) in (0..=u8::MAX).zip(&models) {
            self.traits.extend(Id(id), model, rules.has_turn(id));
        }
        let (annex, held) = (rules.new_annex(self.size)?, self.marked.clone());
        if self.is(Id::SPACE, Active) {
            self.places().for_each(|place| self.active.insert(place.0));
        }
        self.extension = IfRuled::new(Some(Extension { annex, models, held, is_scanning: false }));
        Ok(())
    }

    /// The built-in element that a scene's own is like. A built-in one is its own model.
    #[inline]
    pub fn model(&self, id: Id) -> Id {
        self.extension.get().map_or(id, |extension| extension.models[usize::from(id.0)])
    }

    /// Keeps a cell's top from acting in this tick, even if the scan has yet to begin.
    #[inline]
    pub fn hold(&mut self, Place(cell): Place) {
        match self.extension.get_mut() {
            Some(Extension { is_scanning: false, held, .. }) => held.insert(cell),
            _ => self.marked.insert(cell),
        }
    }

    /// What was put between two ticks may act in the second.
    pub fn begin_tick(&mut self) {
        if let Some(extension) = self.extension.get_mut() {
            extension.held.clear();
            extension.is_scanning = false;
        }
    }

    pub fn begin_scan(&mut self) {
        self.marked.clear();
        self.spun.clear();
        if let Some(extension) = self.extension.get_mut() {
            std::mem::swap(&mut self.marked, &mut extension.held);
            extension.is_scanning = true;
        }
    }

    #[inline]
    pub(super) fn written_at(&self, spot: Spot) -> Written {
        self.extension.get().map_or(Written::NONE, |extension| extension.lift(spot))
    }

    /// The game's own things keep its ways: one that is uncovered, or is made before the scan, may
    /// still act. What has only a written turn never acts in the tick that brought it.
    #[inline(never)]
    pub(super) fn note_arrival(&mut self, spot: Spot, thing: Layer) {
        let Some(extension) = self.extension.get_mut() else { return };
        thing.written.0.into_iter().for_each(|own| extension.annex.lay(spot, own));
        let Some(cell) = spot.top_cell() else { return };
        #[cfg(feature = "robotic")]
        let runs_program = self.cast.number_of(thing).is_some();
        #[cfg(not(feature = "robotic"))]
        let runs_program = false;
        if thing.id.is(Active) || runs_program {
            extension.held.remove(cell);
        } else if self.is(thing.id, Active) {
            self.hold(Place(cell));
        }
    }
}

impl Extension {
    #[inline(never)]
    fn lift(&self, spot: Spot) -> Written {
        Written::new(self.annex.lift(spot))
    }

    pub fn footprint(&self) -> usize {
        self.annex.footprint() + self.held.footprint() + self.models.len()
    }
}
