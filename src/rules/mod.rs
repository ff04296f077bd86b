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
#[cfg(feature = "lab")]
pub use run::leads;
pub use run::{Look, Picture, begin_tick, enter_board, finish_turn, look, raise, sweep, take_turn};
pub use state::Rules;
pub use things::{describe, digest, first_field};
pub use why::{Finding, Outcome, Report};

use crate::catalogue::{ReadRules, Written};

/// Without the feature, no scene has rules, and none of this module reaches the binary.
pub const ENABLED: bool = cfg!(feature = "rules");

/// What only a scene with rules has. In a build without them it is nothing at all.
/// An `Option` of an impossible type is not enough: the compiler keeps the code that uses one.
#[derive(Clone)]
pub struct IfRuled<T>([Option<Box<T>>; ENABLED as usize]);

impl<T> IfRuled<T> {
    pub fn new(value: Option<T>) -> Self {
        let mut value = value;
        Self(std::array::from_fn(|_| value.take().map(Box::new)))
    }

    #[inline(always)]
    pub fn get(&self) -> Option<&T> {
        self.0.first()?.as_deref()
    }

    #[inline(always)]
    pub fn get_mut(&mut self) -> Option<&mut T> {
        self.0.first_mut()?.as_deref_mut()
    }
}

/// For the catalogue of a game that takes written rules.
pub const fn reader(read: ReadRules) -> Written {
    let mut written = Written::NONE;
    if ENABLED {
        written.read = Some(read);
    }
    written
}
