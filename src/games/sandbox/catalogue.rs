//! How the sandbox describes itself to scenes, to rules and to the page.

use std::borrow::Cow;

use super::{EMPTY, Sandbox, WALL, draw};
use crate::catalogue::{
    Catalogue, Element, Field, Key, Kind, PC_COLOR_NAMES, Setting, SettingGroup,
};
use crate::geometry::Size;
use crate::rules::{self, Dialect};
use crate::ruleset::Game;
use crate::scene::SceneError;

/// The one field of the game's own.
pub const UNDER: &str = "under";

pub static GAME: Game = Game {
    catalogue: CATALOGUE,
    create: |scene, size| match Sandbox::new(scene, size) {
        Ok(world) => Ok(Box::new(world)),
        Err(refusal) => Err(SceneError::on_line(0, refusal.0)),
    },
};

pub static DIALECT: Dialect = Dialect {
    wall: "wall",
    is_walkable: |element| element == EMPTY,
    field: |_, name| (name == UNDER).then_some(0),
    bits: |_| None,
    number: |_| Some(0),
    is_blank: true,
};

const CATALOGUE: Catalogue = Catalogue {
    name: "sandbox",
    label: "Sandbox",
    ticks_per_second: 15.0,
    cell: draw::CELL,
    default_size: Size::new(32, 20),
    max_size: Size::new(4096, 4096),
    max_seed: u64::MAX,
    colors: &PC_COLOR_NAMES,
    next_board: None,
    empty: "empty",
    player: "",
    elements: Cow::Borrowed(ELEMENTS),
    common_fields: Cow::Borrowed(COMMON_FIELDS),
    added_fields: Vec::new(),
    settings: crate::catalogue::Settings::of(SETTINGS),
    counters: Cow::Borrowed(&[]),
    keys: KEYS,
    sounds: &[],
    lines: &[],
    written: rules::reader(|catalogue, text| rules::read(&DIALECT, catalogue, text)),
};

const ELEMENTS: &[Element] = &[
    Element::new(EMPTY as u16, "empty", "Empty", "Ground"),
    Element::new(WALL as u16, "wall", "Wall", "Ground"),
];

const COMMON_FIELDS: &[Field] = &[Field::new(UNDER, "Under", Kind::Element)];

const SETTINGS: &[Setting] =
    &[Setting::new(SettingGroup::Board, "edges", "Edges", Kind::Choice(&["closed", "wrap"]))];

macro_rules! keys {
    ($($name:literal $label:literal)*) => {
        const KEYS: &[Key] = &[
            Key::new("up", "Up", &["ArrowUp"]),
            Key::new("down", "Down", &["ArrowDown"]),
            Key::new("left", "Left", &["ArrowLeft"]),
            Key::new("right", "Right", &["ArrowRight"]),
            Key::new("space", "Space", &["Space"]),
            Key::new("shift", "Shift", &["ShiftLeft", "ShiftRight"]),
            $(Key::new($name, $label, &[concat!("Key", $label)])),*
        ];
    };
}

keys! {
    "a" "A" "b" "B" "c" "C" "d" "D" "e" "E" "f" "F" "g" "G" "h" "H" "i" "I" "j" "J" "k" "K" "l" "L"
    "m" "M" "n" "N" "o" "O" "p" "P" "q" "Q" "r" "R" "s" "S" "t" "T" "u" "U" "v" "V" "w" "W" "x" "X"
    "y" "Y" "z" "Z"
}
