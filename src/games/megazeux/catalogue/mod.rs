//! How MegaZeux describes itself to scenes and to the page.

mod settings;

#[cfg(feature = "robotic")]
pub use settings::is_robotic_setting;
pub use settings::{LEFT_TO_THE_GAME, SETTINGS, place_of};

use std::borrow::Cow;

use super::MegaZeux;
use super::elements::ELEMENTS;
use super::look::LookTable;
use super::output::SOUND_NAMES;
#[cfg(feature = "robotic")]
use super::robotic::scene as robotic;
use super::written::DIALECT;
use crate::catalogue::{Catalogue, Counter, Field, Key, Kind, LineSpec, Shown, Written};
use crate::geometry::Size;
use crate::rules;
use crate::ruleset::Game;
use crate::scene::SceneError;
use crate::screen::GLYPH_SIZE;

/// At the default speed, 4.
const MILLISECONDS_PER_TICK: f64 = 48.0;
const LONGEST_SIDE: i32 = i16::MAX as i32;

pub static GAME: Game = Game {
    catalogue: CATALOGUE,
    create: |scene, size| match MegaZeux::new(scene, size) {
        Ok(world) => Ok(Box::new(world)),
        Err(refusal) => Err(SceneError::on_line(0, refusal.0)),
    },
};

const CATALOGUE: Catalogue = Catalogue {
    name: "megazeux",
    label: "MegaZeux",
    ticks_per_second: 1000.0 / MILLISECONDS_PER_TICK,
    cell: GLYPH_SIZE,
    default_size: Size::new(100, 100),
    max_size: Size::new(LONGEST_SIDE, LONGEST_SIDE),
    max_seed: u64::MAX,
    colors: &crate::catalogue::PC_COLOR_NAMES,
    next_board: if cfg!(feature = "robotic") { Some("next-board") } else { None },
    empty: "space",
    player: "player",
    elements: Cow::Borrowed(&ELEMENTS),
    common_fields: Cow::Borrowed(COMMON_FIELDS),
    added_fields: Vec::new(),
    written: WRITTEN,
    settings: crate::catalogue::Settings::of(SETTINGS),
    counters: Cow::Borrowed(COUNTERS),
    keys: KEYS,
    sounds: SOUND_NAMES,
    lines: LINES,
};

const WRITTEN: Written = {
    #[cfg_attr(not(feature = "robotic"), expect(unused_mut))]
    let mut written = rules::reader(|catalogue, text| rules::read(&DIALECT, catalogue, text));
    #[cfg(feature = "robotic")]
    {
        written.language = Some(&robotic::LANGUAGE);
    }
    written
};

const COMMON_FIELDS: &[Field] = &[
    COLOR,
    Field::new("param", "Param", Kind::BYTE),
    Field::new("under", "Under", Kind::Element),
    Field::new("under-color", "Under colour", Kind::Color),
    Field::new("under-param", "Under param", Kind::BYTE),
];

const COUNTERS: &[Counter] = &[
    Counter::new("health", "Health", Shown::Always),
    Counter::new("lives", "Lives", Shown::Always),
    Counter::new("ammo", "Ammo", Shown::WhenSet),
    Counter::new("gems", "Gems", Shown::WhenSet),
    Counter::new("coins", "Coins", Shown::WhenSet),
    Counter::new("score", "Score", Shown::WhenSet),
    Counter::new("low-bombs", "Low bombs", Shown::WhenSet),
    Counter::new("high-bombs", "High bombs", Shown::WhenSet),
    Counter::new("bomb-type", "Bomb type", Shown::Never),
    Counter::new("keys", "Keys", Shown::WhenSet),
    Counter::new("time", "Time", Shown::WhenSet),
    Counter::new("invincible", "Invincible", Shown::WhenSet),
    Counter::new("blind", "Blind", Shown::WhenSet),
    Counter::new("firewalker", "Firewalker", Shown::WhenSet),
    Counter::new("freeze-time", "Freeze time", Shown::WhenSet),
    Counter::new("slow-time", "Slow time", Shown::WhenSet),
    Counter::new("wind", "Wind", Shown::WhenSet),
    Counter::new("game-over", "Game over", Shown::Never),
    Counter::new("x", "Column", Shown::Never),
    Counter::new("y", "Row", Shown::Never),
    Counter::new("facing", "Facing", Shown::Never),
];

/// The arrows come first, in the order of the directions.
const KEYS: &[Key] = &[
    Key::new("up", "Walk north", &["ArrowUp", "Numpad8"]),
    Key::new("down", "Walk south", &["ArrowDown", "Numpad2"]),
    Key::new("right", "Walk east", &["ArrowRight", "Numpad6"]),
    Key::new("left", "Walk west", &["ArrowLeft", "Numpad4"]),
    Key::new("space", "Shoot", &["Space"]),
    Key::new("delete", "Lay a bomb", &["Delete", "Backspace", "NumpadDecimal"]),
    Key::new("insert", "Switch bombs", &["Insert", "Enter", "Numpad0"]),
];

pub const COLOR: Field = Field::new("color", "Colour", Kind::Color);
pub const GLYPH: Field = Field::new("glyph", "Glyph", Kind::Glyph);
const NUMBER: Field = Field::new("number", "Number", Kind::BYTE);

/// What Robotic adds, in a build without it.
#[cfg(not(feature = "robotic"))]
mod robotic {
    use crate::catalogue::{Field, LineSpec};

    pub const OF_ROBOT: &[Field] = &[];
    pub const OF_SENSOR: &[Field] = &[];
    pub const OF_GLYPH: &[Field] = &[];
    pub const OF_SCROLL: &[Field] = &[];
    pub const LINES: &[LineSpec] = &[];
}

const LINES: &[LineSpec] = &{
    let mut lines = [OWN_LINES[0]; OWN_LINES.len() + robotic::LINES.len()];
    let (own, added) = lines.split_at_mut(OWN_LINES.len());
    own.copy_from_slice(OWN_LINES);
    added.copy_from_slice(robotic::LINES);
    lines
};

const OWN_LINES: &[LineSpec] = &[
    line("key", &[COLOR]),
    line(
        "look",
        &[
            Field::new("entry", "Entry", Kind::Whole(0, LookTable::ENTRIES as i32 - 1)),
            Field::new("value", "Value", Kind::BYTE),
        ],
    ),
    LineSpec { fields: robotic::OF_ROBOT, ..line("robot", &[NUMBER, GLYPH]) },
    LineSpec { fields: robotic::OF_SENSOR, ..line("sensor", &[NUMBER, GLYPH]) },
    LineSpec {
        fields: robotic::OF_GLYPH,
        ..line("glyph", &[GLYPH, Field::new("rows", "Rows", Kind::Text)])
    },
    line(
        "palette",
        &[
            Field::new("number", "Number", Kind::Whole(0, 15)),
            Field::new("red", "Red", Kind::BYTE),
            Field::new("green", "Green", Kind::BYTE),
            Field::new("blue", "Blue", Kind::BYTE),
        ],
    ),
    LineSpec {
        fields: &[Field::new("sprites", "Sprites", Kind::Switch)],
        ..line(
            "overlay",
            &[
                Field::new("x", "Column", Kind::Whole(0, LONGEST_SIDE)),
                Field::new("y", "Row", Kind::Whole(0, LONGEST_SIDE)),
                COLOR,
                Field::new("glyphs", "Glyphs", Kind::Text),
            ],
        )
    },
    LineSpec { block: true, fields: robotic::OF_SCROLL, ..line("scroll", &[NUMBER]) },
];

pub const fn line(keyword: &'static str, arguments: &'static [Field]) -> LineSpec {
    LineSpec { keyword, arguments, fields: &[], block: false }
}
