//! A board up to 2.84: packed planes, settings, then robots, scrolls and sensors.

use std::io::Cursor;

use binrw::{BinRead, BinReaderExt};

use super::header::Version;
use super::import::SCROLL_START;
use super::{Board, Overlay, Records, Settings, check_size};
use crate::formats::bytes::take;
use crate::formats::limits::Budget;
use crate::formats::{FileError, Result};
use crate::geometry::Size;

/// Of a robot's record from 2.00 on, and of its glyph within that.
const ROBOT_BYTES: usize = 41;
const ROBOT_GLYPH: usize = 19;
const NO_LINE_COLORS: &str = "The lines of scrolls and signs are shown without their colours.";
const LOCKS: [&str; 3] = ["lock-north-south", "lock-east-west", "lock-attack"];

#[derive(BinRead)]
#[br(little)]
struct Options {
    #[br(pad_before = 2)]
    viewport: [u8; 2],
    can_shoot: u8,
    can_bomb: u8,
    fire_burns_brown: u8,
    fire_burns_space: u8,
    fire_burns_fakes: u8,
    fire_burns_trees: u8,
    #[br(pad_after = 1)]
    explosions_leave: u8,
    forest_to_floor: u8,
    collect_bombs: u8,
    fire_burns_forever: u8,
    exits: [u8; 4],
    restart_if_hurt: u8,
    time_limit: u16,
}

/// A 1.x board file has no signature, so the engine too judges it by its planes.
pub fn is_headerless_board(start: &[u8]) -> bool {
    const LONGEST_SIDE: i32 = 100;
    let mut planes = Planes::new(Version::V100);
    let (file, budget) = (&mut Cursor::new(start), &mut Budget::default());
    // Six planes of the greatest size may be longer than what is looked at.
    let is_sound = |_| planes.read(file, budget).is_ok() || file.position() == start.len() as u64;
    let is_read = (0..6).all(is_sound);
    let is_small = |size: Size| size.width.max(size.height) <= LONGEST_SIDE;
    let has_room = planes.count == 6 || start.len() > usize::from(u16::MAX) && planes.count >= 3;
    is_read && has_room && planes.size.is_some_and(is_small)
}

pub fn read(file: &mut Cursor<&[u8]>, version: Version, budget: &mut Budget) -> Result<Board> {
    let start = file.position();
    let board = read_parts(file, version, budget);
    // Boards may overlap, so the work of reading them counts too.
    budget.spend(file.position() - start)?;
    board
}

fn read_parts(file: &mut Cursor<&[u8]>, version: Version, budget: &mut Budget) -> Result<Board> {
    let mut planes = Planes::new(version);
    let mut board = Board::default();
    if version != Version::V100 {
        take(file, 1)?;
        if take(&mut file.clone(), 1)? == [0] {
            let [_, mode]: [u8; 2] = file.read_le()?;
            let (glyphs, colors) = (planes.read(file, budget)?, planes.read(file, budget)?);
            board.overlay = Some(Overlay { mode, glyphs, colors });
        }
    }
    for plane in &mut board.planes {
        *plane = planes.read(file, budget)?;
    }
    board.size = planes.size.unwrap_or_default();

    let music_length = if version < Version::V283 { 13 } else { file.read_le::<u16>()? };
    take(file, music_length.into())?;
    Options::read(file)?.apply_to(&mut board);
    board.settings.extend(read_state(file, version)?);
    board.records = Some(read_records(file, version, &mut board.notices)?);
    Ok(board)
}

/// Reads a board's planes, which must all have one size.
struct Planes {
    version: Version,
    size: Option<Size>,
    count: usize,
}

impl Planes {
    fn new(version: Version) -> Self {
        Self { version, size: None, count: 0 }
    }

    fn read(&mut self, file: &mut Cursor<&[u8]>, budget: &mut Budget) -> Result<Vec<u8>> {
        let size = self.read_size(file)?;
        check_size(size)?;
        if *self.size.get_or_insert(size) != size {
            return Err(FileError::new("its layers differ in size"));
        }
        budget.spend(size.area())?;
        let area = size.area() as usize;
        let mut plane = Vec::with_capacity(area);
        while plane.len() < area {
            let (count, value) = self.read_run(file)?;
            if plane.len() + count > area {
                return Err(FileError::new("a run of cells goes past its end"));
            }
            plane.resize(plane.len() + count, value);
        }
        self.count += 1;
        Ok(plane)
    }

    fn read_size(&self, file: &mut Cursor<&[u8]>) -> Result<Size> {
        if self.version != Version::V100 {
            let [width, height]: [u16; 2] = file.read_le()?;
            return Ok(Size::new(width.into(), height.into()));
        }
        let [width, height] = match file.read_le::<[u8; 2]>()? {
            [0, _] => file.read_le()?,
            size => size,
        };
        Ok(Size::new(width.into(), height.into()))
    }

    fn read_run(&self, file: &mut Cursor<&[u8]>) -> Result<(usize, u8)> {
        const RUN: u8 = 128;
        let (count, value) = match take(file, 1)?[0] {
            count if self.version == Version::V100 => (count, take(file, 1)?[0]),
            value @ ..RUN => (1, value),
            marked => (marked - RUN, take(file, 1)?[0]),
        };
        Ok((count.into(), value))
    }
}

impl Options {
    fn apply_to(self, board: &mut Board) {
        let is_one = |byte| i32::from(byte == 1);
        board.viewport = Size::new(self.viewport[0].into(), self.viewport[1].into());
        board.exits = self.exits.to_vec();
        board.settings = vec![
            ("fire-burns-space", is_one(self.fire_burns_space)),
            ("fire-burns-fakes", is_one(self.fire_burns_fakes)),
            ("fire-burns-trees", is_one(self.fire_burns_trees)),
            ("fire-burns-brown", is_one(self.fire_burns_brown)),
            ("fire-burns-forever", is_one(self.fire_burns_forever)),
            ("explosions-leave", self.explosions_leave.into()),
            ("can-shoot", self.can_shoot.into()),
            ("can-bomb", self.can_bomb.into()),
            ("collect-bombs", self.collect_bombs.into()),
            ("forest-to-floor", self.forest_to_floor.into()),
            ("restart-if-hurt", self.restart_if_hurt.into()),
            ("time-limit", self.time_limit.into()),
        ];
    }
}

/// Older versions keep some of the state of play with each board.
fn read_state(file: &mut Cursor<&[u8]>, version: Version) -> Result<Settings> {
    const POTIONS: &[(&str, usize)] =
        &[("blind", 89), ("firewalker", 90), ("freeze-time", 92), ("slow-time", 93), ("wind", 97)];
    let (length, locks, potions, direction_and_lazer) = match version {
        Version::V100 => (186, 5, POTIONS, Some((98, 181))),
        _ if version < Version::V283 => (185, 179, &[][..], Some((85, 168))),
        _ => (LOCKS.len(), 0, &[][..], None),
    };
    let block = take(file, length)?;
    let places = LOCKS.into_iter().zip(locks..).chain(potions.iter().copied());
    let mut settings: Settings = places.map(|(name, place)| (name, block[place].into())).collect();
    if let Some((direction, lazer)) = direction_and_lazer {
        settings.extend([
            ("facing", (block[direction] / 16).into()),
            ("last-step", (block[direction] % 16).into()),
            ("lazer-clock", (block[lazer] as i8).into()),
        ]);
    }
    Ok(settings)
}

fn read_records(
    file: &mut Cursor<&[u8]>,
    version: Version,
    notices: &mut Vec<&str>,
) -> Result<Records> {
    const SENSOR_GLYPH: usize = 15;
    let is_first_version = version == Version::V100;
    let word = |record: &[u8], place| u16::from_le_bytes([record[place], record[place + 1]]);
    let mut records = Records::default();
    for number in 1..=file.read_le::<u8>()? {
        let record = take(file, if is_first_version { 37 } else { ROBOT_BYTES })?;
        take(file, word(record, 0).into())?;
        let (glyph, is_used) = if is_first_version {
            (record[23], true)
        } else {
            (record[ROBOT_GLYPH], record[38] != 0)
        };
        records.robot_glyphs.extend(is_used.then_some((number, glyph)));
    }
    for number in 1..=file.read_le::<u8>()? {
        let length = if is_first_version {
            take(file, 6)?;
            file.read_le::<u32>()? as usize
        } else {
            word(take(file, 7)?, 4).into()
        };
        let mut text = take(file, length)?.to_vec();
        if is_first_version && blank_line_colors(&mut text) && !notices.contains(&NO_LINE_COLORS) {
            notices.push(NO_LINE_COLORS);
        }
        records.scroll_texts.insert(number, text);
    }
    for number in 1..=file.read_le::<u8>()? {
        let record = take(file, if is_first_version { 31 } else { 32 })?;
        records.sensor_glyphs.insert(number, record[SENSOR_GLYPH]);
    }
    Ok(records)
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

/// Those of an image's robots, as far as they can be read. One that was saved in play has more
/// between its record and its program.
pub fn read_robot_glyphs(
    file: &mut Cursor<&[u8]>,
    count: u8,
    saved_in: Option<Version>,
) -> Vec<u8> {
    const LOCALS: usize = 32 * 4;
    let mut glyph = || -> Result<u8> {
        let record = take(file, ROBOT_BYTES)?;
        if let Some(version) = saved_in {
            take(file, if version < Version::V284 { LOCALS } else { LOCALS + 4 })?;
            let [stack_places, _depth]: [u32; 2] = file.read_le()?;
            take(file, (stack_places as usize).saturating_mul(4))?;
        }
        take(file, u16::from_le_bytes([record[0], record[1]]).into())?;
        Ok(record[ROBOT_GLYPH])
    };
    (0..count).map_while(|_| glyph().ok()).collect()
}
