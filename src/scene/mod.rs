//! A scene as plain data. It knows no game: its names are those of its catalogue.

mod callout;
mod error;
mod symbols;

use std::sync::Arc;

pub use callout::{Callout, Figure, Quantity, Ticks, Watch};
pub use error::{Fault, SceneError};
pub use symbols::Symbols;

use crate::catalogue::{Catalogue, Kind, Name};
use crate::geometry::{Point, Rect, Size};

/// A number of ticks that have run. The first tick to run is 1.
pub type Tick = u32;

/// The seed of a scene that states none.
pub const DEFAULT_SEED: u64 = 1;

/// A board's rows may use these two without a legend.
pub const EMPTY_SYMBOL: char = '.';
pub const PLAYER_SYMBOL: char = '@';

/// A game, and what is said about it, in the author's order and with the author's comments.
#[derive(Clone, Debug)]
pub struct Scene {
    /// The game's, with what the lines declare.
    pub catalogue: Arc<Catalogue>,
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug)]
pub struct Line {
    /// Where the line stood in its text, from 1. It is 0 if no text was read.
    pub number: u32,
    pub statement: Statement,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Statement {
    Comment(String),
    Title(String),
    Seed(u64),
    /// Declares a setting of the scene's own, and its value unless a `set` line gives another.
    Option(Name, Kind, i32),
    /// An `element`, a `change` or another definition of the written rules, as it was typed.
    Definition(String),
    /// Holds for this board's rows and for those of later boards, unless they redefine it.
    Legend(char, Thing),
    Size(Size),
    Board(Vec<String>),
    /// The lines that follow describe a further board or room.
    NextBoard,
    /// Part of the set-up, made in the order written.
    Edit(Edit),
    /// Made once this many ticks have run.
    At(Tick, Edit),
    /// These keys are held from this tick on.
    Input(Tick, Keys),
    /// Answers the next window that this tick opens. 0 is Escape.
    Choice(Tick, u16),
    /// Answers it with these bytes of code page 437, if it takes a text.
    #[cfg(feature = "robotic")]
    Reply(Tick, Vec<u8>),
    Note(Tick, String),
    /// From this tick on the run is not the one that the notes tell of, so none is shown.
    NotesUntil(Tick),
    Callout(Callout),
    /// A reader may drop this on the board.
    Brush(Thing),
    /// An embed has a button for sound.
    Sound,
    Toggles(Vec<Name>),
    Expect(Tick, Claim),
    /// The cells that a reader sees.
    Show(Rect),
    Autoplay,
    /// Playing starts again after this tick.
    Loop(Tick),
    /// How an embed shows the scene, such as `speed 0.5`.
    Embed(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Set(Name, Value),
    Put(Point, Thing),
    Rect(Rect, Thing),
    /// The whole board.
    Fill(Thing),
    /// The connected cells that hold the same element as this one.
    Flood(Point, Thing),
    /// This many in a hundred of the empty cells, which the seed picks.
    Scatter(Thing, Value),
    /// A reader's, which is always timed.
    Click(Point),
    Directive(Directive),
}

/// An element with the fields that were stated for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Thing {
    pub element: Name,
    pub fields: Fields,
}

/// A line of one game's own, which its catalogue describes.
#[derive(Clone, Debug, PartialEq)]
pub struct Directive {
    pub keyword: &'static str,
    /// The line's arguments, and the fields that follow them, all by name.
    pub fields: Fields,
    /// A block's lines, in code page 437 with carriage returns between them.
    pub body: Vec<u8>,
}

/// Named values in the order written. No name occurs twice.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fields(pub Vec<(Name, Value)>);

/// The value of a field or a setting. Its kind, in the catalogue, says how it is written.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// Also a switch (0 or 1), a choice (its index), a colour, a glyph or an element (its id).
    Number(f64),
    /// Bytes of code page 437.
    Text(Vec<u8>),
    /// Whatever the option at this place is when the edit is made. No game sees one.
    Option(usize),
}

/// A set of keys, each known by its place in the game's catalogue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keys(u64);

/// What an `expect` line says.
#[derive(Clone, Debug, PartialEq)]
pub enum Claim {
    Count(Name, Bound, u64),
    /// This cell holds the element, with at least these fields.
    Cell(Point, Thing),
    /// Some cell or loose thing is the element, with at least these fields.
    Some(Thing),
    Counter(Name, Bound, f64),
    /// A counter that reads as a word, such as a held item.
    Reads(Name, String),
    /// A script's string holds these bytes.
    #[cfg(feature = "robotic")]
    String(Name, Vec<u8>),
    Message(String),
    /// This sound number plays during the tick.
    Sound(u16),
    /// The claim holds this often, whatever the scene's own seed.
    Chance(Box<Claim>, Chance),
}

/// From `low` to `high` percent of this many seeds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chance {
    pub low: f64,
    pub high: f64,
    pub seeds: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "lab", derive(serde::Deserialize))]
#[cfg_attr(all(feature = "lab", target_arch = "wasm32"), derive(tsify::Tsify))]
pub enum Bound {
    Exactly,
    AtLeast,
    AtMost,
}

impl Scene {
    pub fn new(catalogue: &Catalogue) -> Self {
        Self { catalogue: Arc::new(catalogue.clone()), lines: Vec::new() }
    }

    /// The scene with only the lines that add to its catalogue.
    pub fn declarations(&self) -> Self {
        let declares = |line: &&Line| {
            matches!(line.statement, Statement::Option(..) | Statement::Definition(_))
        };
        let lines = self.lines.iter().filter(declares).cloned().collect();
        Self { catalogue: self.catalogue.clone(), lines }
    }

    /// Whether it has an `element` or a `change`.
    pub fn has_written_rules(&self) -> bool {
        !self.catalogue.written.subjects.is_empty()
    }

    pub fn push(&mut self, statement: Statement) {
        self.lines.push(statement.into());
    }

    /// Adds to the set-up of the last board.
    pub fn push_edit(&mut self, edit: Edit) {
        self.push(Statement::Edit(edit));
    }

    pub fn statements(&self) -> impl DoubleEndedIterator<Item = &Statement> {
        self.lines.iter().map(|line| &line.statement)
    }

    pub fn seed(&self) -> u64 {
        let stated = self.statements().rev().find_map(|statement| match statement {
            Statement::Seed(seed) => Some(*seed),
            _ => None,
        });
        stated.unwrap_or(DEFAULT_SEED)
    }

    pub fn set_seed(&mut self, seed: u64) {
        let is_seed = |line: &&mut Line| matches!(line.statement, Statement::Seed(_));
        if let Some(stated) = self.lines.iter_mut().rfind(is_seed) {
            stated.statement = Statement::Seed(seed);
            return;
        }
        let is_heading = |statement: &&Statement| matches!(statement, Statement::Title(_));
        let place = self.statements().take_while(is_heading).count();
        self.lines.insert(place, Statement::Seed(seed).into());
    }

    pub fn title(&self) -> Option<&str> {
        self.statements().rev().find_map(|statement| match statement {
            Statement::Title(title) => Some(title.as_str()),
            _ => None,
        })
    }

    pub fn shown_cells(&self) -> Option<Rect> {
        self.statements().rev().find_map(|statement| match statement {
            Statement::Show(cells) => Some(*cells),
            _ => None,
        })
    }

    pub fn loop_tick(&self) -> Option<Tick> {
        self.statements().rev().find_map(|statement| match statement {
            Statement::Loop(tick) => Some(*tick),
            _ => None,
        })
    }

    pub fn notes(&self) -> impl Iterator<Item = (Tick, &str)> {
        self.statements().filter_map(|statement| match statement {
            Statement::Note(tick, text) => Some((*tick, text.as_str())),
            _ => None,
        })
    }

    pub fn callouts(&self) -> impl Iterator<Item = &Callout> {
        self.statements().filter_map(|statement| match statement {
            Statement::Callout(callout) => Some(callout),
            _ => None,
        })
    }

    /// The lines that tell of the author's run: notes, and what is pointed at for a time.
    pub fn narration(&self) -> impl Iterator<Item = &Statement> {
        self.statements().filter(|statement| match statement {
            Statement::Callout(callout) => callout.narrates(),
            other => matches!(other, Statement::Note(..)),
        })
    }

    /// The latest note at or before this tick, unless the notes have stopped.
    pub fn caption_at(&self, now: Tick) -> Option<&str> {
        let latest = self.notes().filter(|&(tick, _)| tick <= now).max_by_key(|&(tick, _)| tick);
        latest.filter(|_| self.notes_hold_at(now)).map(|(_, text)| text)
    }

    pub fn notes_hold_at(&self, tick: Tick) -> bool {
        self.notes_until().is_none_or(|end| tick < end)
    }

    pub fn notes_until(&self) -> Option<Tick> {
        self.statements().rev().find_map(|statement| match statement {
            Statement::NotesUntil(tick) => Some(*tick),
            _ => None,
        })
    }

    pub fn set_notes_until(&mut self, tick: Option<Tick>) {
        self.lines.retain(|line| !matches!(line.statement, Statement::NotesUntil(_)));
        if let Some(tick) = tick {
            self.push(Statement::NotesUntil(tick));
        }
    }

    /// Says that the run leaves its author's at a tick.
    pub fn end_notes(&mut self, tick: Tick) {
        if self.narration().next().is_some() && self.notes_hold_at(tick) {
            self.set_notes_until(Some(tick));
        }
    }

    /// The last tick that any line mentions.
    pub fn last_tick(&self) -> Tick {
        self.statements().filter_map(Statement::tick).max().unwrap_or(0)
    }

    /// Where one board's lines are among all the lines.
    pub fn lines_of_board(&self, index: usize) -> std::ops::Range<usize> {
        let start = self.boards().take(index).map(|lines| lines.len() + 1).sum();
        start..start + self.boards().nth(index).map_or(0, <[Line]>::len)
    }

    /// The lines of each board, in order.
    pub fn boards(&self) -> impl Iterator<Item = &[Line]> {
        self.lines.split(|line| matches!(line.statement, Statement::NextBoard))
    }
}

/// The catalogue follows from the game and the lines.
impl PartialEq for Scene {
    fn eq(&self, other: &Self) -> bool {
        self.catalogue.name == other.catalogue.name && self.lines == other.lines
    }
}

impl From<Statement> for Line {
    fn from(statement: Statement) -> Self {
        Self { number: 0, statement }
    }
}

/// Where a line was written is no part of what it says.
impl PartialEq for Line {
    fn eq(&self, other: &Self) -> bool {
        self.statement == other.statement
    }
}

impl Statement {
    pub fn tick(&self) -> Option<Tick> {
        match self {
            Self::At(tick, _)
            | Self::Input(tick, _)
            | Self::Choice(tick, _)
            | Self::Note(tick, _)
            | Self::Expect(tick, _)
            | Self::Loop(tick) => Some(*tick),
            #[cfg(feature = "robotic")]
            Self::Reply(tick, _) => Some(*tick),
            Self::Callout(Callout { ticks, .. }) => ticks.last.or(ticks.first),
            _ => None,
        }
    }
}

impl Edit {
    /// What it puts in cells, if that is what it does.
    pub fn thing(&self) -> Option<&Thing> {
        match self {
            Self::Put(_, thing)
            | Self::Rect(_, thing)
            | Self::Fill(thing)
            | Self::Flood(_, thing)
            | Self::Scatter(thing, _) => Some(thing),
            Self::Set(..) | Self::Click(_) | Self::Directive(_) => None,
        }
    }
}

impl Thing {
    pub fn new(element: impl Into<Name>) -> Self {
        Self { element: element.into(), fields: Fields::default() }
    }

    pub fn with(mut self, field: impl Into<Name>, value: impl Into<Value>) -> Self {
        self.fields.set(field, value);
        self
    }
}

impl Directive {
    pub fn new(keyword: &'static str) -> Self {
        Self { keyword, fields: Fields::default(), body: Vec::new() }
    }

    pub fn with(mut self, field: impl Into<Name>, value: impl Into<Value>) -> Self {
        self.fields.set(field, value);
        self
    }
}

impl Fields {
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.0.iter().find(|(field, _)| *field == name).map(|(_, value)| value)
    }

    pub fn whole(&self, name: &str) -> Option<i32> {
        self.get(name).map(Value::whole)
    }

    pub fn set(&mut self, name: impl Into<Name>, value: impl Into<Value>) {
        let (name, value) = (name.into(), value.into());
        match self.0.iter_mut().find(|(field, _)| *field == name) {
            Some((_, old)) => *old = value,
            None => self.0.push((name, value)),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// The parser has checked each value against its kind, so these conversions lose nothing.
impl Value {
    pub fn real(&self) -> f64 {
        match self {
            Self::Number(number) => *number,
            Self::Text(_) | Self::Option(_) => 0.0,
        }
    }

    pub fn whole(&self) -> i32 {
        self.real() as i32
    }

    pub fn byte(&self) -> u8 {
        self.real() as u8
    }

    pub fn is_on(&self) -> bool {
        self.real() != 0.0
    }

    pub fn text(&self) -> &[u8] {
        match self {
            Self::Number(_) | Self::Option(_) => &[],
            Self::Text(text) => text,
        }
    }
}

macro_rules! value_from_number {
    ($($number:ty),*) => {$(
        impl From<$number> for Value {
            fn from(number: $number) -> Self {
                Self::Number(number.into())
            }
        }
    )*};
}
value_from_number!(bool, u8, i8, u16, i16, u32, i32, f64);

impl From<&[u8]> for Value {
    fn from(text: &[u8]) -> Self {
        Self::Text(text.to_vec())
    }
}

impl Keys {
    pub const NONE: Self = Self(0);

    pub const fn with(self, key: usize) -> Self {
        Self(self.0 | 1 << key)
    }

    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub const fn shares(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub const fn holds(self, key: usize) -> bool {
        self.0 >> key & 1 == 1
    }
}

impl Claim {
    /// What it says of one run.
    pub fn plain(&self) -> &Self {
        match self {
            Self::Chance(claim, _) => claim,
            plain => plain,
        }
    }
}

impl Bound {
    pub fn admits<T: PartialOrd>(self, actual: T, stated: T) -> bool {
        match self {
            Self::Exactly => actual == stated,
            Self::AtLeast => actual >= stated,
            Self::AtMost => actual <= stated,
        }
    }
}
