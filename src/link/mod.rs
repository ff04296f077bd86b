//! A run packed into letters and digits, for the fragment of a URL.
//!
//! The fragment is `v1z`, then in base 62: a CRC-32 of the rest, and the deflated tick, hash
//! and scene text. Numbers are little-endian.

#[cfg(any(feature = "unpack", feature = "module"))]
mod readable;

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use crate::engine::Simulation;
use crate::scene::Tick;
use crate::{IS_SMALL_BUILD, limits};
#[cfg(any(feature = "unpack", feature = "module"))]
pub use readable::{Opened, Readable};

const FORMAT: u32 = 1;
const COMPRESSION_LEVEL: u8 = 9;
const HEADER_BYTES: usize = size_of::<Tick>() + size_of::<u64>();

/// Without a table, which no compression shrinks, and which every reader would download.
const CRC_32: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// How many digits a group of 0 to 8 bytes takes.
const GROUP_DIGITS: [usize; 9] = [0, 2, 3, 5, 6, 7, 9, 10, 11];
const GROUP_BYTES: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub text: String,
    pub tick: Tick,
    /// Of the state at that tick, when the link was made.
    pub hash: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("this is not a Tickscope link: the part after # must start with v1z")]
    NotALink,
    #[error(
        "this link is in format {0}, which needs a newer Tickscope; this one reads format {FORMAT}"
    )]
    Newer(u32),
    #[error(
        "this link is cut short or damaged: its {0} characters fail their checksum; copy the whole link again"
    )]
    Damaged(usize),
    #[error("this link unpacks to more than the limit of {} MiB", limits::SCENE_BYTES >> 20)]
    TooLarge,
    #[error("this link asks for tick {0}, past the limit of {limit}", limit = limits::TICKS)]
    TooFar(Tick),
}

impl Link {
    pub fn to(simulation: &Simulation) -> Self {
        Self { text: simulation.to_scene(), tick: simulation.now(), hash: simulation.hash() }
    }

    /// What to tell a reader, if this run of it to its tick has not ended as its author's did.
    pub fn change_in(&self, run: &Simulation) -> Option<String> {
        (run.hash() != self.hash).then(|| {
            let tick = self.tick;
            format!(
                "tick {tick} is not as it was when this link was made: a rule has been corrected since"
            )
        })
    }

    /// What follows the `#`.
    pub fn fragment(&self) -> String {
        let plain = [&self.tick.to_le_bytes(), &self.hash.to_le_bytes()[..], self.text.as_bytes()];
        let packed = deflate(&plain.concat());
        let checked = [&CRC_32.checksum(&packed).to_le_bytes(), &packed[..]].concat();
        format!("v{FORMAT}z{}", to_base62(&checked))
    }

    /// On the playground at this address.
    pub fn url(&self, base: &str) -> String {
        format!("{}#{}", base.split('#').next().unwrap_or(base), self.fragment())
    }

    /// Whether text has the shape of a link or a bare fragment, sound or not.
    pub fn is_link(text: &str) -> bool {
        let mut words = text.split_whitespace();
        let starts_as_link = words.next().and_then(split_format).is_some();
        starts_as_link && !words.any(|word| word.eq_ignore_ascii_case("game"))
    }

    /// Reads a whole URL, or its fragment alone.
    pub fn read(link: &str) -> Result<Self, LinkError> {
        let fragment = letters_and_digits(fragment_of(link));
        let (format, digits) = split_format(&fragment).ok_or(LinkError::NotALink)?;
        if format > FORMAT {
            return Err(LinkError::Newer(format));
        }
        let damaged = || LinkError::Damaged(digits.len());

        let checked = from_base62(digits.as_bytes()).ok_or_else(damaged)?;
        let (checksum, packed) = checked.split_first_chunk().ok_or_else(damaged)?;
        if u32::from_le_bytes(*checksum) != CRC_32.checksum(packed) {
            return Err(damaged());
        }
        let plain = decompress_to_vec_with_limit(packed, HEADER_BYTES + limits::SCENE_BYTES)
            .map_err(|error| match error.status {
                TINFLStatus::HasMoreOutput => LinkError::TooLarge,
                _ => damaged(),
            })?;
        let link = Self::from_plain(&plain).ok_or_else(damaged)?;
        if link.tick > limits::TICKS { Err(LinkError::TooFar(link.tick)) } else { Ok(link) }
    }

    fn from_plain(plain: &[u8]) -> Option<Self> {
        let (tick, rest) = plain.split_first_chunk()?;
        let (hash, text) = rest.split_first_chunk()?;
        let text = str::from_utf8(text).ok()?.to_owned();
        Some(Self { text, tick: Tick::from_le_bytes(*tick), hash: u64::from_le_bytes(*hash) })
    }
}

/// Mail wraps and quotes long links, prose puts punctuation after them, and a browser writes
/// all that as `%0A` or `%22`.
fn letters_and_digits(fragment: &str) -> String {
    let mut kept = String::new();
    let mut rest = fragment.as_bytes();
    while let [first, after @ ..] = rest {
        let hex = after.get(..2).filter(|_| *first == b'%');
        let escaped = hex.and_then(|hex| u8::from_str_radix(str::from_utf8(hex).ok()?, 16).ok());
        kept.extend(
            Some(escaped.unwrap_or(*first)).filter(u8::is_ascii_alphanumeric).map(char::from),
        );
        rest = if escaped.is_some() { &after[2..] } else { after };
    }
    kept
}

/// A small build has no room for a compressor. Its scenes are short, so it only stores them.
fn deflate(plain: &[u8]) -> Vec<u8> {
    if !IS_SMALL_BUILD {
        return compress_to_vec(plain, COMPRESSION_LEVEL);
    }
    let mut stream = Vec::new();
    let mut blocks = plain.chunks(u16::MAX.into());
    while let Some(block) = blocks.next() {
        let (is_last, length) = (blocks.len() == 0, block.len() as u16);
        stream.push(is_last.into());
        for part in [&length.to_le_bytes(), &(!length).to_le_bytes(), block] {
            stream.extend_from_slice(part);
        }
    }
    stream
}

fn fragment_of(link: &str) -> &str {
    &link[link.bytes().rposition(|byte| byte == b'#').map_or(0, |mark| mark + 1)..]
}

fn split_format(link: &str) -> Option<(u32, &str)> {
    let (format, digits) = fragment_of(link).trim().strip_prefix('v')?.split_once('z')?;
    Some((format.parse().ok().filter(|&format| format > 0)?, digits))
}

/// Group by group, so that the work grows only with the length.
fn to_base62(bytes: &[u8]) -> String {
    let mut text = String::new();
    for group in bytes.chunks(GROUP_BYTES) {
        let mut padded = [0; GROUP_BYTES];
        padded[..group.len()].copy_from_slice(group);
        let mut number = u64::from_le_bytes(padded);
        for _ in 0..GROUP_DIGITS[group.len()] {
            text.push(DIGITS[(number % DIGITS.len() as u64) as usize].into());
            number /= DIGITS.len() as u64;
        }
    }
    text
}

fn from_base62(digits: &[u8]) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    for group in digits.chunks(GROUP_DIGITS[GROUP_BYTES]) {
        let length = GROUP_DIGITS.iter().position(|&count| count == group.len())?;
        let number = group.iter().rev().try_fold(0_u64, |number, digit| {
            let value = DIGITS.iter().position(|known| known == digit)?;
            number.checked_mul(DIGITS.len() as u64)?.checked_add(value as u64)
        })?;
        let padded = number.to_le_bytes();
        let (used, padding) = padded.split_at(length);
        if padding.iter().any(|&byte| byte != 0) {
            return None;
        }
        bytes.extend(used);
    }
    Some(bytes)
}
