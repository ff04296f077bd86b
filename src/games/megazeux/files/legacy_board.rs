//! A board up to 2.84: packed planes, settings, then robots, scrolls and sensors.

use std::io::Cursor;

use binrw::{BinRead, BinReaderExt};

use super::header::Version;
use super::kept::Kept;
use super::{Board, Picture, Records, check_size, until_zero};
use crate::formats::bytes::take;
use crate::formats::limits::Budget;
use crate::formats::{FileError, Result};
use crate::geometry::{Rect, Size};
use crate::scene::Directive;

const LOCKS: [&str; 3] = ["lock-north-south", "lock-east-west", "lock-attack"];

#[derive(BinRead)]
#[br(little)]
struct Options {
    viewport: [u8; 4],
    can_shoot: u8,
    can_bomb: u8,
    fire_burns_brown: u8,
    fire_burns_space: u8,
    fire_burns_fakes: u8,
    fire_burns_trees: u8,
    explosions_leave: u8,
    saving: u8,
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
            board.overlay = Some((mode, Picture { glyphs, colors }));
        }
    }
    for plane in &mut board.planes {
        *plane = planes.read(file, budget)?;
    }
    board.size = planes.size.unwrap_or_default();

    let music_length = if version < Version::V283 { 13 } else { file.read_le::<u16>()? };
    board.kept.keep(Kept::Music, until_zero(take(file, music_length.into())?));
    Options::read(file)?.apply_to(&mut board);
    read_state(file, version, &mut board)?;
    board.records = Records::read_legacy(file, version, &mut board.notices)?;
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
        let [x, y, width, height] = self.viewport.map(i32::from);
        board.viewport = Rect::new(x, y, width, height);
        board.kept.keep_number(Kept::Saving, self.saving);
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
fn read_state(file: &mut Cursor<&[u8]>, version: Version, board: &mut Board) -> Result<()> {
    const POTIONS: &[(&str, usize)] =
        &[("blind", 89), ("firewalker", 90), ("freeze-time", 92), ("slow-time", 93), ("wind", 97)];
    let (length, locks, potions, direction_and_lazer) = match version {
        Version::V100 => (186, 5, POTIONS, Some((98, 181))),
        _ if version < Version::V283 => (185, 179, &[][..], Some((85, 168))),
        _ => (LOCKS.len(), 0, &[][..], None),
    };
    let block = take(file, length)?;
    let places = LOCKS.into_iter().zip(locks..).chain(potions.iter().copied());
    board.settings.extend(places.map(|(name, place)| (name, i32::from(block[place]))));
    if let Some((direction, lazer)) = direction_and_lazer {
        board.settings.extend([
            ("facing", (block[direction] / 16).into()),
            ("last-step", (block[direction] % 16).into()),
            ("lazer-clock", (block[lazer] as i8).into()),
        ]);
        read_stage(block, version == Version::V100, board);
    }
    Ok(())
}

/// What only programs change or read.
fn read_stage(block: &[u8], is_first_version: bool, board: &mut Board) {
    const LONGEST_TEXT: usize = 80;
    const CENTRED: i32 = -1;
    const UNLOCKED: i32 = -1;
    let byte = |place: usize| i32::from(block[place]);
    let signed_byte = |place: usize| i32::from(block[place] as i8);
    let word = |place: usize| u16::from_le_bytes([block[place], block[place + 1]]);
    let signed_word = |place| i32::from(word(place) as i16);
    let text = |place: usize| until_zero(&block[place..][..LONGEST_TEXT]);

    let (input, message, timer, row) =
        if is_first_version { (8, 99, 180, 182) } else { (4, 86, 167, 169) };
    let settings = &mut board.scripted_settings;
    settings.extend([
        ("last-key", byte(0)),
        ("input-number", word(1).into()),
        ("input-size", byte(3)),
    ]);
    settings.push(("message-row", byte(row)));
    if is_first_version {
        let column = Some(byte(183)).filter(|column| (1..80).contains(column));
        settings.push(("message-column", column.unwrap_or(CENTRED)));
        settings.extend([("scroll-x", signed_byte(184)), ("scroll-y", signed_byte(185))]);
        settings.extend([("volume", byte(4)), ("volume-target", byte(4))]);
    } else {
        settings.push(("message-column", signed_byte(170)));
        settings.extend([("scroll-x", signed_word(171)), ("scroll-y", signed_word(173))]);
        if signed_word(177) != UNLOCKED {
            settings
                .extend([("scroll-lock-x", signed_word(175)), ("scroll-lock-y", signed_word(177))]);
        }
        settings.extend([
            ("volume", byte(182)),
            ("volume-rate", byte(183)),
            ("volume-target", byte(184)),
        ]);
    }
    if !text(input).is_empty() {
        board.lines.push(Directive::new("input-text").with("text", text(input)));
    }
    if byte(timer) > 0 {
        board
            .lines
            .push(Directive::new("message").with("text", text(message)).with("timer", byte(timer)));
    }
}
