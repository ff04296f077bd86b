//! A language's words with their help, which the text editor completes and explains.

use serde::Serialize;

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Phrase {
    pub role: Role,
    /// The word, then what follows it. Capitals stand for what the author chooses.
    pub usage: &'static str,
    pub help: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// Starts a line of a scene.
    Line,
    /// The same, and may follow `at TICK`.
    Edit,
    /// Only follows `at TICK`.
    Timed,
    /// Starts a line, or follows `at TICK` or `at TICK to TICK`.
    Callout,
    /// Follows `watch`.
    Quantity,
    /// Follows `expect TICK`.
    Claim,
    /// The rest are of a game's scripts.
    Command,
    Direction,
    Condition,
    Counter,
    /// Stands before a direction.
    Modifier,
    Comparison,
    Thing,
    Item,
    /// May stand anywhere, and means nothing.
    Noise,
}

impl Phrase {
    pub const fn new(role: Role, usage: &'static str, help: &'static str) -> Self {
        Self { role, usage, help }
    }

    pub fn word(&self) -> &'static str {
        self.usage.split(' ').next().unwrap_or_default()
    }
}

/// Rows of `Role "usage" "help";`.
#[macro_export]
macro_rules! phrases {
    ($($role:ident $usage:literal $help:literal;)*) => {
        &[$($crate::ruleset::Phrase::new($crate::ruleset::Role::$role, $usage, $help)),*]
    };
}
