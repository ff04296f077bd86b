//! Zip archives, unpacked within the limits.

use std::cell::Cell;
use std::io::{self, Cursor, Read, Seek, SeekFrom};
use std::rc::Rc;

use zip::result::ZipError;
use zip::{CompressionMethod, ZipArchive};

use super::limits::{self, Budget};
use super::{FileError, Result};

pub const SIGNATURES: [&[u8]; 3] = [b"PK\x03\x04", b"PK\x05\x06", b"PK\x07\x08"];

/// Several times the directory of a zip with the most members.
const DIRECTORY_BYTES: usize = 16 << 20;

const DAMAGED: &str = "it is damaged or cut short";

pub struct Archive<'a> {
    zip: ZipArchive<Metered<'a>>,
    pub members: Vec<Member>,
}

#[derive(Clone)]
pub struct Member {
    index: usize,
    pub name: String,
    /// Unpacked, as the directory states it. No more than this is ever read.
    pub length: u64,
}

impl<'a> Archive<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self> {
        if claims_too_many_members(bytes) {
            let limit = limits::ZIP_MEMBERS;
            return Err(FileError(format!("its zip has more than the limit of {limit} members")));
        }
        // The library tries all that looks like a directory's end, and searches the file for each.
        let allowance = Rc::new(Cell::new(DIRECTORY_BYTES));
        let file = Metered { file: Cursor::new(bytes), allowance: allowance.clone() };
        let cause = "its zip is damaged or cut short: the list of its files is incomplete";
        let mut zip = ZipArchive::new(file).map_err(|_| FileError::new(cause))?;
        allowance.set(usize::MAX);

        let members = (0..zip.len()).filter_map(|index| {
            let name = zip.name_for_index(index)?.to_string();
            // A member with a damaged header is reported if it is read.
            let length = zip.by_index_raw(index).map_or(0, |member| member.size());
            (!name.ends_with('/')).then_some(Member { index, name, length })
        });
        let members = members.collect();
        Ok(Self { zip, members })
    }

    pub fn read(&mut self, member: &Member, budget: &mut Budget) -> Result<Vec<u8>> {
        self.read_start(member, u64::MAX, budget)
    }

    /// A whole member is checked against its checksum.
    pub fn read_start(
        &mut self,
        member: &Member,
        most: u64,
        budget: &mut Budget,
    ) -> Result<Vec<u8>> {
        let failure = |cause| FileError(format!("\"{}\" cannot be unpacked: {cause}", member.name));
        let reader = self.zip.by_index(member.index).map_err(|error| {
            failure(match error {
                ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => "it has a password",
                ZipError::UnsupportedArchive(_) => "it is packed by a rare method; unpack it first",
                _ => DAMAGED,
            })
        })?;
        let length = member.length.min(most);
        // PKZIP 1's methods unpack a whole member at the first read.
        let streams = matches!(
            reader.compression(),
            CompressionMethod::Stored | CompressionMethod::Deflated | CompressionMethod::Deflate64
        );
        budget.spend(if streams { length } else { member.length })?;

        // Asking for a byte too many makes the reader meet the end, where it checks the sum.
        let mut bytes = Vec::with_capacity(length as usize + 1);
        reader.take(length + 1).read_to_end(&mut bytes).map_err(|_| failure(DAMAGED))?;
        if bytes.len() as u64 > member.length {
            return Err(failure("it is longer than the zip says"));
        }
        bytes.truncate(length as usize);
        Ok(bytes)
    }
}

/// Only Zip64 can, and the library would make room for them all before it reads one.
fn claims_too_many_members(bytes: &[u8]) -> bool {
    const LOCATOR: &[u8] = b"PK\x06\x07";
    const END_RECORD: &[u8] = b"PK\x06\x06";
    const COUNTS: std::ops::Range<usize> = 24..40;
    // The library itself refuses a count that the file has no room for.
    let excess = limits::ZIP_MEMBERS as u64 + 1..=bytes.len() as u64;
    let is_excessive = |record: &[u8]| {
        let mut counts = record[COUNTS].as_chunks().0.iter();
        record.starts_with(END_RECORD) && counts.any(|&n| excess.contains(&u64::from_le_bytes(n)))
    };
    let tail = &bytes[bytes.len().saturating_sub(DIRECTORY_BYTES)..];
    tail.windows(LOCATOR.len()).any(|part| part == LOCATOR)
        && bytes.windows(COUNTS.end).any(is_excessive)
}

/// A reader that fails once it has used up its allowance of bytes.
struct Metered<'a> {
    file: Cursor<&'a [u8]>,
    allowance: Rc<Cell<usize>>,
}

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.allowance.get() == 0 {
            return Err(io::Error::other("no directory was found"));
        }
        let length = self.file.read(buffer)?;
        self.allowance.update(|left| left.saturating_sub(length));
        Ok(length)
    }
}

impl Seek for Metered<'_> {
    fn seek(&mut self, place: SeekFrom) -> io::Result<u64> {
        self.file.seek(place)
    }
}
