//! Images (.MZM): a rectangle of cells, or of characters.

use std::io::Cursor;

use binrw::{BinRead, BinReaderExt};

use super::header::Version;
use super::records::RobotRecord;
use super::repair::BLANK;
use super::{Board, Cell, check_size, zipped};
use crate::formats::bytes::take;
use crate::formats::limits::Budget;
use crate::formats::{FileError, Result};
use crate::games::megazeux::Id;
use crate::geometry::Size;

const BOARD_STORAGE: u8 = 0;
const LAYER_STORAGE: u8 = 1;

/// What follows the signature from the second version on.
#[derive(BinRead, Default)]
#[br(little)]
struct Header {
    width: u16,
    height: u16,
    robots_start: u32,
    robots: u8,
    storage: u8,
    was_saved_in_play: u8,
}

pub fn is_image(start: &[u8]) -> bool {
    matches!(start, [b'M', b'Z', b'M', b'X' | b'2' | b'3', ..])
}

pub fn read(bytes: &[u8], budget: &mut Budget) -> Result<Board> {
    let file = &mut Cursor::new(bytes);
    let (header, version, header_length) = match take(file, 4)? {
        b"MZMX" => {
            let [width, height] = <[u8; 2]>::read(file)?.map(u16::from);
            (
                Header { width, height, storage: BOARD_STORAGE, ..Header::default() },
                Version::V283,
                16,
            )
        }
        b"MZM2" => (Header::read(file)?, Version::V283, 16),
        b"MZM3" => (Header::read(file)?, Version(file.read_le()?), 20),
        _ => return Err(FileError::new("it lacks the header that one starts with")),
    };
    let size = Size::new(header.width.into(), header.height.into());
    check_size(size)?;
    let (cell_bytes, cell_of): (_, fn(&[u8]) -> Cell) = match header.storage {
        BOARD_STORAGE => (6, board_cell),
        LAYER_STORAGE => (2, |bytes| [[Id::CUSTOM_BLOCK.0, bytes[1], bytes[0]], [0; 3]]),
        other => return Err(FileError(format!("its storage mode, {other}, is unknown"))),
    };
    file.set_position(header_length);
    let cells = take(file, cell_bytes * size.area() as usize)?.chunks(cell_bytes).map(cell_of);

    budget.spend(size_of::<Cell>() as u64 * size.area())?;
    let plane = |place: usize| cells.clone().map(|cell| cell.as_flattened()[place]).collect();
    let mut board = Board { size, planes: std::array::from_fn(plane), ..Board::default() };

    let robots = if header.robots == 0 {
        Vec::new()
    } else if version.is_zipped() {
        zipped::read_robots(bytes, header.robots, budget)
    } else {
        file.set_position(header.robots_start.into());
        let in_play = header.was_saved_in_play != 0;
        let read =
            |_| Some(RobotRecord::read_legacy(file, version.max(Version::V200), in_play).ok()?.0);
        (0..header.robots).map_while(read).collect()
    };
    if robots.len() < header.robots.into() {
        board.notices.push("Some of the image's robots cannot be read, and are shown as smileys.");
    }
    number_robots(&mut board, robots);
    Ok(board)
}

/// An image's robots belong to its Robot cells in reading order, whatever their params.
fn number_robots(board: &mut Board, robots: Vec<RobotRecord>) {
    let [ids, _, params, ..] = &mut board.planes;
    let is_robot = |(id, _): &(&u8, _)| matches!(Id(**id), Id::ROBOT | Id::PUSHABLE_ROBOT);
    let robots = robots.into_iter().chain(std::iter::repeat_with(RobotRecord::default));
    let cells = ids.iter().zip(params).filter(is_robot);
    for ((_, param), (number, robot)) in cells.zip((1..=u8::MAX).zip(robots)) {
        *param = number;
        board.records.robots.insert(number, robot);
    }
}

/// An image has no sensors, scrolls or player, and stores the param before the colour.
fn board_cell(bytes: &[u8]) -> Cell {
    let [mut top, under] = [0, 3].map(|start| [bytes[start], bytes[start + 2], bytes[start + 1]]);
    let is_plain = |id| id < Id::SENSOR.0;
    if !is_plain(top[0]) && top[0] != Id::ROBOT.0 && top[0] != Id::PUSHABLE_ROBOT.0 {
        top[0] = Id::SPACE.0;
    }
    [top, if is_plain(under[0]) { under } else { BLANK }]
}
