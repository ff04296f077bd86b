//! The four directions, with the engine's numbers.

use std::fmt;

use Direction::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    North,
    South,
    East,
    West,
}

impl Direction {
    pub const ALL: [Self; 4] = [North, South, East, West];
    pub const NAMES: &[&str] = &["north", "south", "east", "west"];
    /// The order in which Fire, explosions and Slime reach for their neighbours.
    pub const SPREADING: [Self; 4] = [West, East, South, North];

    /// Numbers above 3 lead nowhere.
    pub fn from_number(number: u8) -> Option<Self> {
        Self::ALL.get(usize::from(number)).copied()
    }

    /// From a field of two bits.
    pub fn from_bits(bits: u8) -> Self {
        Self::ALL[usize::from(bits) % Self::ALL.len()]
    }

    pub fn opposite(self) -> Self {
        [South, North, West, East][self as usize]
    }

    pub fn right(self) -> Self {
        [East, West, South, North][self as usize]
    }

    pub fn left(self) -> Self {
        self.right().opposite()
    }

    pub fn is_vertical(self) -> bool {
        matches!(self, North | South)
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(Self::NAMES[*self as usize])
    }
}
