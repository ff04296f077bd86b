//! How Spelunky describes itself to scenes and to the page. Each kind's part is in its spec.

use std::borrow::Cow;
use std::sync::LazyLock;

use super::Spelunky;
use super::fields::FARTHEST;
use super::order::KINDS;
use super::physics::tiles::{CELL, LONGEST_SIDE};
use super::player::KEYS;
use super::prelude::*;
use super::settings::GENERAL;
use crate::catalogue::{
    Catalogue, Counter, Element, Field, Kind as Of, LineSpec, Setting, SettingGroup, Settings,
    Shown, Written,
};
use crate::geometry::Size;
use crate::ruleset::Game;

/// In cells, of a level of the game's editor.
const LEVEL: Size = Size::new(40, 32);

pub static GAME: Game = Game {
    catalogue: Catalogue {
        name: "spelunky",
        label: "Spelunky Classic",
        ticks_per_second: 30.0,
        cell: Size::new(CELL, CELL),
        default_size: LEVEL,
        max_size: Size::new(LONGEST_SIDE, LONGEST_SIDE),
        max_seed: u32::MAX as u64,
        next_board: Some("next-room"),
        empty: "empty",
        player: "player",
        elements: Cow::Borrowed(&ELEMENTS),
        common_fields: Cow::Borrowed(&[]),
        written: Written::NONE,
        added_fields: Vec::new(),
        settings: Settings::Derived(|| &SETTINGS),
        counters: Cow::Borrowed(COUNTERS),
        colors: &crate::catalogue::PC_COLOR_NAMES,
        keys: KEYS,
        sounds: Sound::NAMES,
        lines: LINES,
    },
    create: |scene, size| Ok(Box::new(Spelunky::new(scene, size))),
};

const COUNTERS: &[Counter] = &[
    Counter::new("health", "Life", Shown::Always),
    Counter::new("bombs", "Bombs", Shown::Always),
    Counter::new("ropes", "Ropes", Shown::Always),
    Counter::new("money", "Money", Shown::WhenSet),
    Counter::new("pending", "Pending money", Shown::Never),
    Counter::new("arrows", "Arrows", Shown::WhenSet),
    Counter::new("equipment", "Equipment", Shown::WhenSet),
    Counter::new("held-item", "Held item", Shown::WhenSet),
    Counter::new("carry", "Carried out", Shown::WhenSet),
    // The page does not repeat what the HUD shows.
    Counter::new("show-hud", "HUD", Shown::Never),
    Counter::new("room", "Room", Shown::Never),
    Counter::new("x", "X", Shown::Never),
    Counter::new("y", "Y", Shown::Never),
    Counter::new("state", "State", Shown::Never),
    Counter::new("stunned", "Stunned", Shown::Never),
    Counter::new("dead", "Dead", Shown::Never),
];

pub const MUSICS: &[&str] = &["cave", "lush", "ice", "temple", "boss"];

const TEXT_IN_LEVEL: &[Field] = &[
    Field::new("x", "X", Of::Whole(0, LEVEL.width - 1)),
    Field::new("y", "Y", Of::Whole(0, LEVEL.height - 1)),
    Field::new("text", "Text", Of::Text),
];

/// All but `view` do nothing in a run. They keep the rest of a `.lvl` file for its export.
const LINES: &[LineSpec] = &[
    line(
        "view",
        &[
            Field::new("x", "X", Of::Whole(0, FARTHEST)),
            Field::new("y", "Y", Of::Whole(0, FARTHEST)),
        ],
    ),
    LineSpec {
        fields: &[
            Field::new("author", "Author", Of::Text),
            Field::new("music", "Music", Of::Choice(MUSICS)),
            Field::new("next", "Next level", Of::Text),
        ],
        ..line("level", &[])
    },
    line("level-letters", TEXT_IN_LEVEL),
    line("level-text", TEXT_IN_LEVEL),
];

const fn line(keyword: &'static str, arguments: &'static [Field]) -> LineSpec {
    LineSpec { keyword, arguments, fields: &[], block: false }
}

/// An element, and its place in the palette.
#[derive(Clone, Copy)]
struct Entry {
    element: Element,
    palette: (Group, u8),
}

const fn entry(id: u16) -> Option<Entry> {
    let (words, palette, aliases, fields) = match Kind::of_element(id) {
        Some(kind) => {
            let spec = kind.spec();
            let Some(palette) = spec.palette else { return None };
            ([spec.name, spec.label], palette, spec.aliases, spec.fields)
        }
        None => {
            let (name, spec) = (Tile::NAMES[id as usize], Tile::ALL[id as usize].spec());
            ([name, spec.label], (spec.group, 0), spec.aliases, spec.fields)
        }
    };
    let element = Element::new(id, words[0], words[1], palette.0.name());
    let element = Element { aliases, fields, loose: Kind::of_element(id).is_some(), ..element };
    Some(Entry { element, palette })
}

const IDS: u16 = (Tile::ALL.len() + KINDS.len()) as u16;

/// How many elements the palette offers.
const OFFERED: usize = {
    let (mut count, mut id) = (0, 0);
    while id < IDS {
        (count, id) = (count + entry(id).is_some() as usize, id + 1);
    }
    count
};

/// In the palette's order.
static ELEMENTS: [Element; OFFERED] = {
    const fn key(entry: &Entry) -> usize {
        entry.palette.0 as usize * 256 + entry.palette.1 as usize
    }
    let (mut entries, mut filled, mut id) = ([entry(0).unwrap(); OFFERED], 0, 0);
    while id < IDS {
        if let Some(entry) = entry(id) {
            let mut place = filled;
            while place > 0 && key(&entry) < key(&entries[place - 1]) {
                entries[place] = entries[place - 1];
                place -= 1;
            }
            (entries[place], filled) = (entry, filled + 1);
        }
        id += 1;
    }
    let (mut elements, mut place) = ([entries[0].element; _], 0);
    while place < OFFERED {
        elements[place] = entries[place].element;
        place += 1;
    }
    elements
};

static SETTINGS: LazyLock<Vec<Setting>> = LazyLock::new(|| {
    let mut settings = GENERAL.to_vec();
    for Element { id, label, .. } in &ELEMENTS {
        let (name, numbers) = numbers_of(*id);
        for number in numbers {
            let [own_name, label] = number.words(name, label);
            let setting = Setting::new(SettingGroup::Rule, own_name, label, number.range());
            settings.push(setting.of(name));
        }
    }
    settings
});

/// With the element's name.
fn numbers_of(element: u16) -> (&'static str, &'static [Number]) {
    let place = usize::from(element);
    match Kind::of_element(element) {
        Some(kind) => (kind.name(), kind.spec().numbers),
        None => (Tile::NAMES[place], Tile::ALL[place].spec().numbers),
    }
}

/// Each with its element's id, in the order of their settings.
pub fn numbers() -> impl Iterator<Item = (u16, &'static Number)> {
    ELEMENTS.iter().flat_map(|&Element { id, .. }| numbers_of(id).1.iter().map(move |it| (id, it)))
}

pub fn number_named(name: &str) -> Option<(u16, &'static Number)> {
    let settings = &SETTINGS[GENERAL.len()..];
    let place = settings.iter().position(|it| it.field.name == name)?;
    let owner = settings[place].element;
    let earlier = settings[..place].iter().rev().take_while(|it| it.element == owner).count();
    let id = ELEMENTS.iter().find(|element| Some(&*element.name) == owner)?.id;
    Some((id, &numbers_of(id).1[earlier]))
}
