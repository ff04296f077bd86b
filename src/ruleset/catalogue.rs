//! A game's description of itself. The parser, the palette and the inspector all read it.

use serde::Serialize;

use super::World;
use crate::geometry::Size;
use crate::scene::Name;

pub const PC_COLOR_NAMES: [Name; 16] = [
    "black",
    "blue",
    "green",
    "cyan",
    "red",
    "magenta",
    "brown",
    "grey",
    "dark-grey",
    "light-blue",
    "light-green",
    "light-cyan",
    "light-red",
    "light-magenta",
    "yellow",
    "white",
];

#[derive(Serialize)]
pub struct Game {
    pub name: Name,
    pub label: &'static str,
    /// A blank world with this seed and a first board of this many cells.
    #[serde(skip)]
    pub create: fn(u64, Size) -> Box<dyn World>,
    pub ticks_per_second: f64,
    /// In pixels.
    pub cell: Size,
    /// Of a board with neither rows nor a `size` line.
    pub default_size: Size,
    pub max_size: Size,
    #[serde(skip)]
    pub max_seed: u64,
    /// The line that starts a further board, if the game has several.
    pub next_board: Option<Name>,
    /// What `.` and the eraser put.
    pub empty: Name,
    /// What `@` puts.
    pub player: Name,
    pub elements: &'static [Element],
    /// Fields that every element has besides its own. An element's own field hides one of these.
    pub common_fields: &'static [Field],
    pub settings: &'static [Setting],
    pub counters: &'static [Counter],
    /// What the game calls the sixteen text-mode colours.
    pub colors: &'static [Name; 16],
    /// At most 16.
    pub keys: &'static [Key],
    /// By sound number.
    pub sounds: &'static [&'static str],
    #[serde(skip)]
    pub lines: &'static [LineSpec],
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Element {
    pub id: u16,
    pub name: Name,
    pub label: &'static str,
    /// Its heading in the palette. An element without one is not offered there.
    pub group: &'static str,
    pub aliases: &'static [Name],
    pub fields: &'static [Field],
    /// It lies over a cell, and does not replace what the cell holds.
    pub loose: bool,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Field {
    pub name: Name,
    pub label: &'static str,
    pub kind: Kind,
}

/// What a value may be, and how it is written.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "type", content = "of", rename_all = "lowercase")]
pub enum Kind {
    /// `on` or `off`.
    Switch,
    /// From the first number to the second.
    Whole(i32, i32),
    Real(f64, f64),
    /// One of these words, held as its index.
    Choice(&'static [Name]),
    /// A text-mode colour byte: a number, a name such as `yellow-on-blue`, or `c1e`.
    Color,
    /// A code of code page 437.
    Glyph,
    /// An element's name, held as its id.
    Element,
    /// A word, or any bytes between double quotes.
    Text,
    /// Text that names a `script` block.
    Script,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Setting {
    pub field: Field,
    pub group: SettingGroup,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum SettingGroup {
    /// Shown beside the board when a scene names no toggles.
    Featured,
    Board,
    World,
    /// The player's counters.
    Player,
    /// A number that the game fixes. A changed one is marked as not the game's.
    Rule,
    /// Changes the picture and nothing else.
    Drawing,
    /// For exact set-ups; not offered on the page.
    Hidden,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Counter {
    pub name: Name,
    pub label: &'static str,
    pub shown: Shown,
}

/// When a counter is in the bar below the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Shown {
    Always,
    /// Unless it is zero, off or empty.
    WhenSet,
    Never,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Key {
    pub name: Name,
    pub label: &'static str,
    /// The `KeyboardEvent.code` values that press it.
    pub codes: &'static [&'static str],
}

/// A scene line of the game's own: `KEYWORD ARGUMENT... [FIELD VALUE]...`.
#[derive(Clone, Copy, Debug)]
pub struct LineSpec {
    pub keyword: Name,
    pub arguments: &'static [Field],
    pub fields: &'static [Field],
    /// Lines of text follow, up to `end`. A block belongs to no board and to no tick.
    pub block: bool,
}

impl Game {
    pub fn element(&self, name: &str) -> Option<&'static Element> {
        let named = self.elements.iter().find(|element| element.name == name);
        named.or_else(|| self.elements.iter().find(|element| element.aliases.contains(&name)))
    }

    pub fn element_by_id(&self, id: u16) -> Option<&'static Element> {
        self.elements.iter().find(|element| element.id == id)
    }

    /// One more than the highest id.
    pub fn id_count(&self) -> usize {
        self.elements.iter().map(|element| usize::from(element.id) + 1).max().unwrap_or(0)
    }

    /// An element's own fields, then the common ones that those do not hide.
    pub fn fields_of(&self, element: &Element) -> impl Iterator<Item = &'static Field> + use<> {
        let own = element.fields;
        let is_visible = move |common: &&Field| own.iter().all(|field| field.name != common.name);
        own.iter().chain(self.common_fields.iter().filter(is_visible))
    }

    pub fn setting(&self, name: &str) -> Option<&'static Setting> {
        self.settings.iter().find(|setting| setting.field.name == name)
    }

    pub fn key(&self, name: &str) -> Option<usize> {
        self.keys.iter().position(|key| key.name == name)
    }

    pub fn line(&self, keyword: &str) -> Option<&'static LineSpec> {
        self.lines.iter().find(|line| line.keyword == keyword)
    }
}

impl Element {
    pub const fn new(id: u16, name: Name, label: &'static str, group: &'static str) -> Self {
        Self { id, name, label, group, aliases: &[], fields: &[], loose: false }
    }

    pub const fn aliases(self, aliases: &'static [Name]) -> Self {
        Self { aliases, ..self }
    }

    pub const fn fields(self, fields: &'static [Field]) -> Self {
        Self { fields, ..self }
    }

    pub const fn loose(self) -> Self {
        Self { loose: true, ..self }
    }
}

impl Field {
    pub const fn new(name: Name, label: &'static str, kind: Kind) -> Self {
        Self { name, label, kind }
    }
}

impl Kind {
    pub const BYTE: Self = Self::Whole(0, u8::MAX as i32);
}

impl Setting {
    pub const fn new(group: SettingGroup, name: Name, label: &'static str, kind: Kind) -> Self {
        Self { field: Field::new(name, label, kind), group }
    }
}

impl Counter {
    pub const fn new(name: Name, label: &'static str, shown: Shown) -> Self {
        Self { name, label, shown }
    }
}

impl Key {
    pub const fn new(name: Name, label: &'static str, codes: &'static [&'static str]) -> Self {
        Self { name, label, codes }
    }
}
