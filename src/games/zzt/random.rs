//! Turbo Pascal's generator.

use super::space::Way;

const MULTIPLIER: u32 = 134_775_813;

#[derive(Clone, Copy)]
pub struct Generator(pub u32);

impl Generator {
    /// From 0 to one less than `sides`.
    #[inline]
    pub fn roll(&mut self, sides: u8) -> u8 {
        self.below(sides.into()) as u8
    }

    /// The original rolls only 16 bits. For a written rule that asks for more, all 32 are scaled.
    #[inline(always)]
    pub fn below(&mut self, sides: u32) -> u32 {
        self.0 = self.0.wrapping_mul(MULTIPLIER).wrapping_add(1);
        if sides > u16::MAX.into() {
            return ((u64::from(self.0) * u64::from(sides)) >> u32::BITS) as u32;
        }
        (self.0 >> u16::BITS) % sides
    }

    /// The first for a roll of 0, and the second for 1.
    #[inline]
    pub fn either<T>(&mut self, first: T, second: T) -> T {
        if self.roll(2) == 0 { first } else { second }
    }

    /// West and east are each twice as likely as north or south.
    #[inline]
    pub fn direction(&mut self) -> Way {
        match self.roll(3) {
            0 => Way::West,
            1 => self.either(Way::North, Way::South),
            _ => Way::East,
        }
    }
}
