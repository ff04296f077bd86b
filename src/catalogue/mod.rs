//! What a scene may name: its game's description of itself, and what the scene adds to that.
//! The parser, the palette and the inspector all read it.

mod name;
mod settings;
mod written;

use std::borrow::Cow;

use serde::Serialize;

pub use name::Name;
pub use settings::Settings;
#[cfg(feature = "robotic")]
pub use written::Language;
pub use written::{Passage, ReadRules, Written};

use crate::geometry::Size;

pub const PC_COLOR_NAMES: [&str; 16] = [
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

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Catalogue {
    pub name: &'static str,
    pub label: &'static str,
    pub ticks_per_second: f64,
    /// In pixels.
    pub cell: Size,
    /// Of a board with neither rows nor a `size` line.
    pub default_size: Size,
    pub max_size: Size,
    #[serde(skip)]
    pub max_seed: u64,
    /// The line that starts a further board, if the game has several.
    pub next_board: Option<&'static str>,
    /// What `.` and the eraser put.
    pub empty: &'static str,
    /// What `@` puts. It is empty in a game that has no player.
    pub player: &'static str,
    pub elements: Cow<'static, [Element]>,
    /// Fields that every element has besides its own. An element's own field hides one of these.
    pub common_fields: Cow<'static, [Field]>,
    /// Fields that the scene gives to elements.
    pub added_fields: Vec<AddedField>,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Setting[]"))]
    pub settings: Settings,
    pub counters: Cow<'static, [Counter]>,
    /// What the game calls the sixteen text-mode colours.
    pub colors: &'static [&'static str; 16],
    /// At most 64.
    pub keys: &'static [Key],
    /// By sound number.
    pub sounds: &'static [&'static str],
    #[serde(skip)]
    pub lines: &'static [LineSpec],
    pub written: Written,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Element {
    pub id: u16,
    pub name: Name,
    pub label: Name,
    /// Its heading in the palette. An element without one is not offered there.
    pub group: &'static str,
    pub aliases: &'static [&'static str],
    pub fields: &'static [Field],
    /// It lies over a cell, and does not replace what the cell holds.
    pub loose: bool,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Field {
    pub name: Name,
    pub label: Name,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct AddedField {
    pub element: u16,
    pub field: Field,
}

/// What a value may be, and how it is written.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "type", content = "of", rename_all = "lowercase")]
pub enum Kind {
    /// `on` or `off`.
    Switch,
    /// From the first number to the second.
    Whole(i32, i32),
    Real(f64, f64),
    /// One of these words, held as its index.
    Choice(&'static [&'static str]),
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
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Setting {
    pub field: Field,
    pub group: SettingGroup,
    /// The element whose number it is, under which a long list of settings can be grouped.
    pub element: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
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
    /// Declared by the scene's `option` line.
    Option,
    /// Changes the picture and nothing else.
    Drawing,
    /// For exact set-ups; not offered on the page.
    Hidden,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Counter {
    pub name: Name,
    pub label: Name,
    pub shown: Shown,
}

/// When a counter is in the bar below the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Shown {
    Always,
    /// Unless it is zero, off or empty.
    WhenSet,
    Never,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Key {
    pub name: &'static str,
    pub label: &'static str,
    /// The `KeyboardEvent.code` values that press it.
    pub codes: &'static [&'static str],
    /// In a game that reads keystrokes: how long it is held before it counts again.
    pub repeat_ms: u16,
}

/// A scene line of the game's own: `KEYWORD ARGUMENT... [FIELD VALUE]...`.
#[derive(Clone, Copy, Debug)]
pub struct LineSpec {
    pub keyword: &'static str,
    pub arguments: &'static [Field],
    pub fields: &'static [Field],
    /// Lines of text follow, up to `end`. A block belongs to no board and to no tick.
    pub block: bool,
}

impl Catalogue {
    pub fn element(&self, name: &str) -> Option<&Element> {
        let named = self.elements.iter().find(|element| element.name == name);
        named.or_else(|| self.elements.iter().find(|element| element.aliases.contains(&name)))
    }

    pub fn element_by_id(&self, id: u16) -> Option<&Element> {
        self.elements.iter().find(|element| element.id == id)
    }

    /// One more than the highest id.
    pub fn id_count(&self) -> usize {
        self.elements.iter().map(|element| usize::from(element.id) + 1).max().unwrap_or(0)
    }

    /// An element's own fields and added ones, then the common ones that those do not hide.
    pub fn fields_of(&self, element: &Element) -> impl Iterator<Item = &Field> + use<'_> {
        let Element { id, fields, .. } = *element;
        let added = self.added_fields.iter().filter(move |added| added.element == id);
        let own = fields.iter().chain(added.map(|added| &added.field));
        let hiding = own.clone();
        let is_visible = move |common: &&Field| hiding.clone().all(|own| own.name != common.name);
        own.chain(self.common_fields.iter().filter(is_visible))
    }

    pub fn setting(&self, name: &str) -> Option<&Setting> {
        self.settings.iter().find(|setting| setting.field.name == name)
    }

    /// The scene's own settings. An option is known by its place among these.
    pub fn options(&self) -> impl Iterator<Item = &Setting> {
        self.settings.iter().filter(|setting| setting.group == SettingGroup::Option)
    }

    pub fn option(&self, name: &str) -> Option<usize> {
        self.options().position(|option| option.field.name == name)
    }

    pub fn key(&self, name: &str) -> Option<usize> {
        self.keys.iter().position(|key| key.name == name)
    }

    /// The highest number that a sound may have.
    pub fn last_sound(&self) -> i32 {
        self.sounds.len().checked_sub(1).unwrap_or(u8::MAX.into()) as i32
    }

    pub fn line(&self, keyword: &str) -> Option<&'static LineSpec> {
        self.own_lines().iter().find(|line| line.keyword == keyword)
    }

    pub fn own_lines(&self) -> &'static [LineSpec] {
        if crate::HAS_A_GAME { self.lines } else { &[] }
    }
}

impl Element {
    pub const fn new(
        id: u16,
        name: &'static str,
        label: &'static str,
        group: &'static str,
    ) -> Self {
        let (name, label) = (Name::new(name), Name::new(label));
        Self { id, name, label, group, aliases: &[], fields: &[], loose: false }
    }

    pub const fn aliases(self, aliases: &'static [&'static str]) -> Self {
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
    pub const fn new(name: &'static str, label: &'static str, kind: Kind) -> Self {
        Self { name: Name::new(name), label: Name::new(label), kind }
    }
}

impl Kind {
    pub const BYTE: Self = Self::Whole(0, u8::MAX as i32);

    /// The lowest and the highest value, of a kind that a number can stand for.
    pub fn range(self) -> Option<(f64, f64)> {
        match self {
            Self::Switch => Some((0.0, 1.0)),
            Self::Whole(low, high) => Some((low.into(), high.into())),
            Self::Real(low, high) => Some((low, high)),
            Self::Choice(names) => Some((0.0, names.len() as f64 - 1.0)),
            Self::Color | Self::Glyph => Some((0.0, u8::MAX.into())),
            Self::Element | Self::Text | Self::Script => None,
        }
    }
}

impl Setting {
    pub const fn new(
        group: SettingGroup,
        name: &'static str,
        label: &'static str,
        kind: Kind,
    ) -> Self {
        Self { field: Field::new(name, label, kind), group, element: None }
    }

    pub const fn of(self, element: &'static str) -> Self {
        Self { element: Some(element), ..self }
    }
}

impl Counter {
    pub const fn new(name: &'static str, label: &'static str, shown: Shown) -> Self {
        Self { name: Name::new(name), label: Name::new(label), shown }
    }
}

impl Key {
    pub const fn new(
        name: &'static str,
        label: &'static str,
        codes: &'static [&'static str],
    ) -> Self {
        Self { name, label, codes, repeat_ms: 0 }
    }

    pub const fn repeating_after(self, repeat_ms: u16) -> Self {
        Self { repeat_ms, ..self }
    }
}
