//! The state's hash: 64-bit FNV-1a over bytes that each game writes in a documented order.

const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
const PRIME: u64 = 0x0000_0100_0000_01b3;

/// Links carry this hash, so neither the algorithm nor what a game writes to it may change.
pub struct Digest(u64);

impl Default for Digest {
    fn default() -> Self {
        Self(OFFSET_BASIS)
    }
}

impl Digest {
    pub fn bytes(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(PRIME);
        }
    }

    /// Eight bytes, least significant first, whatever the number's own width.
    pub fn number(&mut self, number: impl Into<i64>) {
        self.bytes(&number.into().to_le_bytes());
    }

    /// Its length as a number, then its bytes.
    pub fn text(&mut self, text: &[u8]) {
        self.number(text.len() as i64);
        self.bytes(text);
    }

    pub fn finish(self) -> u64 {
        self.0
    }
}
