//! What a world tells about itself.

use serde::Serialize;

use crate::geometry::Rect;
use crate::scene::{Scene, Thing};

/// The value of a counter.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Reading {
    Whole(i32),
    Switch(bool),
    /// If it is an element's name, the page shows that element's picture beside it.
    Text(String),
}

/// What a game's programs have stored, by names in lower case, and the board that they are on.
#[cfg(feature = "robotic")]
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stored {
    pub counters: Vec<(String, i32)>,
    pub strings: Vec<(String, String)>,
    pub board: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct LooseThing {
    pub id: u32,
    pub element: u16,
    /// In pixels.
    pub bounds: Rect,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Inspection {
    /// With every field that applies, defaults too.
    pub thing: Thing,
    /// What no field states, such as a stat slot or the game's own coordinates: label and text.
    pub facts: Vec<(&'static str, String)>,
    /// Present for all that can run a script, even an empty one, in a build with the editor.
    pub script: Option<ScriptView>,
}

/// A built-in element in the words of written rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum AsRules {
    /// Whole lines to add to the scene, which leave every cell of its run as it is.
    Rules(String),
    /// A plain sentence that says why there are none.
    Reason(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScriptView {
    /// As a block's body holds it.
    pub code: Vec<u8>,
    /// The line that runs next, from 0, unless the script has ended.
    pub line: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Luck {
    /// Whether neighbouring seeds roll alike, so that seeds 1 to N are no fair sample.
    pub seeds_are_related: bool,
    /// The settings that the original rolls as play starts, each from 0 to below its number.
    pub rolled: &'static [(&'static str, u32)],
}

/// A scene with some of its boards left out.
pub struct Cut {
    pub scene: Scene,
    pub boards_left_out: usize,
}

/// A text window or a question, which the original shows in the middle of a tick.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Window {
    pub title: String,
    pub lines: Vec<WindowLine>,
    /// It is answered by typing.
    #[cfg(feature = "robotic")]
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub takes_text: bool,
}

impl Window {
    pub fn new(title: String, lines: Vec<WindowLine>) -> Self {
        Self {
            title,
            lines,
            #[cfg(feature = "robotic")]
            takes_text: false,
        }
    }

    /// How long a replay shows it.
    pub fn seconds_to_read(&self) -> f64 {
        const LETTERS_A_SECOND: f64 = 20.0;
        const AT_LEAST: f64 = 1.5;
        const AT_MOST: f64 = 20.0;
        let letters: usize = self.lines.iter().map(|line| line.text.trim().len()).sum();
        (AT_LEAST + letters as f64 / LETTERS_A_SECOND).min(AT_MOST)
    }
}

/// A line as the reader sees it, without the game's markup.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct WindowLine {
    pub text: String,
    pub centred: bool,
    /// The answer that choosing this line gives, if it is a choice.
    pub answer: Option<u16>,
}
