//! Chance. The rules draw alike from either source.

use super::physics::real::Real;

named! {
    /// `Keyed` is the recordings' stand-in: all draws of one size in one tick are equal.
    Source { Stream = "stream", Keyed = "keyed" }
}

#[derive(Clone)]
pub struct Chance {
    pub source: Source,
    /// Of the whole run, whatever the room.
    pub tick: u32,
    seed: u32,
    stream: u64,
}

impl Chance {
    pub fn new(seed: u64) -> Self {
        Self { source: Source::Stream, tick: 0, seed: seed as u32, stream: seed }
    }

    /// From 0 up to `size`.
    pub fn fraction(&mut self, size: u32) -> Real {
        let bits = match self.source {
            Source::Stream => self.next_in_stream(),
            Source::Keyed => {
                let key = self.tick.wrapping_mul(0x9E37_79B1);
                mix(self.seed.wrapping_add(key).wrapping_add(size.wrapping_mul(0x85EB_CA77)))
            }
        };
        Real(f64::from(bits) / (1_u64 << 32) as f64 * f64::from(size))
    }

    /// From 0 to `sides - 1`.
    #[inline]
    pub fn die(&mut self, sides: u32) -> i32 {
        self.fraction(sides).0 as i32
    }

    #[inline]
    pub fn one_in(&mut self, times: u32) -> bool {
        self.die(times) == 0
    }

    /// SplitMix64's upper half.
    #[inline]
    fn next_in_stream(&mut self) -> u32 {
        self.stream = self.stream.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let bits = (self.stream ^ self.stream >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((bits ^ bits >> 31) >> 32) as u32
    }
}

/// MurmurHash3's finaliser.
pub const fn mix(bits: u32) -> u32 {
    let bits = (bits ^ bits >> 16).wrapping_mul(0x85EB_CA6B);
    let bits = (bits ^ bits >> 13).wrapping_mul(0xC2B2_AE35);
    bits ^ bits >> 16
}
