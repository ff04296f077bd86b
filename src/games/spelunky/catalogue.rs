//! How Spelunky describes itself to scenes and to the page. Each kind's part is in its spec.

use std::borrow::Cow;

use super::Spelunky;
use super::fields::FARTHEST;
use super::order::{KINDS, SPECS};
use super::physics::tiles::{CELL, LONGEST_SIDE, Style, Tile};
use super::player::KEYS;
use super::prelude::*;
use super::settings::GENERAL;
use crate::catalogue::{
    Catalogue, Counter, Element, Field, Kind as Of, LineSpec, Setting, Shown, Written,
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
        settings: Cow::Borrowed(&SETTINGS),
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
    Counter::new("held-item", "Held item", Shown::WhenSet),
    Counter::new("carry", "Carried out", Shown::WhenSet),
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
            Field::new("ropes", "Ropes", Of::Whole(0, 99)),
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

const TILES: &[Element] = &[
    tile(Tile::Empty, "Empty").aliases(&["space", "air"]),
    tile(Tile::Block, "Block").aliases(&["brick", "solid", "wall"]).fields(&[Field::new(
        "style",
        "Style",
        Of::Choice(Style::NAMES),
    )]),
    tile(Tile::Water, "Water"),
    tile(Tile::Lava, "Lava").fields(&[Field::new("spout", "Spout period", Of::Whole(0, 1000))]),
    tile(Tile::Ladder, "Ladder"),
    tile(Tile::LadderTop, "Ladder Top"),
    tile(Tile::Entrance, "Entrance"),
    tile(Tile::Exit, "Exit").aliases(&["door"]),
];

const fn tile(tile: Tile, label: &'static str) -> Element {
    Element::new(tile as u16, tile.name(), label, "Terrain")
}

/// How many kinds the palette offers, and how many numbers those have.
const COUNTS: (usize, usize) = {
    let (mut kinds, mut numbers, mut place) = (0, 0, 0);
    while place < KINDS.len() {
        kinds += SPECS[place].palette.is_some() as usize;
        numbers += SPECS[place].numbers.len();
        place += 1;
    }
    (kinds, numbers)
};

/// In the palette's order.
const OFFERED: [Kind; COUNTS.0] = {
    const fn key(kind: Kind) -> usize {
        match kind.spec().palette {
            Some((group, place)) => group as usize * 256 + place as usize,
            None => usize::MAX,
        }
    }
    let mut kinds: [Kind; KINDS.len()] = *KINDS.first_chunk().unwrap();
    let mut place = 1;
    while place < kinds.len() {
        if place > 0 && key(kinds[place]) < key(kinds[place - 1]) {
            kinds.swap(place, place - 1);
            place -= 1;
        } else {
            place += 1;
        }
    }
    *kinds.first_chunk().unwrap()
};

static ELEMENTS: [Element; TILES.len() + OFFERED.len()] = {
    let mut elements = [TILES[0]; _];
    let (tiles, things) = elements.split_at_mut(TILES.len());
    tiles.copy_from_slice(TILES);
    let mut place = 0;
    while place < OFFERED.len() {
        let (kind, spec) = (OFFERED[place], OFFERED[place].spec());
        let element =
            Element::new(kind.element(), spec.name, spec.label, spec.palette.unwrap().0.name());
        things[place] = element.aliases(spec.aliases).fields(spec.fields).loose();
        place += 1;
    }
    elements
};

static SETTINGS: [Setting; GENERAL.len() + COUNTS.1] = {
    let mut settings = [GENERAL[0]; _];
    let (general, rules) = settings.split_at_mut(GENERAL.len());
    general.copy_from_slice(GENERAL);
    let (mut place, mut filled) = (0, 0);
    while place < OFFERED.len() {
        let mut numbers = OFFERED[place].spec().numbers;
        while let [number, rest @ ..] = numbers {
            rules[filled] = number.setting(OFFERED[place]);
            (numbers, filled) = (rest, filled + 1);
        }
        place += 1;
    }
    settings
};
