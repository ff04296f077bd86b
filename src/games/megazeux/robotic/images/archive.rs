//! The zip in which an image keeps its robots. Its entries are stored, and named `r00`, `r01` ...
//!
//! The crate's zip library is for files, and far larger than a page that embeds Robotic may be.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use super::{number_at, push_number};

const CRC_32: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
const ENTRY: &[u8] = b"PK\x03\x04";
const LISTING: &[u8] = b"PK\x01\x02";
const ENDING: &[u8] = b"PK\x05\x06";
const ENTRY_HEADER: usize = 30;
const ZIP_VERSION: usize = 20;
/// 1 January 1980.
const DATE: usize = 0x21;

fn push_numbers(bytes: &mut Vec<u8>, numbers: &[(usize, usize)]) {
    numbers.iter().for_each(|&(number, length)| push_number(bytes, number, length));
}

/// Its offsets count from the start of the image.
pub fn append(image: &mut Vec<u8>, entries: &[Vec<u8>]) {
    let mut directory = Vec::new();
    for (number, entry) in entries.iter().enumerate() {
        let digit = |digit: usize| b"0123456789abcdef"[digit % 16];
        let (name, start) = ([b'r', digit(number / 16), digit(number)], image.len());
        let (check, size) = (CRC_32.checksum(entry) as usize, entry.len());
        // No flags, no compression and no time come before the date, and no extra field last.
        let header =
            [(ZIP_VERSION, 2), (0, 4), (0, 2), (DATE, 2), (check, 4), (size, 4), (size, 4)];
        image.extend_from_slice(ENTRY);
        push_numbers(image, &header);
        push_number(image, name.len(), 4);

        directory.extend_from_slice(LISTING);
        push_number(&mut directory, ZIP_VERSION, 2);
        directory.extend_from_slice(&image[start + ENTRY.len()..]);
        push_numbers(&mut directory, &[(0, 2), (0, 4), (0, 4), (start, 4)]);
        directory.extend_from_slice(&name);
        image.extend_from_slice(&name);
        image.extend_from_slice(entry);
    }
    let (start, count, size) = (image.len(), entries.len(), directory.len());
    image.append(&mut directory);
    image.extend_from_slice(ENDING);
    push_numbers(image, &[(0, 4), (count, 2), (count, 2), (size, 4), (start, 4), (0, 2)]);
}

/// The entry that these bytes start with, and what follows it.
pub fn first_entry(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let at = |place, length| number_at(bytes, place, length);
    let is_stored = bytes.starts_with(ENTRY) && at(8, 2)? == 0;
    let start = ENTRY_HEADER + at(26, 2)? + at(28, 2)?;
    bytes.get(start..).filter(|_| is_stored)?.split_at_checked(at(18, 4)?)
}
