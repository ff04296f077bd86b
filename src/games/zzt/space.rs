//! Positions in the game's own coordinates, steps between them, and the regions that rules name.

use std::fmt;
use std::ops::{Add, Neg, Sub};

use crate::geometry::{Point, Size};

pub const WIDTH: i16 = 60;
pub const HEIGHT: i16 = 25;
pub const FULL_SIZE: Size = Size::new(WIDTH as i32, HEIGHT as i32);

/// The limit on dx² + 2·dy² for a torch's light and a bomb's blast.
pub const OVAL_REACH: i16 = 50;
/// How far the surroundings of a cell go each way.
pub const SURROUNDINGS: Step = Step::new(9, 6);

/// The board runs from 1, 1 to 60, 25, inside a ring of edge cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(4))]
pub struct Pos {
    pub x: i16,
    pub y: i16,
}

/// Usually one cell in a compass direction, but a file can hold any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(4))]
pub struct Step {
    pub x: i16,
    pub y: i16,
}

/// A step to a neighbour, or none, as creatures choose one. Its number is what it adds to a
/// position's word, so that looking ahead costs one addition.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(i32)]
pub enum Way {
    Idle = 0,
    North = -ROW,
    South = ROW,
    West = -1,
    East = 1,
}

const ROW: i32 = 1 << u16::BITS;

impl Pos {
    /// Where stat 0 is on a board that has no player: beyond the reach of every rule.
    pub const NOWHERE: Self = Self::new(255, 255);

    pub const fn new(x: i16, y: i16) -> Self {
        Self { x, y }
    }

    /// From a scene's cell, which counts from 0.
    pub const fn of(cell: Point) -> Self {
        Self::new((cell.x + 1) as i16, (cell.y + 1) as i16)
    }

    pub const fn cell(self) -> Point {
        Point::new(self.x as i32 - 1, self.y as i32 - 1)
    }

    /// Both coordinates as one number.
    #[inline(always)]
    pub fn word(self) -> u32 {
        u32::from(self.y as u16) << u16::BITS | u32::from(self.x as u16)
    }

    #[inline(always)]
    fn of_word(word: u32) -> Self {
        Self::new(word as i16, (word >> u16::BITS) as i16)
    }

    #[inline]
    pub fn is_on_board(self) -> bool {
        (1..=WIDTH).contains(&self.x) && (1..=HEIGHT).contains(&self.y)
    }

    pub fn is_aligned_with(self, other: Self) -> bool {
        self.x == other.x || self.y == other.y
    }

    pub fn is_beside(self, other: Self) -> bool {
        Step::COMPASS.contains(&(other - self))
    }

    /// dx² + 2·dy², which makes a circle of the PC's tall cells.
    pub fn oval_distance(self, other: Self) -> i64 {
        let Step { x, y } = other - self;
        i64::from(x).pow(2) + 2 * i64::from(y).pow(2)
    }

    pub fn lights(self, other: Self) -> bool {
        self.oval_distance(other) < OVAL_REACH.into()
    }

    /// The board's cells up to this far away, column by column from the west.
    pub fn around(self, reach: Step) -> impl Iterator<Item = Self> {
        let (first, last) = (self - reach, self + reach);
        let column = move |x| (first.y.max(1)..=last.y.min(HEIGHT)).map(move |y| Self::new(x, y));
        (first.x.max(1)..=last.x.min(WIDTH)).flat_map(column)
    }

    /// The board's cells in reading order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..WIDTH * HEIGHT).map(|index| Self::new(index % WIDTH + 1, index / WIDTH + 1))
    }
}

impl Step {
    pub const IDLE: Self = Self::new(0, 0);
    pub const NORTH: Self = Self::new(0, -1);
    pub const SOUTH: Self = Self::new(0, 1);
    pub const WEST: Self = Self::new(-1, 0);
    pub const EAST: Self = Self::new(1, 0);
    pub const COMPASS: [Self; 4] = [Self::NORTH, Self::SOUTH, Self::WEST, Self::EAST];

    pub(super) const NAMED: [Self; 5] =
        [Self::IDLE, Self::NORTH, Self::SOUTH, Self::WEST, Self::EAST];
    pub(super) const NAMES: [&str; 5] = ["idle", "north", "south", "west", "east"];

    pub const fn new(x: i16, y: i16) -> Self {
        Self { x, y }
    }

    /// Its place among the named steps.
    pub(super) fn name_index(self) -> Option<usize> {
        Self::NAMED.iter().position(|&named| named == self)
    }

    pub fn is_idle(self) -> bool {
        self == Self::IDLE
    }

    /// One cell along the row, the way that this step leans.
    pub const fn along_row(self) -> Self {
        Self::new(self.x.signum(), 0)
    }

    pub const fn along_column(self) -> Self {
        Self::new(0, self.y.signum())
    }

    pub const fn clockwise(self) -> Self {
        Self::new(self.y.wrapping_neg(), self.x)
    }

    /// With its two parts swapped.
    pub const fn transposed(self) -> Self {
        Self::new(self.y, self.x)
    }
}

impl Way {
    pub fn opposite(self) -> Self {
        match self {
            Self::Idle => Self::Idle,
            Self::North => Self::South,
            Self::South => Self::North,
            Self::West => Self::East,
            Self::East => Self::West,
        }
    }

    pub fn step(self) -> Step {
        const MIDDLE: Pos = Pos::new(1, 1);
        MIDDLE + self - MIDDLE
    }
}

/// West of column 0 the row comes out wrong, but all is edge there.
impl Add<Way> for Pos {
    type Output = Self;

    #[inline(always)]
    fn add(self, way: Way) -> Self {
        Self::of_word(self.word().wrapping_add_signed(way as i32))
    }
}

impl Add<Step> for Pos {
    type Output = Self;

    #[inline]
    fn add(self, step: Step) -> Self {
        Self::new(self.x.wrapping_add(step.x), self.y.wrapping_add(step.y))
    }
}

impl Sub<Step> for Pos {
    type Output = Self;

    #[inline]
    fn sub(self, step: Step) -> Self {
        self + -step
    }
}

impl Sub for Pos {
    type Output = Step;

    #[inline]
    fn sub(self, other: Self) -> Step {
        Step::new(self.x.wrapping_sub(other.x), self.y.wrapping_sub(other.y))
    }
}

impl Neg for Step {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self::new(self.x.wrapping_neg(), self.y.wrapping_neg())
    }
}

/// As a scene counts cells, since that is what a reader sees.
impl fmt::Display for Pos {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}, {}", self.cell().x, self.cell().y)
    }
}

impl fmt::Display for Step {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.name_index() {
            Some(0) => out.write_str("nowhere"),
            Some(index) => out.write_str(Self::NAMES[index]),
            None => write!(out, "by {}, {}", self.x, self.y),
        }
    }
}
