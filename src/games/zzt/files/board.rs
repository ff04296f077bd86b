//! A board's bytes, which a world and a .BRD store alike.

use std::io::{Cursor, Write};

use binrw::{BinRead, BinReaderExt, BinResult, BinWrite, BinWriterExt};

use super::layout::{Options, StatRecord, Text};
use crate::formats::bytes::take;
use crate::formats::{FileError, Result};
use crate::games::zzt::files::data::{BoardData, Code, FULL_SIZE, Id, MOST_STATS, ShortText, Tile};

/// A run's count of 0 stands for this.
const LONGEST_RUN: usize = 256;
const STAT_RECORD_BYTES: u64 = 33;
const MOST_EXTENDED_STATS: u64 = 255;

/// What a board's size covers, as far as the file has it, and what follows.
pub fn split(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let (size, rest) = bytes.split_first_chunk()?;
    Some(rest.split_at(rest.len().min(u16::from_le_bytes(*size).into())))
}

/// A corrupt board may still have one.
pub fn title(content: &[u8]) -> ShortText<50> {
    Text::read_le(&mut Cursor::new(content)).map(ShortText::from).unwrap_or_default()
}

pub fn read(content: &[u8]) -> Result<BoardData> {
    let board = read_any(content)?;
    match board.stats.len() {
        count if count > MOST_STATS.into() => Err(FileError(format!(
            "it has {count} stats, so it is for an extended engine: ZZT 3.2 has room for {MOST_STATS}"
        ))),
        _ => Ok(board),
    }
}

/// Also one with as many stats as an extended engine, such as Weave ZZT, allows.
pub fn read_any(content: &[u8]) -> Result<BoardData> {
    let file = &mut Cursor::new(content);
    let overrun = |_| FileError::new("it is corrupt, with more content than its size allows");
    let (title, tiles, options) = read_start(file).map_err(overrun)?;
    let count = i32::from(options.last_stat) + 1;
    let room = (content.len() as u64 - file.position()) / STAT_RECORD_BYTES;
    let most = room.clamp(MOST_STATS.into(), MOST_EXTENDED_STATS);
    if !(1..=most as i32).contains(&count) {
        let cause = format!("it is corrupt, with {count} stats where ZZT has 1 to {MOST_STATS}");
        return Err(FileError(cause));
    }
    let stats = (0..count).map(|_| {
        let record = StatRecord::read(file)?;
        let code = match usize::from(record.code_length.unsigned_abs()) {
            slot if record.code_length < 0 => Code::Bound(slot),
            length => Code::Own(take(file, length)?.to_vec()),
        };
        Ok((record.stat(), code))
    });
    let stats = stats.collect::<Result<_>>().map_err(overrun)?;
    Ok(BoardData { info: options.info(title), size: FULL_SIZE, tiles, stats })
}

fn read_start(file: &mut Cursor<&[u8]>) -> Result<(Text<50>, Vec<Tile>, Options)> {
    Ok((file.read_le()?, read_tiles(file, FULL_SIZE.area() as usize)?, file.read_le()?))
}

/// A last run that goes too far is cut off.
fn read_tiles(file: &mut Cursor<&[u8]>, cells: usize) -> Result<Vec<Tile>> {
    let mut tiles = Vec::with_capacity(cells);
    while tiles.len() < cells {
        let [count, id, color]: [u8; 3] = file.read_le()?;
        let count = if count == 0 { LONGEST_RUN } else { count.into() };
        tiles.resize(cells.min(tiles.len() + count), Tile::new(Id(id), color));
    }
    Ok(tiles)
}

/// Super ZZT's boards have a longer title, 96 by 80 cells, and other records.
pub fn is_super_zzt(content: &[u8]) -> bool {
    const OPTIONS_BYTES: usize = 28;
    const STAT_BYTES: usize = 25;
    const CODE_LENGTH: usize = 23;
    let file = &mut Cursor::new(content);
    let mut read = || -> Result<bool> {
        file.read_le::<Text<60>>()?;
        read_tiles(file, 96 * 80)?;
        take(file, OPTIONS_BYTES)?;
        for _ in 0..=file.read_le::<u16>()? {
            let record = take(file, STAT_BYTES)?;
            let length = i16::from_le_bytes([record[CODE_LENGTH], record[CODE_LENGTH + 1]]);
            take(file, length.max(0) as usize)?;
        }
        Ok(file.position() == content.len() as u64)
    };
    read() == Ok(true)
}

/// Without the size.
pub fn write(board: &BoardData) -> BinResult<Vec<u8>> {
    let mut file = Cursor::new(Vec::new());
    file.write_le(&Text::from(board.info.title))?;
    let runs = board.tiles.chunk_by(|one, other| one == other);
    for run in runs.flat_map(|run| run.chunks(u8::MAX.into())) {
        file.write_le(&[run.len() as u8, run[0].id.0, run[0].color])?;
    }
    Options::of(board).write(&mut file)?;
    for (stat, code) in &board.stats {
        let (length, text) = match code {
            Code::Own(text) => (text.len() as i16, &text[..]),
            Code::Bound(slot) => (-(*slot as i16), &[][..]),
        };
        StatRecord::of(stat, length).write(&mut file)?;
        file.write_all(text)?;
    }
    Ok(file.into_inner())
}
