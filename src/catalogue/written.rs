//! What a scene's written rules and scripts add to its catalogue, besides elements, fields and counters.

use std::any::Any;
use std::sync::Arc;

use serde::Serialize;

use super::{Catalogue, Name};
use crate::scene::SceneError;

/// Compiles a scene's definitions into its catalogue.
pub type ReadRules = fn(&mut Catalogue, &[Passage]) -> Result<(), SceneError>;

/// A game's language for scripts, if it has an `end` of its own and is checked as it is read.
#[cfg(feature = "robotic")]
#[derive(Debug)]
pub struct Language {
    /// Of its blocks, which end in `end` and this word.
    pub keyword: &'static str,
    /// Those of a scene that has such a block.
    pub keys: &'static [super::Key],
    /// How many of those are the game's own. A page offers another only if a script asks for it.
    pub games_keys: usize,
    /// Whether it gives a counter of this name a meaning.
    pub is_built_in: fn(&[u8]) -> bool,
    /// Checks a block's body. A mistake's place is within that.
    pub read: fn(&mut Catalogue, &[u8]) -> Result<(), SceneError>,
}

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
    /// The keys that some rule or script asks about.
    pub keys: Vec<&'static str>,
    /// Whether some rule starts with `on click`.
    pub takes_clicks: bool,
    /// Present if this game, in this build, takes written rules.
    #[serde(skip)]
    pub read: Option<ReadRules>,
    /// What that made. Only the rules know its type.
    #[serde(skip)]
    pub program: Option<Arc<dyn Any + Send + Sync>>,
    #[cfg(feature = "robotic")]
    #[serde(skip)]
    pub language: Option<&'static Language>,
    /// Whether the scene has a block of that language.
    #[cfg(feature = "robotic")]
    #[serde(skip)]
    pub has_scripts: bool,
    /// The player's counters whose names the scripts store under, such as `x`.
    #[cfg(feature = "robotic")]
    #[serde(skip)]
    pub shadowed: Vec<Name>,
}

impl Written {
    pub const NONE: Self = Self {
        subjects: Vec::new(),
        names: Vec::new(),
        keys: Vec::new(),
        takes_clicks: false,
        read: None,
        program: None,
        #[cfg(feature = "robotic")]
        language: None,
        #[cfg(feature = "robotic")]
        has_scripts: false,
        #[cfg(feature = "robotic")]
        shadowed: Vec::new(),
    };
}
