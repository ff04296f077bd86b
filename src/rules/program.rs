//! A scene's rules with every name resolved. Nothing changes them once they are read.

use std::sync::Arc;

use super::{Bits, Handle, Id, Look};
use crate::catalogue::Name;
use crate::scene::{Bound, Keys};
use crate::screen::Rgb;

pub type FieldId = u16;
pub type KindId = usize;
/// An event, by its place in [`Program::words`].
pub type Word = usize;
pub type Offset = (i32, i32);

/// Something for each [`Id`], so that a look-up needs no check.
pub type ById<T> = [T; 1 << Id::BITS];

/// The events that a game raises. They are the first of a program's words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Touch,
    Stand,
    Shot,
    Bombed,
    Click,
}

pub const EVENTS: [&str; 5] = ["touch", "stand", "shot", "bombed", "click"];

/// The first of a program's fields.
pub const FACING: FieldId = 0;
/// The first of its kinds, which is any cell.
pub const THING: KindId = 0;

pub struct Program {
    /// By id. Those that the catalogue lacks have no rules.
    pub elements: Box<ById<Behaviour>>,
    pub element_count: usize,
    pub has_turn: ById<bool>,
    pub first_written: usize,
    pub fields: Vec<Field>,
    pub kinds: Vec<Kind>,
    pub blocks: Vec<Block>,
    pub scripts: Vec<Script>,
    pub words: Vec<Name>,
    /// Each starts at a number, or at an option.
    pub counters: Vec<(Name, Value)>,
    pub sprites: Vec<Sprite>,
    /// The sixteen text-mode colours, then the scene's own.
    pub palette: Vec<Rgb>,
    /// The keys that lead north, south, west and east.
    pub arrows: [Keys; 4],
    /// The fields that a block which acts together reads in other cells.
    pub recalled: Vec<FieldId>,
    pub looks_back: bool,
    pub notices: Vec<String>,
}

/// What the rules say of one element.
#[derive(Clone, Default)]
pub struct Behaviour {
    pub model: Id,
    pub is_walkable: bool,
    /// Of a fresh written thing, in a game whose cells have colours.
    pub color: u8,
    /// Its written fields, by slot.
    pub own: Vec<FieldId>,
    /// Scripts, in the order in which they run.
    pub turn: Vec<usize>,
    pub answers: Vec<usize>,
    /// What a turn takes from the budget before any cell is read.
    pub turn_cost: i64,
    /// The blocks that have `looks`, of which later ones win.
    pub looks: Vec<usize>,
    /// Its look, if that depends on nothing.
    pub fixed_look: Option<Look>,
}

pub struct Field {
    pub name: Name,
    /// By element.
    pub homes: Vec<Home>,
    /// Its place among the recalled ones, if it is one.
    pub recall: usize,
}

/// Where an element keeps a field.
#[derive(Clone, Copy)]
pub enum Home {
    Nowhere,
    Own {
        slot: u8,
        max: u8,
    },
    Game {
        handle: Handle,
        low: i16,
        high: i16,
        bits: Option<Bits>,
    },
    /// The side that a built-in element faces.
    Facing,
    /// It is this field of what lies beneath.
    Under(FieldId),
}

/// An `element` or a `change`.
#[derive(Default)]
pub struct Block {
    /// It holds only for things of this kind, which their element alone does not tell.
    pub guard: Option<KindId>,
    pub is_own: bool,
    pub is_instead: bool,
    pub every: Option<Value>,
    pub is_together: bool,
    pub looks: Vec<Appearance>,
}

/// A block's rules for its turn, or for one event.
pub struct Script {
    pub block: usize,
    pub event: Option<Word>,
    pub line: u32,
    /// It grows with the number of steps and of words.
    pub cost: i64,
    pub steps: Vec<Step>,
}

/// One test or action. Steps lead only forwards, and one past the last is the end.
pub struct Step {
    pub deed: Deed,
    /// After an action, or a test that holds.
    pub next: usize,
    /// After a test that fails.
    pub otherwise: usize,
    /// The first step of its sentence.
    pub opening: usize,
    /// Whether its sentence says `it` or `its`.
    pub uses_it: bool,
    pub line: u32,
    /// As written, for explanations.
    pub quote: Box<str>,
}

pub enum Deed {
    When(Clause),
    If(Clause),
    Act(Action),
}

pub struct Clause {
    pub test: Test,
    pub is_negated: bool,
}

pub enum Test {
    Chance(Value, Value),
    Compare(Value, Comparison),
    Beneath(KindId),
    Some(Search),
    Held(Keys),
    Pressed(Keys),
}

/// It holds for any of the values.
pub struct Comparison {
    pub bound: Bound,
    pub values: Vec<Value>,
}

pub enum Value {
    Number(i32),
    Mine(FieldId),
    Its(FieldId),
    Option(usize),
    Counter(usize),
    Game(Handle),
    Tick,
    Rolled,
    Any(Box<[Value; 2]>),
    Count(Box<Search>),
    Highest(FieldId, Box<Search>),
    Lowest(FieldId, Box<Search>),
    /// Each term with its sign.
    Sum(Vec<(i32, Value)>),
}

/// A kind in some places.
pub struct Search {
    pub kind: KindId,
    pub places: Vec<Place>,
    pub ray: Option<Ray>,
    /// Its places, if they are a few fixed ones and the element alone tells its kind.
    pub nearby: Option<Arc<[Offset]>>,
}

impl Search {
    pub const NEARBY: usize = 8;
}

pub struct Ray {
    pub length: Value,
    pub until: Option<KindId>,
}

pub enum Place {
    Offsets(Arc<[Offset]>),
    Toward(Direction),
    Oval(Value),
    Anywhere,
}

#[derive(Clone, Copy)]
pub enum Direction {
    Fixed(Offset),
    /// This many quarter turns to the right of the facing.
    Turned(u8),
    Arrow,
}

pub struct Kind {
    /// What an element alone tells.
    pub verdicts: ById<Verdict>,
    pub any: Vec<Term>,
    pub but: Vec<Term>,
    /// Of asking about one cell.
    pub cost: i64,
    /// It rolls, or asks how things look, so no look may depend on it.
    pub is_restless: bool,
}

/// In order, so that `max` is "or" and `min` is "and".
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    No,
    Ask,
    Yes,
}

pub struct Term {
    pub base: Base,
    pub fields: Vec<(FieldId, Comparison)>,
}

pub enum Base {
    Thing,
    Walkable,
    Element(Id),
    Group(KindId),
    /// It looks this colour, in a game whose cells have none.
    Painted(Paint),
}

pub enum Action {
    Turn(Whom, Product),
    Swap,
    Move(Whom, Direction),
    Face(Direction),
    FaceIt,
    Vanish,
    Set(Target, Value),
    Add(Target, Value),
    Roll(Value),
    Send(Whom, Word),
    Hurt(Whom, Value),
    Say(Arc<[u8]>),
    Sound(Value),
    Stop,
}

pub enum Whom {
    Actor,
    It,
    Beneath,
    Player,
    Each(Search),
}

/// What something is turned into.
pub struct Product {
    pub element: Id,
    pub fields: Vec<(FieldId, Value)>,
}

#[derive(Clone, Copy)]
pub enum Target {
    Mine(FieldId),
    Its(FieldId),
    Counter(usize),
    Game(Handle),
}

/// A `looks` line.
pub struct Appearance {
    pub figure: Figure,
    pub paint: Paint,
    pub clauses: Vec<Clause>,
}

pub enum Figure {
    Glyph(u8),
    LastDigit(Value),
    Sprite(u8),
}

pub enum Paint {
    /// A text-mode colour byte.
    Byte(Value),
    /// Places in the palette.
    Mixed { ink: u8, paper: u8 },
}

pub struct Sprite {
    pub width: usize,
    /// In reading order: places in the palette, or the two constants.
    pub pixels: Vec<u8>,
    /// The pixel that stands for it from far away.
    pub commonest: u8,
}

impl Sprite {
    pub const CLEAR: u8 = u8::MAX;
    /// The colour that the `looks` line names.
    pub const INK: u8 = u8::MAX - 1;
}

impl Program {
    #[inline]
    pub fn behaviour(&self, element: Id) -> &Behaviour {
        &self.elements[usize::from(element)]
    }

    #[inline]
    pub fn home(&self, field: FieldId, element: Id) -> Home {
        let homes = &self.fields[usize::from(field)].homes;
        homes.get(usize::from(element)).copied().unwrap_or(Home::Nowhere)
    }

    #[inline]
    pub fn is_written(&self, element: Id) -> bool {
        (self.first_written..self.element_count).contains(&element.into())
    }

    #[inline]
    pub fn is_walkable(&self, element: Id) -> bool {
        self.behaviour(element).is_walkable
    }

    /// The written fields of either element that the other has too.
    #[inline]
    pub fn shared_fields(&self, one: Id, other: Id) -> impl Iterator<Item = FieldId> {
        let own = self.behaviour(one).own.iter().chain(&self.behaviour(other).own);
        own.copied().filter(move |&field| {
            self.home(field, one).range().is_some() && self.home(field, other).range().is_some()
        })
    }

    /// The most written fields that any element has.
    pub fn stride(&self) -> usize {
        self.elements.iter().map(|element| element.own.len()).max().unwrap_or(0)
    }
}

impl Home {
    /// The lowest and the highest value, if the thing itself holds the field.
    #[inline]
    pub fn range(self) -> Option<(i32, i32)> {
        match self {
            Self::Own { max, .. } => Some((0, max.into())),
            Self::Game { low, high, .. } => Some((low.into(), high.into())),
            Self::Nowhere | Self::Facing | Self::Under(_) => None,
        }
    }
}

/// What `set`, or else `add`, makes of a field's value.
#[inline]
pub fn written(old: i32, value: i32, adds: bool, (low, high): (i32, i32)) -> i32 {
    if adds {
        let span = high - low + 1;
        (old - low + value % span).rem_euclid(span) + low
    } else {
        value.max(low).min(high)
    }
}

impl Kind {
    pub fn is_plain(&self) -> bool {
        !self.verdicts.contains(&Verdict::Ask)
    }

    /// The elements that can be of this kind, among so many.
    pub fn members(&self, count: usize) -> Vec<Id> {
        let ids = (0..count).filter(|&id| self.verdicts[id] != Verdict::No);
        ids.map(|id| id as Id).collect()
    }
}
