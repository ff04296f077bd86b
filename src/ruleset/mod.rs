//! What a game implements. Nothing outside `games` knows more of a game than this.

mod cell_set;
mod cutting;
mod digest;
mod log;
mod phrase;
#[cfg(feature = "lab")]
mod programs;
mod readings;
#[cfg(feature = "lab")]
mod why_not;
mod xorshift;

use std::any::Any;
use std::ops::Deref;

pub use cell_set::CellSet;
pub use cutting::cut;
pub use digest::Digest;
pub use log::{Cause, Event, EventKind, Log, Subject};
pub use phrase::{Phrase, Role};
#[cfg(feature = "lab")]
pub use programs::{Probe, Quote, Runner, Site};
#[cfg(feature = "robotic")]
pub use readings::Stored;
pub use readings::{
    AsRules, Cut, Inspection, LooseThing, Luck, Reading, ScriptView, Window, WindowLine,
};
#[cfg(feature = "lab")]
pub use why_not::{Lead, Miss, Question, WhyNot};
pub use xorshift::Xorshift;

use crate::catalogue::{Catalogue, Element};
use crate::geometry::{Point, Rect, Size};
use crate::scene::{Directive, Keys, Scene, SceneError, Thing, Value};
use crate::screen::{Rgb, Screen};

/// Makes a blank world for a scene, with a first board of this many cells.
pub type Create = fn(&Scene, Size) -> Result<Box<dyn World>, SceneError>;

/// A game. It can be read as its catalogue, before any scene has added to that.
pub struct Game {
    pub catalogue: Catalogue,
    pub create: Create,
}

impl Deref for Game {
    type Target = Catalogue;

    fn deref(&self) -> &Catalogue {
        &self.catalogue
    }
}

/// A game's whole state, generator included, as one cloneable value.
pub trait World: Edit + Play + Observe + Draw + Any + Send + Sync {
    fn duplicate(&self) -> Box<dyn World>;
}

impl<T: Edit + Play + Observe + Draw + Clone + Any + Send + Sync> World for T {
    fn duplicate(&self) -> Box<dyn World> {
        Box::new(self.clone())
    }
}

/// Why an edit cannot be made, as a clause that follows a line number.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub String);

/// Why a run cannot go on: here the original would hang or crash.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Stop(pub String);

/// Set-up, and edits between ticks.
///
/// A world is made by [`Game::create`] and given every block (such as a script) of the scene.
/// It then gets each board's edits in order, with `add_board` between boards, and last `begin`.
/// Names and values have been checked against the catalogue, and areas against the board.
pub trait Edit {
    fn put(&mut self, area: Rect, thing: &Thing) -> Result<(), Refusal>;

    fn set(&mut self, setting: &str, value: &Value) -> Result<(), Refusal>;

    /// Tells the value of one of the scene's options, before all other edits and on each change.
    fn set_option(&mut self, _place: usize, _value: i32) {}

    /// Acts on one of the game's own lines.
    fn apply(&mut self, directive: &Directive) -> Result<(), Refusal>;

    /// Starts a further board, which the edits that follow describe.
    fn add_board(&mut self, _size: Size) -> Result<(), Refusal> {
        Err(Refusal("this game has only one board".into()))
    }

    /// Ends the set-up. Later edits go to the board that is in play.
    fn begin(&mut self) -> Result<(), Refusal>;
}

/// What the player does during one tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Input<'a> {
    pub keys: Keys,
    /// One for each window that the tick opens. 0, or none left, is Escape.
    pub answers: &'a [u16],
    /// Likewise, what is typed into each.
    #[cfg(feature = "robotic")]
    pub replies: &'a [&'a [u8]],
}

pub trait Play {
    fn tick(&mut self, input: Input, log: &mut Log) -> Result<(), Stop>;

    /// A reader's click between two ticks, which only written rules answer.
    fn click(&mut self, _cell: Point, _log: &mut Log) -> Result<(), Stop> {
        Ok(())
    }

    /// The sound numbers that the last tick played, in order.
    fn sounds(&self) -> &[u16];

    /// The windows that the last tick opened, in order.
    fn windows(&self) -> &[Window] {
        &[]
    }
}

/// Questions about the board in play. Cells lie within `size`.
pub trait Observe {
    /// In cells. During set-up, it is that of the board being described.
    fn size(&self) -> Size;

    /// Which of the scene's boards is in play.
    fn board_index(&self) -> usize {
        0
    }

    /// The id of the element on top. A loose thing whose centre is in the cell lies on top.
    fn element_at(&self, cell: Point) -> u16;

    /// Id, colour and parameter in the game's own numbers, for a game that has them.
    fn raw_cell(&self, _cell: Point) -> Option<[u8; 3]> {
        None
    }

    /// The things that are not bound to the grid, the topmost last.
    fn loose_things(&self) -> Vec<LooseThing> {
        Vec::new()
    }

    /// Adds 1 to `counts[id]` for each cell and each loose thing.
    fn count(&self, counts: &mut [u64]) {
        for cell in self.size().bounds().points() {
            counts[usize::from(self.element_at(cell))] += 1;
        }
    }

    fn has_player(&self) -> bool;

    /// One of the catalogue's counters. In a scene with a language, any that its scripts can read.
    fn counter(&self, name: &str) -> Reading;

    /// The message that the game shows, or nothing.
    fn message(&self) -> String;

    #[cfg(feature = "robotic")]
    fn stored(&self) -> Option<Stored> {
        None
    }

    /// How many times as fast as the catalogue says its ticks now follow one another.
    #[cfg(feature = "robotic")]
    fn pace(&self) -> f64 {
        1.0
    }

    /// One of the catalogue's settings, as it is now.
    fn setting(&self, name: &str) -> Value;

    /// The game's own value for a setting of [`SettingGroup::Rule`].
    fn original(&self, name: &str) -> Option<Value>;

    /// What the scene holds that is not simulated, in sentences.
    fn notices(&self) -> Vec<String> {
        Vec::new()
    }

    /// Writes what a recording's frame shows, in a fixed and documented order.
    fn digest(&self, digest: &mut Digest);

    /// Roughly how many bytes a clone takes.
    fn footprint(&self) -> usize;
}

/// What only an author's tools ask. It is no part of [`World`], so that no embed carries it.
pub trait Inspect {
    /// What `put` needs to make the cell's top again: only fields that differ from the defaults.
    fn thing_at(&self, cell: Point) -> Thing;

    /// All that is known of a cell or a loose thing, unless it is gone.
    fn inspect(&self, subject: Subject) -> Option<Inspection>;

    /// The game's own lines, and the words of its scripts.
    fn phrases(&self) -> &'static [Phrase] {
        &[]
    }

    /// What runs a program on the board in play, in the order of their numbers.
    #[cfg(feature = "lab")]
    fn runners(&self) -> Vec<Runner> {
        Vec::new()
    }

    /// What programs count with. A runner's own come first, and then those that it names.
    #[cfg(feature = "lab")]
    fn program_counters(&self, _runner: Option<u32>) -> Vec<(String, Reading)> {
        Vec::new()
    }

    /// What differs between two plays of the original, which odds must vary too.
    fn luck(&self) -> Luck {
        Luck::default()
    }

    /// The scene without the boards that this run has not needed. It must replay alike.
    /// Any that come before the last are smaller, and may not.
    fn cuts(&self, _scene: &Scene) -> Vec<Cut> {
        Vec::new()
    }

    /// One of the game's own elements as written rules, under the settings as they are now.
    fn as_rules(&self, _element: &Element) -> AsRules {
        AsRules::Reason("Written rules need a grid, and this game has none.".into())
    }
}

/// Pixels count from the top left of cell 0, 0.
pub trait Draw {
    /// Draws the pixels that the screen's view covers.
    fn draw(&self, screen: &mut Screen);

    /// One colour that stands for a cell, when zoomed far out.
    fn cell_color(&self, cell: Point) -> Rgb;

    /// The pixels that the game itself would show, within the board.
    fn camera(&self) -> Rect;

    /// Where `draw` puts the game's message, if it draws one now.
    fn message_area(&self) -> Option<Rect> {
        None
    }
}
