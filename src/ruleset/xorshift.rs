//! MegaZeux's one generator, xorshift64*, which the sandbox has too.

const MULTIPLIER: u64 = 0x2545_f491_4f6c_dd1d;

#[derive(Clone, Copy)]
pub struct Xorshift {
    state: u64,
    /// The engine replaces a state of 0 with 1 at every draw. Only a seed can be 0, so once does.
    seed_was_zero: bool,
}

impl Xorshift {
    pub fn new(seed: u64) -> Self {
        Self { state: seed.max(1), seed_was_zero: seed == 0 }
    }

    pub fn state(self) -> u64 {
        if self.seed_was_zero && self.state == 1 { 0 } else { self.state }
    }

    /// One draw, from 0 to `sides - 1`.
    #[inline]
    pub fn below(&mut self, sides: u32) -> u32 {
        self.draw(sides.into())
    }

    /// One draw, from 0 to `highest`.
    pub fn up_to(&mut self, highest: u32) -> u32 {
        self.draw(u64::from(highest) + 1)
    }

    #[inline]
    fn draw(&mut self, sides: u64) -> u32 {
        self.state ^= self.state >> 12;
        self.state ^= self.state << 25;
        self.state ^= self.state >> 27;
        let draw = self.state.wrapping_mul(MULTIPLIER) >> 32;
        ((draw * sides) >> 32) as u32
    }

    /// As [`Self::below`], with at most 256 sides.
    #[inline]
    pub fn roll(&mut self, sides: u16) -> u8 {
        self.below(sides.into()) as u8
    }
}
