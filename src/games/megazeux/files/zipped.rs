//! Worlds and boards from 2.90 on, which are zip archives.

use std::collections::BTreeMap;

use super::header::Version;
use super::kept::{Keepsakes, Kept};
use super::legacy::{CHARACTER_SET_BYTES, PALETTE_BYTES};
use super::properties::{self, Properties, board, world};
use super::records::{Records, RobotRecord, SensorRecord, scroll_of};
use super::{Board, NO_BOARD, Picture, Slot, World, check_size, title_of, until_zero};
use crate::formats::archive::{Archive, Member};
use crate::formats::limits::Budget;
use crate::formats::{FileError, Result};
use crate::geometry::{Rect, Size};

pub const WORLD: &str = "world";
pub const GLOBAL_ROBOT: &str = "gr";
pub const CHARACTER_SET: &str = "chars";
pub const PALETTE: &str = "pal";
pub const SOUNDS: &str = "sfx";
/// What only Super MZX mode reads.
pub const SUPER_MEMBERS: [(&str, Kept); 2] =
    [("palsmzx", Kept::SuperPalette), ("palidx", Kept::SuperIndices)];
/// Of the bytes of each part that is kept for an export.
const MOST_KEPT: usize = u16::MAX as usize;
/// Of 256 glyphs each.
pub const GLYPH_PAGES: usize = 15;

/// An archive, with its members by their names in lower case.
struct Reader<'a> {
    archive: Archive<'a>,
    members: BTreeMap<String, Member>,
    budget: &'a mut Budget,
}

/// The engine takes a world's zip without the header too.
pub fn is_bare_world(bytes: &[u8]) -> bool {
    Reader::new(bytes, &mut Budget::default())
        .is_ok_and(|reader| [WORLD, "b00"].iter().all(|name| reader.members.contains_key(*name)))
}

pub fn read_board(bytes: &[u8], budget: &mut Budget) -> Result<Slot> {
    Reader::new(bytes, budget)?.slot(0).ok_or_else(|| FileError::new("its zip holds no board"))
}

/// An image's, as far as they can be read.
pub fn read_robots(bytes: &[u8], count: u8, budget: &mut Budget) -> Vec<RobotRecord> {
    let Ok(mut reader) = Reader::new(bytes, budget) else { return Vec::new() };
    let robot = |number| {
        let record = reader.needed(&format!("r{number:02x}")).ok()?;
        Some(RobotRecord::read(&Properties::read(&record)))
    };
    (0..count).map_while(robot).collect()
}

/// The version is the header's, which holds if the world states none.
pub fn read_world(bytes: &[u8], version: Version, budget: &mut Budget) -> Result<World> {
    let mut reader = Reader::new(bytes, budget)?;
    reader.check_cost()?;
    let stated = Properties::read(&reader.needed(WORLD)?);
    let version_at = |key| stated.number(key).map_or(version, |number| Version(number as u16));
    version_at(world::FILE_VERSION).check_known()?;

    let look = world::LOOK.map(|(key, entries)| {
        (entries.start, stated.bytes(key).iter().copied().take(entries.len()).collect())
    });
    let setting = |(key, name)| Some((name, stated.number(key)?));
    let global_robot = reader.needed(GLOBAL_ROBOT).map(|record| Properties::read(&record));
    let vlayer_size = stated.number(world::VLAYER_SIZE).map_or(0, |size| size.max(0) as u64);
    let [glyphs, colors] = world::VLAYER_PLANES.map(|name| reader.optional(name, vlayer_size));
    let mut kept = Keepsakes::default();
    kept.keep_number(Kept::OnlyBySwap, stated.byte(world::ONLY_BY_SWAP));
    let status_counters = stated.bytes(world::STATUS_COUNTERS);
    kept.keep(Kept::StatusCounters, &status_counters[..status_counters.len().min(MOST_KEPT)]);
    kept.keep(Kept::Sounds, &reader.optional(SOUNDS, MOST_KEPT as u64));
    let mut palette = reader.optional(PALETTE, MOST_KEPT as u64);
    let further_colors = palette.split_off(PALETTE_BYTES.min(palette.len()));
    if let mode @ 1.. = stated.byte(world::SUPER_MZX_MODE) {
        kept.keep_number(Kept::SuperMode, mode);
        kept.keep(Kept::SuperColors, &further_colors);
        for (name, what) in SUPER_MEMBERS {
            kept.keep(what, &reader.optional(name, MOST_KEPT as u64));
        }
    }
    let mut world = World {
        title: title_of(stated.bytes(properties::TITLE)),
        version: Some(version_at(world::RULES_VERSION).check_known()?),
        first_board: stated.byte(world::FIRST_BOARD),
        settings: world::SETTINGS.into_iter().filter_map(setting).collect(),
        look: look.into(),
        scripted_settings: world::SCRIPTED_SETTINGS.into_iter().filter_map(setting).collect(),
        character_set: reader.optional(CHARACTER_SET, (GLYPH_PAGES * CHARACTER_SET_BYTES) as u64),
        palette,
        vlayer: Picture { glyphs, colors },
        kept,
        global_robot: global_robot.map(|it| RobotRecord::read(&it)).unwrap_or_default(),
        ..World::default()
    };
    let board_at = |key| stated.number(key).map_or(NO_BOARD, |number| number as u8);
    let cell_at = |keys: [u16; 2]| keys.map(|key| stated.number(key).unwrap_or(0));
    let [death_board, death_cell @ ..] = world::DEATH;
    world.set_death(board_at(death_board), cell_at(death_cell));
    let [game_over_board, game_over_cell @ ..] = world::GAME_OVER;
    world.set_game_over(board_at(game_over_board), cell_at(game_over_cell));

    for number in 0..board_at(world::BOARDS) {
        world.slots.push(reader.slot(number));
        reader.budget.check()?;
    }
    Ok(world)
}

impl<'a> Reader<'a> {
    fn new(bytes: &'a [u8], budget: &'a mut Budget) -> Result<Self> {
        let archive = Archive::new(bytes)?;
        let named = |member: &Member| (member.name.to_ascii_lowercase(), member.clone());
        Ok(Self { members: archive.members.iter().map(named).collect(), archive, budget })
    }

    /// Refuses a world that is too large before any of it is unpacked.
    fn check_cost(&self) -> Result<()> {
        let mut trial = Budget::default();
        self.members.values().try_for_each(|member| trial.spend(member.length))
    }

    fn needed(&mut self, name: &str) -> Result<Vec<u8>> {
        let missing = || FileError(format!("its zip lacks \"{name}\""));
        self.archive.read(self.members.get(name).ok_or_else(missing)?, self.budget)
    }

    /// Empty if it is absent or damaged: the engine goes on without.
    fn optional(&mut self, name: &str, most: u64) -> Vec<u8> {
        let read = |member| self.archive.read_start(member, most, self.budget).ok();
        self.members.get(name).and_then(read).unwrap_or_default()
    }

    fn slot(&mut self, number: u8) -> Option<Slot> {
        let name = format!("b{number:02x}");
        self.members.contains_key(&name).then(|| match self.needed(&name) {
            Ok(bytes) => {
                let stated = Properties::read(&bytes);
                let title = title_of(stated.bytes(properties::TITLE));
                Slot { title, board: self.board(&name, &stated) }
            }
            Err(error) => Slot { title: Vec::new(), board: Err(error) },
        })
    }

    fn board(&mut self, name: &str, stated: &Properties) -> Result<Board> {
        let number = |key| stated.number(key).unwrap_or(board::ON_IF_ABSENT.contains(&key).into());
        let size = Size::new(number(board::WIDTH), number(board::HEIGHT));
        check_size(size)?;
        let mut plane = |ending: &str| {
            let plane = self.needed(&format!("{name}{ending}"))?;
            if plane.len() as u64 != size.area() {
                return Err(FileError::new("its layers differ in size"));
            }
            Ok(plane)
        };

        let mut planes: [Vec<u8>; 6] = Default::default();
        for (place, ending) in board::PLANES.into_iter().enumerate() {
            planes[place] = plane(ending)?;
        }
        let [glyphs, colors] = board::OVERLAY_PLANES;
        let overlay = match stated.byte(board::OVERLAY_MODE) {
            0 => None,
            mode => Some((mode, Picture { glyphs: plane(glyphs)?, colors: plane(colors)? })),
        };
        let exit = |(key, _)| stated.number(key).map_or(NO_BOARD, |exit| exit as u8);
        let mut kept = Keepsakes::default();
        kept.keep(Kept::Music, until_zero(stated.bytes(board::MUSIC)));
        kept.keep_number(Kept::Saving, stated.byte(board::SAVE_MODE));
        kept.keep(Kept::CharacterSetFile, until_zero(stated.bytes(board::CHARACTER_SET_FILE)));
        kept.keep(Kept::PaletteFile, until_zero(stated.bytes(board::PALETTE_FILE)));
        let [x, y, width, height] = board::VIEWPORT.map(number);
        Ok(Board {
            size,
            planes,
            overlay,
            settings: board::SETTINGS.map(|(key, name)| (name, number(key))).into(),
            scripted_settings: board::SCRIPTED_SETTINGS
                .map(|(key, name)| (name, number(key)))
                .into(),
            viewport: Rect::new(x, y, width, height),
            exits: board::EXITS.map(exit).into(),
            records: self.records(name, stated),
            kept,
            ..Board::default()
        })
    }

    fn records(&mut self, name: &str, stated: &Properties) -> Records {
        let scroll = |stated: &Properties| scroll_of(stated.bytes(properties::SCROLL_TEXT));
        Records {
            robots: self.each(&format!("{name}r"), stated.byte(board::ROBOTS), RobotRecord::read),
            sensors: self.each(
                &format!("{name}se"),
                stated.byte(board::SENSORS),
                SensorRecord::read,
            ),
            scrolls: self.each(&format!("{name}sc"), stated.byte(board::SCROLLS), scroll),
            is_legacy: false,
        }
    }

    /// Those that exist, of the members that are numbered from 1 after a stem.
    fn each<T>(&mut self, stem: &str, highest: u8, read: fn(&Properties) -> T) -> BTreeMap<u8, T> {
        let record = |number: u8| {
            let bytes = self.needed(&format!("{stem}{number:02x}")).ok()?;
            Some((number, read(&Properties::read(&bytes))))
        };
        (1..=highest).filter_map(record).collect()
    }
}
