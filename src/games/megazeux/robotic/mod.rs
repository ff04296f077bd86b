//! Robotic, the language of robots, and worlds of several boards.
//!
//! `language` reads source, and `program` compiles it once. `turn` and `run` give a robot its time,
//! and `commands` says what each line does. The rest of the game calls only `hooks`.

mod boards;
mod cast;
mod commands;
mod counters;
mod cut;
mod directions;
pub(super) mod hooks;
mod images;
mod keyboard;
mod labels;
pub mod language;
mod layers;
mod names;
mod observe;
mod picture;
mod placing;
mod prefixes;
mod prelude;
mod program;
#[cfg(feature = "cli")]
pub mod record;
mod robot;
mod run;
#[cfg(feature = "lab")]
mod runners;
pub(super) mod scene;
mod sensors;
mod sprites;
mod stage;
mod strings;
mod text;
mod turn;
mod windows;

use std::sync::Arc;

pub(super) use cast::Cast;
#[cfg(feature = "files")]
pub(super) use robot::Robot;
pub(super) use run::Run;
pub(super) use stage::Stage;

use self::boards::Boards;
use self::counters::{Counters, Dials};
use self::keyboard::Keyboard;
use self::layers::Vlayer;
use self::picture::Display;
use self::scene::Scripts;
use self::sprites::Sprites;
use self::strings::Strings;

/// What Robotic adds to a world. What it adds to a board is a [`Cast`] and a [`Stage`].
#[derive(Clone, Default)]
pub(super) struct Robotic {
    /// Off in a scene that has nothing of Robotic's, where robots are only walls.
    pub is_on: bool,
    pub scripts: Arc<Scripts>,
    pub counters: Counters,
    pub dials: Dials,
    pub strings: Strings,
    pub keyboard: Keyboard,
    pub boards: Boards,
    pub vlayer: Vlayer,
    pub sprites: Sprites,
    pub display: Display,
    /// What the set-up's lines store, once the game has started.
    unstored: Vec<(Vec<u8>, i32)>,
    #[cfg(feature = "cli")]
    seen: record::Seen,
}
