//! A thing's one byte of state, its param, and the named parts that are packed into it.

use std::ops::{Deref, RangeInclusive};

use super::direction::Direction;
use crate::catalogue::{Field, Kind};

// Parts that elements of many kinds have.
pub const AMOUNT: Part = Part::byte("amount", "Amount");
pub const FRAME: Part = Part::byte("frame", "Frame");
pub const GLYPH: Part = Part::byte("glyph", "Glyph").written_as(Kind::Glyph);
/// Picks one of the scene's `robot`, `sensor` or `scroll` lines.
pub const NUMBER: Part = Part::byte("number", "Number");
pub const ORIENTATION: Part =
    Part::switch("orientation", "Orientation", 0).named(&["horizontal", "vertical"]);
/// A direction that takes up the whole param.
pub const WAY: Part = Part::direction(0..=7);

pub const MOST_PARTS: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Bits {
    pub lowest: u8,
    pub max: u8,
}

/// Some bits of a param, with the field that scenes and the inspector know them by.
#[derive(Clone, Copy)]
pub struct Part {
    pub field: Field,
    pub bits: Bits,
    /// Written rules take it for the way that the thing faces.
    pub is_direction: bool,
}

impl Bits {
    pub const NONE: Self = Self { lowest: 0, max: 0 };
    pub const ALL: Self = Self::new(0..=7);

    pub const fn new(bits: RangeInclusive<u8>) -> Self {
        let (lowest, highest) = (*bits.start(), *bits.end());
        Self { lowest, max: u8::MAX >> (7 - (highest - lowest)) }
    }

    #[inline(always)]
    pub fn of(self, param: u8) -> u8 {
        param >> self.lowest & self.max
    }

    #[inline(always)]
    pub fn is_set(self, param: u8) -> bool {
        self.of(param) != 0
    }

    #[inline(always)]
    pub fn with(self, param: u8, value: u8) -> u8 {
        param & !(self.max << self.lowest) | (value & self.max) << self.lowest
    }

    #[inline(always)]
    pub fn cleared(self, param: u8) -> u8 {
        self.with(param, 0)
    }

    /// Adds 1 and wraps within the part, which flips a switch.
    #[inline(always)]
    pub fn cycled(self, param: u8) -> u8 {
        self.with(param, self.of(param).wrapping_add(1))
    }

    /// Adds 1 as the engine mostly does: a full part carries into the parts above it.
    #[inline(always)]
    pub fn raised(self, param: u8) -> u8 {
        param.wrapping_add(1 << self.lowest)
    }

    #[inline(always)]
    pub fn lowered(self, param: u8) -> u8 {
        param.wrapping_sub(1 << self.lowest)
    }
}

impl Part {
    pub const fn number(name: &'static str, label: &'static str, bits: RangeInclusive<u8>) -> Self {
        let bits = Bits::new(bits);
        Self {
            field: Field::new(name, label, Kind::Whole(0, bits.max as i32)),
            bits,
            is_direction: false,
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
        let part = Self::number("direction", "Direction", bits).named(Direction::NAMES);
        Self { is_direction: true, ..part }
    }

    /// A field that takes up no bits.
    pub const fn outside_param(name: &'static str, label: &'static str, kind: Kind) -> Self {
        Self { field: Field::new(name, label, kind), bits: Bits::NONE, is_direction: false }
    }

    /// A field of a robot or a sensor, which its board keeps by its number.
    #[cfg(feature = "robotic")]
    pub const fn of_robotic(field: Field) -> Self {
        Self { field, bits: Bits::NONE, is_direction: false }
    }

    pub const fn named(self, values: &'static [&'static str]) -> Self {
        self.written_as(Kind::Choice(values))
    }

    pub const fn written_as(mut self, kind: Kind) -> Self {
        self.field.kind = kind;
        self
    }

    /// Whether a scene has a way to write this value.
    pub fn can_state(&self, value: u8) -> bool {
        !matches!(self.field.kind, Kind::Choice(names) if usize::from(value) >= names.len())
    }
}

impl Deref for Part {
    type Target = Bits;

    #[inline(always)]
    fn deref(&self) -> &Bits {
        &self.bits
    }
}

pub const fn fields<const COUNT: usize>(parts: &[Part]) -> [Field; COUNT] {
    let (mut fields, mut place) = ([FRAME.field; COUNT], 0);
    while place < COUNT {
        fields[place] = parts[place].field;
        place += 1;
    }
    fields
}

pub const fn bits(parts: &[Part]) -> [Bits; MOST_PARTS] {
    let (mut bits, mut place) = ([Bits::NONE; MOST_PARTS], 0);
    while place < parts.len() {
        bits[place] = parts[place].bits;
        place += 1;
    }
    bits
}

pub const fn direction(parts: &[Part]) -> Bits {
    match parts {
        [] => Bits::NONE,
        [first, ..] if first.is_direction => first.bits,
        [_, rest @ ..] => direction(rest),
    }
}

/// The next frame of an animation. Only `last` leads back to 0, so a frame beyond it counts on.
#[inline]
pub const fn next_frame(frame: u8, last: u8) -> u8 {
    if frame == last { 0 } else { frame.wrapping_add(1) }
}
