//! Robots, sensors and scrolls as files hold them.

use std::collections::BTreeMap;
use std::io::Cursor;

use binrw::BinReaderExt;

use super::header::Version;
use super::properties::{self, Properties, robot};
use super::{Settings, old_programs, until_zero};
use crate::formats::Result;
use crate::formats::bytes::take;
use crate::games::megazeux::robotic::language::bytecode;

pub const DEFAULT_ROBOT_GLYPH: u8 = 2;
pub const DEFAULT_SENSOR_GLYPH: u8 = b'S';
/// The stored position of a program's first line.
pub const FIRST_LINE: usize = 1;

const NAME_BYTES: usize = 15;
/// The game stores this byte before a scroll's text.
const SCROLL_START: u8 = 1;
const LOCALS_BYTES: usize = 32 * 4;
const NO_LINE_COLORS: &str = "The lines of scrolls and signs are shown without their colours.";

/// What a cell's param may refer to, by number.
#[derive(Clone, Default)]
pub struct Records {
    pub robots: BTreeMap<u8, RobotRecord>,
    pub sensors: BTreeMap<u8, SensorRecord>,
    /// Each with its lines ended by line feeds.
    pub scrolls: BTreeMap<u8, Vec<u8>>,
    /// The legacy layout's loader closes up the numbers, and the zip layout's checks the sensors.
    pub is_legacy: bool,
}

#[derive(Clone)]
pub struct RobotRecord {
    pub name: Vec<u8>,
    pub glyph: u8,
    /// Bytecode, which may be damaged. A 1.x program has been converted.
    pub program: Option<Vec<u8>>,
    /// An offset in that.
    pub position: usize,
    /// What differs from a new robot's, by the fields of a `robot` line.
    pub state: Settings,
    /// Whether it has locals or subroutines to return from, which no scene can state.
    pub has_memory: bool,
}

#[derive(Clone)]
pub struct SensorRecord {
    pub name: Vec<u8>,
    pub glyph: u8,
    /// The name that it reports to.
    pub robot: Vec<u8>,
}

impl Default for RobotRecord {
    fn default() -> Self {
        Self {
            name: Vec::new(),
            glyph: DEFAULT_ROBOT_GLYPH,
            program: Some(bytecode::write(&[])),
            position: FIRST_LINE,
            state: Vec::new(),
            has_memory: false,
        }
    }
}

impl Default for SensorRecord {
    fn default() -> Self {
        Self { name: Vec::new(), glyph: DEFAULT_SENSOR_GLYPH, robot: Vec::new() }
    }
}

impl Records {
    /// The three lists at the end of a board up to 2.84.
    pub fn read_legacy(
        file: &mut Cursor<&[u8]>,
        version: Version,
        notices: &mut Vec<&str>,
    ) -> Result<Self> {
        let is_first_version = version == Version::V100;
        let mut records = Self { is_legacy: true, ..Self::default() };
        for number in 1..=file.read_le::<u8>()? {
            let (robot, is_used) = RobotRecord::read_legacy(file, version, false)?;
            records.robots.extend(is_used.then_some((number, robot)));
        }
        for number in 1..=file.read_le::<u8>()? {
            let (length, is_used) = if is_first_version {
                take(file, 6)?;
                (file.read_le::<u32>()? as usize, true)
            } else {
                let record = take(file, 7)?;
                (word(record, 4), record[6] != 0)
            };
            let mut text = take(file, length)?.to_vec();
            let had_colors = is_first_version && blank_line_colors(&mut text);
            if had_colors && !notices.contains(&NO_LINE_COLORS) {
                notices.push(NO_LINE_COLORS);
            }
            records.scrolls.extend(is_used.then(|| (number, scroll_of(&text))));
        }
        for number in 1..=file.read_le::<u8>()? {
            let record = take(file, 2 * NAME_BYTES + 1)?;
            let (name, glyph) = (name_of(record), record[NAME_BYTES]);
            let sensor = SensorRecord { name, glyph, robot: name_of(&record[NAME_BYTES + 1..]) };
            let is_used = is_first_version || take(file, 1)? != [0];
            records.sensors.extend(is_used.then_some((number, sensor)));
        }
        Ok(records)
    }
}

impl RobotRecord {
    /// With whether it is in use. One that was saved in play has more before its program.
    pub fn read_legacy(
        file: &mut Cursor<&[u8]>,
        version: Version,
        was_saved_in_play: bool,
    ) -> Result<(Self, bool)> {
        const IN_USE: usize = 38;
        const LOOPCOUNT: usize = 39;
        let is_first_version = version == Version::V100;
        let (length, name, state) = if is_first_version { (37, 8, 28) } else { (41, 4, 22) };
        let record = take(file, length)?;
        let mut robot = Self {
            name: name_of(&record[name..]),
            glyph: record[name + NAME_BYTES],
            position: word(record, name + NAME_BYTES + 1),
            ..Self::default()
        };
        for ((_, field, _), &value) in robot::STATE[..robot::IN_LEGACY].iter().zip(&record[state..])
        {
            robot.set(field, value.into());
        }
        if was_saved_in_play && !is_first_version {
            let is_wide = version >= Version::V284;
            let loopcount = if is_wide { file.read_le()? } else { word(record, LOOPCOUNT) as i32 };
            robot.set("loopcount", loopcount);
            let has_locals = take(file, LOCALS_BYTES)?.iter().any(|&byte| byte != 0);
            let [stack_places, depth]: [u32; 2] = file.read_le()?;
            take(file, (stack_places as usize).saturating_mul(4))?;
            robot.has_memory = has_locals || depth > 0;
        }
        let program = take(file, word(record, 0))?;
        robot.program = Some(match is_first_version {
            true => old_programs::convert(program, &mut robot.position),
            false => program.to_vec(),
        });
        Ok((robot, is_first_version || record[IN_USE] != 0))
    }

    pub fn read(stated: &Properties) -> Self {
        let is_set = |key| stated.bytes(key).iter().any(|&byte| byte != 0);
        let mut robot = Self {
            name: name_of(stated.bytes(properties::TITLE)),
            glyph: stated.byte(properties::GLYPH),
            program: stated.has(robot::PROGRAM).then(|| stated.bytes(robot::PROGRAM).to_vec()),
            position: stated.number(robot::POSITION).map_or(FIRST_LINE, |offset| offset as usize),
            state: Vec::new(),
            has_memory: is_set(robot::LOCALS) || is_set(robot::STACK_DEPTH),
        };
        for (key, field, usual) in robot::STATE {
            robot.set(field, stated.number(key).unwrap_or(usual));
        }
        robot
    }

    /// Its cell is -1, -1 if it has none.
    pub fn write(&self, [x, y]: [i32; 2]) -> Properties {
        let mut stated = Properties::default();
        stated.set(properties::TITLE, &self.name).set(properties::GLYPH, &[self.glyph]);
        stated.set_word(robot::X, x as u16).set_word(robot::Y, y as u16);
        stated.set(robot::PROGRAM, self.program.as_deref().unwrap_or_default());
        if self.position != FIRST_LINE {
            stated.set(robot::POSITION, &(self.position as u32).to_le_bytes());
        }
        for (key, field, _) in robot::STATE {
            if let Some(&(_, value)) = self.state.iter().find(|(name, _)| *name == field) {
                stated.set_number(key, value);
            }
        }
        stated
    }

    /// Keeps a value unless it is a new robot's.
    pub fn set(&mut self, field: &'static str, value: i32) {
        if !robot::STATE.iter().any(|&(_, name, usual)| (name, usual) == (field, value)) {
            self.state.push((field, value));
        }
    }

    /// Whether it is more than a glyph.
    pub fn is_scripted(&self) -> bool {
        const EMPTY_PROGRAM_BYTES: usize = 2;
        let has_lines = |program: &Vec<u8>| program.len() > EMPTY_PROGRAM_BYTES;
        !self.name.is_empty() || self.program.as_ref().is_none_or(has_lines)
    }
}

impl SensorRecord {
    pub fn read(stated: &Properties) -> Self {
        let [name, robot] =
            [properties::TITLE, properties::SENSOR_ROBOT].map(|key| name_of(stated.bytes(key)));
        Self { name, glyph: stated.byte(properties::GLYPH), robot }
    }

    pub fn write(&self) -> Properties {
        let mut stated = Properties::default();
        stated.set(properties::TITLE, &self.name).set(properties::GLYPH, &[self.glyph]);
        stated.set(properties::SENSOR_ROBOT, &self.robot);
        stated
    }
}

pub fn scroll_of(stored: &[u8]) -> Vec<u8> {
    until_zero(stored.strip_prefix(&[SCROLL_START]).unwrap_or(stored)).to_vec()
}

pub fn write_scroll(text: &[u8]) -> Properties {
    let lines = text.iter().filter(|&&code| code == b'\n').count();
    let mut stated = Properties::default();
    stated.set_word(properties::SCROLL_LINES, lines as u16);
    stated.set(properties::SCROLL_TEXT, &[&[SCROLL_START], text, &[0]].concat());
    stated
}

fn name_of(field: &[u8]) -> Vec<u8> {
    until_zero(&field[..field.len().min(NAME_BYTES - 1)]).to_vec()
}

fn word(record: &[u8], place: usize) -> usize {
    u16::from_le_bytes([record[place], record[place + 1]]).into()
}

/// In 1.x a line may start with `!` and its colour, which can be any byte. They show as two spaces.
fn blank_line_colors(text: &mut [u8]) -> bool {
    let (mut start, mut has_colors) = (usize::from(text.first() == Some(&SCROLL_START)), false);
    while let Some(line) = text.get_mut(start..) {
        if let [mark @ b'!', color, ..] = line {
            (*mark, *color, has_colors) = (b' ', b' ', true);
        }
        start += line.iter().take_while(|&&code| code != b'\n').count() + 1;
    }
    has_colors
}
