//! Pascal's strings, which silently drop what does not fit.

use std::fmt;
use std::ops::Deref;

use crate::screen::cp437;

/// Up to `LIMIT` bytes of code page 437.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ShortText<const LIMIT: usize> {
    length: u8,
    /// Zero beyond the length.
    bytes: [u8; LIMIT],
}

impl<const LIMIT: usize> ShortText<LIMIT> {
    pub const EMPTY: Self = Self { length: 0, bytes: [0; LIMIT] };

    pub fn joined(parts: &[&[u8]]) -> Self {
        let mut text = Self::EMPTY;
        parts.iter().copied().flatten().for_each(|&byte| text.push(byte));
        text
    }

    pub fn push(&mut self, byte: u8) {
        if let Some(place) = self.bytes.get_mut(usize::from(self.length)) {
            *place = byte;
            self.length += 1;
        }
    }
}

impl<const LIMIT: usize> Default for ShortText<LIMIT> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const LIMIT: usize> From<&[u8]> for ShortText<LIMIT> {
    fn from(bytes: &[u8]) -> Self {
        Self::joined(&[bytes])
    }
}

impl<const LIMIT: usize> Deref for ShortText<LIMIT> {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.bytes[..usize::from(self.length)]
    }
}

impl<const LIMIT: usize> fmt::Display for ShortText<LIMIT> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&cp437::decode(self))
    }
}

impl<const LIMIT: usize> fmt::Debug for ShortText<LIMIT> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "\"{self}\"")
    }
}
