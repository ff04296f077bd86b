//! Images (.MZM): a rectangle of cells, or of characters.

use std::io::Cursor;

use binrw::BinRead;

use super::repair::BLANK;
use super::{Board, Cell, check_size};
use crate::formats::bytes::take;
use crate::formats::limits::Budget;
use crate::formats::{FileError, Result};
use crate::games::megazeux::Id;
use crate::geometry::Size;

const BOARD_STORAGE: u8 = 0;
const LAYER_STORAGE: u8 = 1;

/// What follows the signature from the second version on.
#[derive(BinRead)]
#[br(little)]
struct Header {
    width: u16,
    height: u16,
    #[br(pad_before = 5)]
    storage: u8,
}

pub fn is_image(start: &[u8]) -> bool {
    matches!(start, [b'M', b'Z', b'M', b'X' | b'2' | b'3', ..])
}

pub fn read(bytes: &[u8], budget: &mut Budget) -> Result<Board> {
    let file = &mut Cursor::new(bytes);
    let (header, header_length) = match take(file, 4)? {
        b"MZMX" => {
            let [width, height] = <[u8; 2]>::read(file)?.map(u16::from);
            (Header { width, height, storage: BOARD_STORAGE }, 16)
        }
        b"MZM2" => (Header::read(file)?, 16),
        b"MZM3" => (Header::read(file)?, 20),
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
    Ok(Board { size, planes: std::array::from_fn(plane), ..Board::default() })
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
