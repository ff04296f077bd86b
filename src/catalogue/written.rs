//! What a scene's written rules add to its catalogue, besides elements, fields and counters.

use std::any::Any;
use std::sync::Arc;

use serde::Serialize;

use super::{Catalogue, Name};
use crate::scene::SceneError;

/// Compiles a scene's definitions into its catalogue.
pub type ReadRules = fn(&mut Catalogue, &[Passage]) -> Result<(), SceneError>;

/// The lines of one definition.
#[derive(Clone, Copy)]
pub struct Passage<'a> {
    pub first_line: u32,
    pub lines: &'a [&'a str],
    /// Its last line is an `end`.
    pub has_end: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Written {
    /// The labels of what `element` and `change` blocks speak of.
    pub subjects: Vec<Name>,
    /// Of groups, shapes, sprites and the words that are sent.
    pub names: Vec<Name>,
    /// The keys that some rule asks about.
    pub keys: Vec<&'static str>,
    /// Whether some rule starts with `on click`.
    pub takes_clicks: bool,
    /// Present if this game, in this build, takes written rules.
    #[serde(skip)]
    pub read: Option<ReadRules>,
    /// What that made. Only the rules know its type.
    #[serde(skip)]
    pub program: Option<Arc<dyn Any + Send + Sync>>,
}

impl Written {
    pub const NONE: Self = Self {
        subjects: Vec::new(),
        names: Vec::new(),
        keys: Vec::new(),
        takes_clicks: false,
        read: None,
        program: None,
    };
}
