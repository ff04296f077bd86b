//! A thing's one byte of state, its param, and the named parts that are packed into it.

use std::ops::RangeInclusive;

use super::direction::Direction;
use crate::catalogue::{Field, Kind};

#[derive(Clone, Copy)]
pub struct Bits {
    lowest: u8,
    max: u8,
}

/// Some bits of a param, with the field that scenes and the inspector know them by.
#[derive(Clone, Copy)]
pub struct Part {
    pub field: Field,
    pub bits: Bits,
}

impl Part {
    pub const fn number(name: &'static str, label: &'static str, bits: RangeInclusive<u8>) -> Self {
        let (lowest, highest) = (*bits.start(), *bits.end());
        let max = u8::MAX >> (7 - (highest - lowest));
        Self {
            field: Field::new(name, label, Kind::Whole(0, max as i32)),
            bits: Bits { lowest, max },
        }
    }

    /// The whole param.
    pub const fn byte(name: &'static str, label: &'static str) -> Self {
        Self::number(name, label, 0..=7)
    }

    pub const fn switch(name: &'static str, label: &'static str, bit: u8) -> Self {
        Self::number(name, label, bit..=bit).written_as(Kind::Switch)
    }

    pub const fn direction(bits: RangeInclusive<u8>) -> Self {
        Self::number("direction", "Direction", bits).named(Direction::NAMES)
    }

    /// A field that takes up no bits.
    pub const fn outside_param(name: &'static str, label: &'static str, kind: Kind) -> Self {
        Self { field: Field::new(name, label, kind), bits: Bits { lowest: 0, max: 0 } }
    }

    pub const fn named(self, values: &'static [&'static str]) -> Self {
        self.written_as(Kind::Choice(values))
    }

    pub const fn written_as(mut self, kind: Kind) -> Self {
        self.field.kind = kind;
        self
    }

    #[inline]
    pub const fn of(self, param: u8) -> u8 {
        param >> self.bits.lowest & self.bits.max
    }

    #[inline]
    pub const fn is_set(self, param: u8) -> bool {
        self.of(param) != 0
    }

    #[inline]
    pub const fn with(self, param: u8, value: u8) -> u8 {
        let Bits { lowest, max } = self.bits;
        param & !(max << lowest) | (value & max) << lowest
    }

    #[inline]
    pub const fn cleared(self, param: u8) -> u8 {
        self.with(param, 0)
    }

    /// Adds 1 and wraps within the part, which flips a switch.
    #[inline]
    pub const fn cycled(self, param: u8) -> u8 {
        self.with(param, self.of(param).wrapping_add(1))
    }

    /// Adds 1 as the engine mostly does: a full part carries into the parts above it.
    #[inline]
    pub const fn raised(self, param: u8) -> u8 {
        param.wrapping_add(1 << self.bits.lowest)
    }

    #[inline]
    pub const fn lowered(self, param: u8) -> u8 {
        param.wrapping_sub(1 << self.bits.lowest)
    }

    /// Whether a scene has a way to write this value.
    pub fn can_state(self, value: u8) -> bool {
        !matches!(self.field.kind, Kind::Choice(names) if usize::from(value) >= names.len())
    }
}

/// The next frame of an animation. Only `last` leads back to 0, so a frame beyond it counts on.
#[inline]
pub const fn next_frame(frame: u8, last: u8) -> u8 {
    if frame == last { 0 } else { frame.wrapping_add(1) }
}
