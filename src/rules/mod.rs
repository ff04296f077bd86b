//! The rules that readers write. `docs/rules.md` describes the language.
//!
//! [`read`] compiles a scene's definitions once, into a program that its catalogue keeps. A game
//! holds a [`Rules`] and, for each board, an [`Annex`]. It implements [`Cells`] and [`Grid`], and
//! calls the functions here at each turn and event.

mod annex;
mod grid;
mod plans;
mod program;
mod read;
mod run;
mod state;
mod things;
mod why;
#[cfg(feature = "editor")]
pub mod words;

pub use annex::{Annex, Own};
pub use grid::{Bits, Cell, Cells, Dialect, Grid, Handle, Id, Level, Making, Side, Spot};
pub use plans::{Resume, Shortcut};
pub use program::{Event, Sprite};
pub use read::read;
pub use run::{Look, Picture, begin_tick, enter_board, finish_turn, look, raise, sweep, take_turn};
pub use state::Rules;
pub use things::{describe, digest, first_field};
pub use why::{Finding, Outcome, Report};

use crate::catalogue::{ReadRules, Written};

/// Without the feature, no scene has rules, and none of this module reaches the binary.
pub const ENABLED: bool = cfg!(feature = "rules");

/// There is no such value without the feature, so nothing that holds one reaches the binary.
#[derive(Clone, Copy)]
pub enum Enabled {
    #[cfg(feature = "rules")]
    Yes,
}

impl Enabled {
    #[cfg(feature = "rules")]
    pub const PROOF: Option<Self> = Some(Self::Yes);
    #[cfg(not(feature = "rules"))]
    pub const PROOF: Option<Self> = None;
}

/// For the catalogue of a game that takes written rules.
pub const fn reader(read: ReadRules) -> Written {
    let mut written = Written::NONE;
    if ENABLED {
        written.read = Some(read);
    }
    written
}
