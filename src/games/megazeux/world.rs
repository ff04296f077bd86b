//! The world: the board in play, and all that would stay the same on leaving it for another.

use std::sync::Arc;

use super::board::Board;
use super::cycle::Clocks;
use super::edit::Setup;
use super::glyphs::FACE;
use super::look::LookTable;
use super::output::Output;
use super::player::Player;
use super::random::Generator;
use super::settings::WorldSettings;
use crate::geometry::Size;
use crate::screen::Face;

#[derive(Clone)]
pub struct MegaZeux {
    pub(super) board: Board,
    pub(super) random: Generator,
    pub(super) clocks: Clocks,
    pub(super) player: Player,
    pub(super) settings: WorldSettings,
    pub(super) look: LookTable,
    /// The character set and the palette. No rule changes them, so all snapshots share one.
    pub(super) face: Arc<Face>,
    pub(super) output: Output,
    /// Present until the set-up ends.
    pub(super) setup: Option<Setup>,
}

impl MegaZeux {
    pub(super) fn new(seed: u64, size: Size) -> Self {
        Self {
            board: Board::new(size),
            random: Generator::new(seed),
            clocks: Clocks::default(),
            player: Player::default(),
            settings: WorldSettings::default(),
            look: LookTable::default(),
            face: Arc::new(FACE.clone()),
            output: Output::default(),
            setup: Some(Setup::default()),
        }
    }
}
