//! The world: the board in play, and all that would stay the same on leaving it for another.

use std::sync::Arc;

use super::board::Board;
use super::cycle::Clocks;
use super::edit::Setup;
use super::glyphs::FACE;
use super::look::LookTable;
use super::output::Output;
use super::player::Player;
use super::settings::WorldSettings;
use crate::geometry::Size;
use crate::rules::{IfRuled, Rules};
use crate::ruleset::{Refusal, Xorshift};
use crate::scene::Scene;
use crate::screen::Face;

#[derive(Clone)]
pub struct MegaZeux {
    pub(super) board: Board,
    pub(super) random: Xorshift,
    pub(super) clocks: Clocks,
    pub(super) player: Player,
    pub(super) settings: WorldSettings,
    pub(super) look: LookTable,
    /// The character set and the palette. Snapshots share one until a program changes it.
    pub(super) face: Arc<Face>,
    pub(super) output: Output,
    pub(super) rules: IfRuled<Rules>,
    #[cfg(feature = "robotic")]
    pub(super) robotic: super::robotic::Robotic,
    /// Present until the set-up ends.
    pub(super) setup: Option<Setup>,
}

impl MegaZeux {
    pub(super) fn new(scene: &Scene, size: Size) -> Result<Self, Refusal> {
        let (mut board, rules) = (Board::new(size), Rules::of(scene));
        if let Some(rules) = &rules {
            board.extend(rules)?;
        }
        #[cfg_attr(not(feature = "robotic"), expect(unused_mut))]
        let mut world = Self {
            board,
            rules: IfRuled::new(rules),
            random: Xorshift::new(scene.seed()),
            clocks: Clocks::default(),
            player: Player::default(),
            settings: WorldSettings::default(),
            look: LookTable::default(),
            face: Arc::new(FACE.clone()),
            output: Output::default(),
            #[cfg(feature = "robotic")]
            robotic: Default::default(),
            setup: Some(Setup::default()),
        };
        #[cfg(feature = "robotic")]
        world.adopt_robotic(scene);
        Ok(world)
    }

    #[inline]
    pub(super) fn written_rules(&self) -> Option<&Rules> {
        self.rules.get()
    }
}
