//! Worlds and boards from 2.90 on, which are zip archives.

use std::collections::BTreeMap;

use super::header::Version;
use super::legacy::{CHARACTER_SET_BYTES, PALETTE_BYTES};
use super::properties::{self, Properties, board, world};
use super::{Board, NO_BOARD, Overlay, Records, Slot, World, check_size, is_program, title_of};
use crate::formats::archive::{Archive, Member};
use crate::formats::limits::Budget;
use crate::formats::{FileError, Result};
use crate::geometry::Size;

const WORLD: &str = "world";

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

/// Those of an image's robots, as far as they can be read.
pub fn read_robot_glyphs(bytes: &[u8], count: u8, budget: &mut Budget) -> Vec<u8> {
    let Ok(mut reader) = Reader::new(bytes, budget) else { return Vec::new() };
    let glyph = |number| {
        let record = reader.needed(&format!("r{number:02x}")).ok()?;
        Some(Properties::read(&record).byte(properties::GLYPH))
    };
    (0..count).map_while(glyph).collect()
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
    let global_robot = Properties::read(&reader.optional("gr", u64::MAX));
    let mut world = World {
        title: title_of(stated.bytes(properties::TITLE)),
        version: Some(version_at(world::RULES_VERSION).check_known()?),
        first_board: stated.byte(world::FIRST_BOARD),
        settings: world::SETTINGS.into_iter().filter_map(setting).collect(),
        look: look.into(),
        character_set: reader.optional("chars", CHARACTER_SET_BYTES as u64),
        palette: reader.optional("pal", PALETTE_BYTES as u64),
        uses_super_mzx: stated.byte(world::SUPER_MZX_MODE) != 0,
        has_global_program: is_program(global_robot.bytes(properties::PROGRAM).len()),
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
            Err(error) => Slot { title: String::new(), board: Err(error) },
        })
    }

    fn board(&mut self, name: &str, stated: &Properties) -> Result<Board> {
        let number =
            |key| stated.number(key).unwrap_or((key == board::DRAGONS_MOVE_RANDOMLY).into());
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
            mode => Some(Overlay { mode, glyphs: plane(glyphs)?, colors: plane(colors)? }),
        };
        let exits = board::EXITS.into_iter().filter_map(|key| stated.number(key));
        Ok(Board {
            size,
            planes,
            overlay,
            settings: board::SETTINGS.map(|(key, name)| (name, number(key))).into(),
            viewport: Size::new(number(board::VIEWPORT_WIDTH), number(board::VIEWPORT_HEIGHT)),
            exits: exits.map(|exit| exit as u8).collect(),
            records: Some(self.records(name, stated)),
            notices: Vec::new(),
        })
    }

    fn records(&mut self, name: &str, stated: &Properties) -> Records {
        let mut each = |kind: &str, highest: u16, key: u16| {
            let record = |number: u8| {
                let bytes = self.needed(&format!("{name}{kind}{number:02x}")).ok()?;
                Some((number, Properties::read(&bytes).bytes(key).to_vec()))
            };
            (1..=stated.byte(highest)).filter_map(record).collect::<BTreeMap<_, _>>()
        };
        let glyphs = |records: BTreeMap<u8, Vec<u8>>| {
            let first = |(number, value): (u8, Vec<u8>)| (number, *value.first().unwrap_or(&0));
            records.into_iter().map(first).collect()
        };
        Records {
            robot_glyphs: glyphs(each("r", board::ROBOTS, properties::GLYPH)),
            sensor_glyphs: glyphs(each("se", board::SENSORS, properties::GLYPH)),
            scroll_texts: each("sc", board::SCROLLS, properties::SCROLL_TEXT),
            must_list_sensors: true,
        }
    }
}
