//! How much a file may ask for. `docs/files.md` lists these.

use super::{FileError, Result};
use crate::geometry::Size;
use crate::limits::BOARD_CELLS;

pub const FILE_BYTES: usize = 256 << 20;
/// Of all that is unpacked from one file: a zip's members, and the cells of their boards.
pub const UNPACKED_BYTES: u64 = 256 << 20;
/// A MegaZeux world has a member for each robot, and may have 250 boards with 255 of them.
pub const ZIP_MEMBERS: usize = u16::MAX as usize;
/// Worlds, boards, images and levels in one zip.
pub const GAME_FILES: usize = 2_000;

/// What is left of [`UNPACKED_BYTES`]. Once it is overdrawn, it stays so.
#[derive(Default)]
pub struct Budget {
    spent: u64,
}

impl Budget {
    /// To be called before the memory is taken.
    pub fn spend(&mut self, bytes: u64) -> Result<()> {
        self.spent = self.spent.saturating_add(bytes);
        self.check()
    }

    pub fn check(&self) -> Result<()> {
        if self.spent > UNPACKED_BYTES {
            let limit = UNPACKED_BYTES >> 20;
            return Err(FileError(format!("it unpacks to more than the limit of {limit} MiB")));
        }
        Ok(())
    }
}

/// A caller that knows a file's length can refuse it without reading it.
pub fn check_length(bytes: u64) -> Result<()> {
    if bytes > FILE_BYTES as u64 {
        let limit = FILE_BYTES >> 20;
        return Err(FileError(format!("it is longer than the limit of {limit} MiB")));
    }
    Ok(())
}

pub fn check_area(size @ Size { width, height }: Size) -> Result<()> {
    match size.area() {
        0 => Err(FileError::new("it has no cells")),
        1..=BOARD_CELLS => Ok(()),
        _ => Err(FileError(format!(
            "it is {width} by {height}, over the limit of {BOARD_CELLS} cells"
        ))),
    }
}
