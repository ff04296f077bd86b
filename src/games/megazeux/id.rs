//! An element's ID, and the tables that the compiler makes from the list in `elements`.

use std::fmt;

use super::definition::{Definition, Fate, Glyph, Shelf, Stand, Touch, Trait, Turn};
use super::elements::{BITS, DEFINITIONS, ELEMENTS};
use super::look::Group;
use super::param::{self, Bits, Part};
use crate::catalogue::Element;

/// The game has the first 128. A scene's own elements follow them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Id(pub u8);

/// The traits of every ID.
#[derive(Clone)]
pub struct Traits([u16; Id::ALL]);

/// Stands for the IDs that the game does not have.
const NOTHING: Definition = Definition::new("", "", Shelf::Unlisted);

/// Takes rows of `NUMBER file::NAME;`, and then the numbers that the game does not use.
macro_rules! list {
    ($($number:literal $file:ident::$name:ident;)* unused $($unused:literal)*) => {
        $crate::games::megazeux::id::list! {
            @tables
            $($number $file::$name;)*
            $($unused Definition::new(
                concat!("unused-", $unused), concat!("Unused ", $unused), Shelf::Unlisted,
            );)*
        }

        impl super::id::Id {
            $(#[allow(dead_code)] pub const $name: Self = Self($number);)*
        }
    };
    (@tables $($number:literal $definition:expr;)*) => {
        use super::definition::{Definition, Shelf};
        use super::id::Id;
        use super::param::{self, Bits};
        use crate::catalogue::Element;

        /// Only the compiler reads it, so that no build carries more than the tables that it uses.
        pub const DEFINITIONS: [Definition; Id::COUNT] = {
            let mut all = [const { Definition::new("", "", Shelf::Unlisted) }; Id::COUNT];
            assert!([$($number),*].len() == Id::COUNT, "each ID has one row");
            $(all[$number] = $definition;)*
            all
        };

        pub static ELEMENTS: [Element; Id::COUNT] = {
            let mut all = [Element::new(0, "", "", ""); Id::COUNT];
            $(all[$number] = {
                const IT: Definition = $definition;
                Element::new($number, IT.name, IT.label, IT.shelf.heading())
                    .aliases(IT.aliases)
                    .fields(&const { param::fields::<{ IT.parts.len() }>(IT.parts) })
            };)*
            all
        };

        /// Where in the param each of an element's fields lies.
        pub static BITS: [[Bits; param::MOST_PARTS]; Id::COUNT] = {
            let mut all = [[Bits::NONE; param::MOST_PARTS]; Id::COUNT];
            $(all[$number] = param::bits($definition.parts);)*
            all
        };
    };
}
pub(super) use list;

/// One value for each ID, from its definition.
macro_rules! table {
    ($length:expr, |$it:ident| $value:expr) => {{
        let $it = &NOTHING;
        let (mut table, mut id) = ([$value; $length], 0);
        while id < Id::COUNT {
            let $it = &DEFINITIONS[id];
            table[id] = $value;
            id += 1;
        }
        table
    }};
}

/// The game's IDs, and one more that stands for all others.
const ROWS: usize = Id::COUNT + 1;

pub static TRAITS: Traits = Traits(table!(Id::ALL, |it| Traits::of(it)));
static PLACED: [(u8, u8); ROWS] = table!(ROWS, |it| (it.color, it.param));
static GLYPHS: [Glyph; ROWS] = table!(ROWS, |it| it.glyph);
static COLORS: [Option<(Group, Bits)>; ROWS] = table!(ROWS, |it| it.colors);
static TURNS: [Turn; ROWS] = table!(ROWS, |it| it.turn);
static TOUCHES: [Option<Touch>; ROWS] = table!(ROWS, |it| it.touch);
static STANDS: [Option<Stand>; ROWS] = table!(ROWS, |it| it.stand);
static DIRECTIONS: [Bits; ROWS] = table!(ROWS, |it| param::direction(it.parts));
static FATES: [(Fate, Fate); ROWS] = table!(ROWS, |it| (it.shot, it.blasted));

impl Id {
    /// Of the game's own.
    pub const COUNT: usize = 128;
    const ALL: usize = 256;

    /// One of the game's own.
    pub fn from_number(number: u8) -> Option<Self> {
        (usize::from(number) < Self::COUNT).then_some(Self(number))
    }

    /// A scene's own element has no trait here. The board knows whether it is a floor, or slides.
    #[inline(always)]
    pub fn is(self, wanted: Trait) -> bool {
        TRAITS.has(self, wanted)
    }

    /// Its colour and its param, as the editor places it.
    pub fn placed(self) -> (u8, u8) {
        PLACED[self.row()]
    }

    pub fn glyph(self) -> Glyph {
        GLYPHS[self.row()]
    }

    pub fn colors(self) -> Option<(Group, Bits)> {
        COLORS[self.row()]
    }

    pub fn turn(self) -> Turn {
        TURNS[self.row()]
    }

    pub fn when_touched(self) -> Option<Touch> {
        TOUCHES[self.row()]
    }

    pub fn when_stood_on(self) -> Option<Stand> {
        STANDS[self.row()]
    }

    pub fn when_shot(self) -> Fate {
        FATES[self.row()].0
    }

    pub fn when_blasted(self) -> Fate {
        FATES[self.row()].1
    }

    /// The bits of its `direction`, if it has one.
    pub fn direction(self) -> Bits {
        DIRECTIONS[self.row()]
    }

    /// Nothing, for a scene's own.
    pub fn element(self) -> Option<&'static Element> {
        ELEMENTS.get(usize::from(self.0))
    }

    pub fn parts(self) -> impl Iterator<Item = Part> {
        let fields = self.element().map_or(&[][..], |element| element.fields);
        let bits = BITS[usize::from(self.0) % Self::COUNT];
        fields.iter().zip(bits).map(|(&field, bits)| Part { field, bits, is_direction: false })
    }

    fn row(self) -> usize {
        usize::from(self.0).min(Self::COUNT)
    }
}

/// Only its scene knows the label of a scene's own element.
impl fmt::Display for Id {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.element() {
            Some(element) => out.write_str(&element.label),
            None => write!(out, "ID {}", self.0),
        }
    }
}

impl Traits {
    const fn of(definition: &Definition) -> u16 {
        let mut all = if matches!(definition.turn, Turn::None) { 0 } else { Trait::Active as u16 };
        let mut rest = definition.traits;
        while let [first, others @ ..] = rest {
            (all, rest) = (all | *first as u16, others);
        }
        all
    }

    /// For a scene's rules. Its own element takes from its model only where it can stand and slide.
    pub fn extend(&mut self, id: Id, model: Id, has_turn: bool) {
        let taken = TRAITS.0[usize::from(model.0)] & (Trait::Floor as u16 | Trait::Pushable as u16);
        self.0[usize::from(id.0)] |= taken | if has_turn { Trait::Active as u16 } else { 0 };
    }

    #[inline(always)]
    pub fn has(&self, id: Id, wanted: Trait) -> bool {
        self.0[usize::from(id.0)] & wanted as u16 != 0
    }
}
