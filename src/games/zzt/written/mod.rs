//! Written rules in ZZT: where they reach into the game, and what they see of it.
//!
//! A written element is a tile with an id above the game's, and never has a stat.

pub mod as_rules;
mod cells;
mod changes;
mod editing;
mod events;
mod layer;

use std::sync::Arc;

pub use cells::DIALECT;
pub use layer::Layer;

use super::Zzt;
use super::nature::Nature;
use super::prelude::*;
use crate::catalogue::{Catalogue, Element};
use crate::rules::{self, IfRuled, Own, Rules};
use crate::ruleset::Refusal;
use crate::scene::Scene;

#[derive(Clone)]
pub struct Written {
    pub rules: Rules,
    pub catalogue: Arc<Catalogue>,
    /// The player's written fields, while he waits on a passage or an entry cell.
    waiting: Own,
}

impl Zzt {
    pub(super) fn adopt_rules(&mut self, scene: &Scene) -> Result<(), Refusal> {
        let Some(rules) = Rules::of(scene) else { return Ok(()) };
        for id in (0..=u8::MAX).filter(|&id| rules.is_written(id)) {
            self.natures[usize::from(id)] = nature_like(Id(rules.model(id)));
        }
        let catalogue = scene.catalogue.clone();
        self.written = IfRuled::new(Some(Written { rules, catalogue, waiting: Own::ZERO }));
        self.equip_board()
    }

    /// For a board that is still blank.
    pub(super) fn equip_board(&mut self) -> Result<(), Refusal> {
        let annex = self.rules().map(|rules| rules.new_annex(self.board.size)).transpose()?;
        self.board.layer = IfRuled::new(annex.map(|annex| Layer::new(annex, self.board.size)));
        Ok(())
    }

    #[inline(always)]
    pub(super) fn rules(&self) -> Option<&Rules> {
        self.written.get().map(|written| &written.rules)
    }

    #[inline]
    pub(super) fn is_written(&self, id: Id) -> bool {
        rules::ENABLED && self.nature(id).model != id
    }

    /// In the scene's catalogue.
    pub(super) fn element_of(&self, id: Id) -> &Element {
        match self.rules() {
            Some(rules) if self.is_written(id) => &rules.catalogue().elements[usize::from(id.0)],
            _ => id.element(),
        }
    }

    /// Those of the player, wherever he is.
    pub(super) fn player_fields(&self) -> Own {
        let pos = self.board.player_pos();
        match self.written.get() {
            Some(written) if self.board.id(pos) != Id::PLAYER => written.waiting,
            _ => self.board.fields(pos),
        }
    }

    /// Before his cell is emptied.
    pub(super) fn put_player_fields_aside(&mut self) {
        let fields = self.player_fields();
        if let Some(written) = self.written.get_mut() {
            written.waiting = fields;
        }
    }
}

/// It blocks, is pushed, shot or walked on as its model is, and takes nothing else from it.
fn nature_like(model: Id) -> Nature {
    let model = match model {
        // Pushes and conveyors would carry it off, which they do not do to floors.
        Id::EMPTY => Id::FAKE,
        Id::BOMB => Id::BOULDER,
        _ => model,
    };
    Nature { glyph: Id::UNKNOWN.traits().glyph, is_seen_in_the_dark: false, ..Nature::of(model) }
}
