//! MegaZeux 2.93: one board and every built-in element, without Robotic.

/// A cause in words, which is put together only while the log is on.
macro_rules! why {
    ($($sentence:tt)*) => { move || format!($($sentence)*) };
}

mod board;
mod catalogue;
mod cell_set;
mod cycle;
mod direction;
mod draw;
mod edit;
mod elements;
#[cfg(feature = "files")]
pub mod files;
mod glyphs;
mod id;
mod look;
mod movement;
mod observe;
mod output;
mod param;
mod player;
mod prelude;
mod random;
mod settings;
mod thing;
mod tick;

use std::sync::Arc;

pub use catalogue::GAME;
pub use thing::thing_of;
#[cfg(feature = "files")]
use {glyphs::FACE, id::Id, id::Trait, look::LookTable};

use crate::geometry::Size;

#[derive(Clone)]
pub struct MegaZeux {
    board: board::Board,
    random: random::Generator,
    clocks: cycle::Clocks,
    player: player::Player,
    settings: settings::Settings,
    look: look::LookTable,
    output: output::Output,
    /// No rule changes it, so all snapshots of a run share one.
    artwork: Arc<draw::Artwork>,
    /// Present until the set-up ends.
    setup: Option<edit::Setup>,
}

impl MegaZeux {
    fn new(seed: u64, size: Size) -> Self {
        Self {
            board: board::Board::new(size),
            random: random::Generator::new(seed),
            clocks: Default::default(),
            player: Default::default(),
            settings: Default::default(),
            look: Default::default(),
            output: Default::default(),
            artwork: Default::default(),
            setup: Some(Default::default()),
        }
    }
}
