//! How ZZT describes itself to scenes and to the page.

mod elements;
pub mod fields;

use std::borrow::Cow;

use super::inventory::FLAG_PLACES;
use super::output::SOUND_NAMES;
use super::space::FULL_SIZE;
use super::written::DIALECT;
use super::{Zzt, color, player, settings};
use crate::catalogue::{Catalogue, Counter, Field, Kind, LineSpec, Shown};
use crate::rules;
use crate::ruleset::Game;
use crate::scene::SceneError;
use crate::screen::GLYPH_SIZE;

/// The PC's timer beats 18.2 times a second, and at the default speed a tick takes two beats.
const TICKS_PER_SECOND: f64 = 9.1;

pub static GAME: Game = Game {
    catalogue: CATALOGUE,
    create: |scene, size| {
        let mut world = Box::new(Zzt::new(scene.seed() as u32, size));
        world.adopt_rules(scene).map_err(|refusal| SceneError::on_line(0, refusal.0))?;
        Ok(world)
    },
};

const CATALOGUE: Catalogue = Catalogue {
    name: "zzt",
    label: "ZZT",
    ticks_per_second: TICKS_PER_SECOND,
    cell: GLYPH_SIZE,
    default_size: FULL_SIZE,
    max_size: FULL_SIZE,
    max_seed: u32::MAX as u64,
    colors: &color::NAMES,
    next_board: Some("next-board"),
    empty: "empty",
    player: "player",
    elements: Cow::Borrowed(&elements::ELEMENTS),
    common_fields: Cow::Borrowed(&fields::COMMON),
    added_fields: Vec::new(),
    written: rules::reader(|catalogue, text| rules::read(&DIALECT, catalogue, text)),
    settings: crate::catalogue::Settings::of(settings::SETTINGS),
    counters: Cow::Borrowed(COUNTERS),
    keys: player::KEYS,
    sounds: SOUND_NAMES,
    lines: LINES,
};

const COUNTERS: &[Counter] = &[
    Counter::new("health", "Health", Shown::Always),
    Counter::new("ammo", "Ammo", Shown::WhenSet),
    Counter::new("torches", "Torches", Shown::WhenSet),
    Counter::new("gems", "Gems", Shown::WhenSet),
    Counter::new("score", "Score", Shown::WhenSet),
    Counter::new("keys", "Keys", Shown::WhenSet),
    Counter::new("time", "Time left", Shown::WhenSet),
    Counter::new("torch-ticks", "Torchlight", Shown::WhenSet),
    Counter::new("energizer-ticks", "Energized", Shown::WhenSet),
    Counter::new("flags", "Flags", Shown::WhenSet),
    Counter::new("paused", "Paused until a step", Shown::WhenSet),
    Counter::new("board", "Board", Shown::Never),
    Counter::new("x", "Column", Shown::Never),
    Counter::new("y", "Row", Shown::Never),
    Counter::new("stats", "Stats", Shown::Never),
];

const NAME: Field = Field::new("name", "Name", Kind::Text);

const LINES: &[LineSpec] = &[
    LineSpec { keyword: "script", arguments: &[NAME], fields: &[], block: true },
    LineSpec { keyword: "no-player", arguments: &[], fields: &[], block: false },
    LineSpec { keyword: "left-out", arguments: &[], fields: &[], block: false },
    LineSpec {
        keyword: "flag",
        arguments: &[NAME],
        fields: &[Field::new("place", "Place", Kind::Whole(0, FLAG_PLACES as i32 - 1))],
        block: false,
    },
    LineSpec {
        keyword: "stat",
        arguments: &[
            Field::new("x", "Column", fields::COORDINATE),
            Field::new("y", "Row", fields::COORDINATE),
        ],
        fields: &fields::OF_STAT_LINE,
        block: false,
    },
];
