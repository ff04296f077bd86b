//! What a game tells of its programs, for explaining them and stepping through them.

use std::any::Any;
use std::fmt;

use serde::Serialize;

use super::{Subject, World};

/// What runs a program: a robot, or an object.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Runner {
    /// The game's own number for it, on its board.
    pub number: u32,
    pub name: String,
    /// Its cell. One that belongs to the world has none.
    pub subject: Subject,
    /// The line that it runs next, from 0, unless it has stopped.
    pub line: Option<usize>,
}

/// A line that is about to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Site {
    /// [`Runner::number`]
    pub runner: u32,
    /// From 0.
    pub line: usize,
}

/// A line as an explanation quotes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Quote {
    pub runner: Runner,
    pub text: String,
}

/// Looks at the world before each line of each program.
pub trait Probe: Any {
    fn before_line(&mut self, site: Site, world: &dyn World);
}

impl fmt::Debug for dyn Probe {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("Probe")
    }
}

impl fmt::Display for Quote {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Runner { name, line, .. } = &self.runner;
        write!(out, "{name} ran line {}: {}", line.unwrap_or(0) + 1, self.text)
    }
}
