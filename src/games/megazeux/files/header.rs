//! What worlds and board files start with: the version, and the lock.

use std::borrow::Cow;
use std::fmt;
use std::io::Cursor;

use super::kept::Kept;
use super::{Slot, TITLE_BYTES, World, legacy, legacy_board, title_of, zipped};
use crate::formats::limits::Budget;
use crate::formats::{FileError, Result};

pub const BOARD_MARK: u8 = 0xff;

const MAGIC_BYTES: usize = 3;
const LOCK_METHODS: u8 = 4;
const PASSWORD_BYTES: usize = 15;
const AFTER_LOCK: usize = TITLE_BYTES + 1;

/// 256 times the major release, plus a minor number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version(pub u16);

impl Version {
    pub const V100: Self = Self(0x0100);
    pub const V200: Self = Self(0x0205);
    pub const V251_S1: Self = Self(0x0208);
    pub const V280: Self = Self(0x0250);
    pub const V283: Self = Self(0x0253);
    pub const V284: Self = Self(0x0254);
    pub const V292: Self = Self(0x025c);
    pub const V293: Self = Self(0x025d);

    fn from_magic(magic: &[u8]) -> Option<Self> {
        match magic.first_chunk()? {
            b"MZX" => Some(Self::V100),
            b"MZ2" | b"MB2" => Some(Self::V200),
            b"MZA" => Some(Self::V251_S1),
            &[b'M', major @ 2..=9, minor] => Some(Self(u16::from_be_bytes([major, minor]))),
            _ => None,
        }
    }

    pub fn magic(self) -> [u8; MAGIC_BYTES] {
        let [major, minor] = self.0.to_be_bytes();
        [b'M', major, minor]
    }

    pub fn is_zipped(self) -> bool {
        self > Self::V284
    }

    pub fn check_known(self) -> Result<Self> {
        if self > Self::V293 {
            return Err(FileError(format!(
                "it is from version {self}, and 2.93 is the last known"
            )));
        }
        Ok(self)
    }
}

/// From 2.80 on the minor number is the release's. The DOS releases had no such order.
impl fmt::Display for Version {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [major, minor] = self.0.to_be_bytes();
        match *self {
            Self::V100 => out.write_str("1.x"),
            _ if *self < Self::V280 => out.write_str("2.x (DOS)"),
            _ => write!(out, "{major}.{minor:02}"),
        }
    }
}

struct Header {
    version: Version,
    body_start: usize,
    /// Every byte of the body has been XORed with it.
    key: u8,
}

impl Header {
    fn read(bytes: &[u8]) -> Option<Self> {
        let lock = *bytes.get(TITLE_BYTES).filter(|&&lock| lock < LOCK_METHODS)?;
        let with_magic_at = |place: usize, key| {
            let version = Version::from_magic(bytes.get(place..)?)?;
            Some(Self { version, body_start: place + MAGIC_BYTES, key })
        };
        if lock == 0 {
            return with_magic_at(AFTER_LOCK, 0);
        }
        // 1.x has a longer password, and scrambles nothing.
        let after_password = AFTER_LOCK + PASSWORD_BYTES;
        with_magic_at(after_password + 1, 0)
            .filter(|header| header.version == Version::V100)
            .or_else(|| {
                with_magic_at(
                    after_password,
                    lock_key(bytes.get(AFTER_LOCK..after_password)?, lock),
                )
            })
    }
}

/// The engine opens a locked world without asking, since the password is in the file.
fn lock_key(hidden: &[u8], lock: u8) -> u8 {
    const MASK: [u8; PASSWORD_BYTES] =
        *b"\xe6\x52\xeb\xf2\x6d\x4d\x4a\xb7\x87\xb2\x92\x88\xde\x91\x24";
    let reveal = |(byte, mask): (&u8, u8)| (byte ^ mask).wrapping_sub(18 + lock) ^ 0x8d;
    let password = hidden.iter().zip(MASK).map(reveal).take_while(|&byte| byte != 0);
    let password = password.chain(std::iter::repeat(0)).take(PASSWORD_BYTES);

    let fold = |sum: i32| if sum > 255 { sum ^ 257 } else { sum };
    let sum = password.enumerate().fold(85, |sum, (place, byte)| {
        let (sum, byte) = (fold(sum * 2), i32::from(byte as i8));
        if place % 2 == 0 { sum ^ byte } else { fold(sum + byte) }
    });
    match fold(fold(sum + i32::from(lock)) * 2) {
        0 => 86,
        key => key as u8,
    }
}

pub fn is_world(start: &[u8]) -> bool {
    Header::read(start).is_some()
}

pub fn is_board(start: &[u8]) -> bool {
    board_version(start).is_some()
}

pub fn is_saved_game(start: &[u8]) -> bool {
    matches!(
        start,
        [b'M', b'Z', b'S', b'A' | b'V' | 2..=9, ..] | [b'M', b'Z', b'X', b'S', b'A', ..]
    )
}

fn board_version(bytes: &[u8]) -> Option<Version> {
    Version::from_magic(bytes.strip_prefix(&[BOARD_MARK])?)
}

pub fn read_world(bytes: &[u8], budget: &mut Budget) -> Result<World> {
    let Some(Header { version, body_start, key }) = Header::read(bytes) else {
        if bytes.starts_with(b"PK") {
            return zipped::read_world(bytes, Version::V293, budget);
        }
        return Err(FileError::new("it lacks the header that one starts with"));
    };
    version.check_known()?;
    let mut bytes = Cow::from(bytes);
    if key != 0 {
        budget.spend(bytes.len() as u64)?;
        bytes.to_mut()[body_start..].iter_mut().for_each(|byte| *byte ^= key);
    }
    let mut world = if version.is_zipped() {
        zipped::read_world(&bytes, version, budget)?
    } else {
        let mut file = Cursor::new(&*bytes);
        file.set_position(body_start as u64);
        let world = legacy::read_world(&mut file, version, budget)?;
        World { title: title_of(&bytes), version: Some(version), ..world }
    };
    world.kept.keep_number(Kept::Password, (bytes[TITLE_BYTES] != 0).into());
    Ok(world)
}

pub fn read_board(bytes: &[u8], budget: &mut Budget) -> Result<Slot> {
    let mut file = Cursor::new(bytes);
    let version = match board_version(bytes) {
        Some(version) if version.check_known()?.is_zipped() => {
            return zipped::read_board(bytes, budget);
        }
        Some(version) => {
            file.set_position(1 + MAGIC_BYTES as u64);
            version
        }
        None => Version::V100,
    };
    let mut board = legacy_board::read(&mut file, version, budget)?;
    let title = bytes.get(file.position() as usize..).unwrap_or_default();
    if title.len() < TITLE_BYTES {
        board
            .notices
            .push("The file is cut short in its last part, the title. The board is whole.");
    }
    Ok(Slot { title: title_of(title), board: Ok(board) })
}
