//! Zip archives, unpacked within the limits.

use std::io::{Cursor, Read};

use zip::{CompressionMethod, ZipArchive};

use super::limits::{self, Budget};
use super::{FileError, Result};

pub const SIGNATURES: [&[u8]; 3] = [b"PK\x03\x04", b"PK\x05\x06", b"PK\x07\x08"];

pub struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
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
        // The library would build its whole directory first.
        const DIRECTORY_RECORD: &[u8] = b"PK\x01\x02";
        let records = || bytes.windows(DIRECTORY_RECORD.len()).filter(|b| *b == DIRECTORY_RECORD);
        let is_zip64 = bytes.windows(4).rev().take(1 << 17).any(|part| part == b"PK\x06\x07");
        if is_zip64 && records().nth(limits::ZIP_MEMBERS).is_some() {
            let limit = limits::ZIP_MEMBERS;
            return Err(FileError(format!("its zip has more than the limit of {limit} members")));
        }

        let mut zip = ZipArchive::new(Cursor::new(bytes))
            .map_err(|error| FileError(format!("its zip is damaged or cut short ({error})")))?;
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
        let failure = |error: &dyn std::fmt::Display| {
            FileError(format!("\"{}\" cannot be unpacked ({error})", member.name))
        };
        let reader = self.zip.by_index(member.index).map_err(|error| failure(&error))?;
        let length = member.length.min(most);
        // PKZIP 1's methods unpack a whole member at the first read.
        let streams =
            matches!(reader.compression(), CompressionMethod::Stored | CompressionMethod::Deflated);
        budget.spend(if streams { length } else { member.length })?;

        // Asking for a byte too many makes the reader meet the end, where it checks the sum.
        let mut bytes = Vec::with_capacity(length as usize + 1);
        reader.take(length + 1).read_to_end(&mut bytes).map_err(|error| failure(&error))?;
        if bytes.len() as u64 > member.length {
            return Err(failure(&"it is longer than the zip says"));
        }
        bytes.truncate(length as usize);
        Ok(bytes)
    }
}
