//! Direction arguments, and the survey of a robot's four sides.

use super::prelude::*;

// The bases. 1 to 4 are the cardinal ones, in the order of `Direction`.
pub const IDLE: u8 = 0;
pub const RANDNS: u8 = 5;
const RANDEW: u8 = 6;
const RANDNE: u8 = 7;
const RANDNB: u8 = 8;
pub const SEEK: u8 = 9;
const RANDANY: u8 = 10;
pub const BENEATH: u8 = 11;
pub const ANYDIR: u8 = 12;
const FLOW: u8 = 13;
pub const NODIR: u8 = 14;
const RANDB: u8 = 15;

pub const BASE: Bits = Bits::new(0..=3);
pub const RANDP: Bits = Bits::new(4..=4);
const CW: Bits = Bits::new(5..=5);
const OPP: Bits = Bits::new(6..=6);
const RANDNOT: Bits = Bits::new(7..=7);

/// The weight of a free side once it has been shot at.
pub const SHOT_AT: u8 = 3;

#[inline]
pub fn cardinal(value: u8) -> Option<Direction> {
    Direction::from_number(value.wrapping_sub(1))
}

pub fn value_of(direction: Direction) -> u8 {
    direction as u8 + 1
}

/// Whether a direction argument may come to depend on the survey.
pub fn reads_survey(argument: u8) -> bool {
    matches!(BASE.of(argument), RANDNB | RANDB | FLOW)
}

pub fn of_letter(letter: u8) -> Option<Direction> {
    let place = b"nsew".iter().position(|&known| known == letter.to_ascii_lowercase())?;
    Some(Direction::ALL[place])
}

#[inline]
pub fn shifted(Point { x, y }: Point, direction: Direction, distance: i32) -> Point {
    match direction {
        Direction::North => Point::new(x, y.wrapping_sub(distance)),
        Direction::South => Point::new(x, y.wrapping_add(distance)),
        Direction::East => Point::new(x.wrapping_add(distance), y),
        Direction::West => Point::new(x.wrapping_sub(distance), y),
    }
}

impl Tick<'_> {
    /// The known position.
    pub(super) fn player_cell(&self) -> Point {
        self.board.point(self.player.place)
    }

    #[inline]
    pub(super) fn neighbour(&self, cell: Point, direction: Direction) -> Option<Place> {
        self.board.place_within(shifted(cell, direction, 1))
    }

    #[inline]
    pub(super) fn survey(&mut self) {
        self.run.is_survey_due = false;
        self.run.weights = match self.board.walls_about(self.run.origin) {
            _ if self.is_global() => [0; 4],
            Some(walls) => walls.map(u8::from),
            None => self.weights(self.run.origin),
        };
    }

    pub(super) fn weights(&self, cell: Point) -> [u8; 4] {
        let weight = |side| {
            let next = self.neighbour(cell, side);
            u8::from(next.is_none_or(|next| !self.board.is(self.board.id(next), Floor)))
        };
        let [north, south, east, west] = Direction::ALL;
        [weight(north), weight(south), weight(east), weight(west)]
    }

    /// The direction argument at this place, from the origin, if it comes to a cardinal one.
    #[inline]
    pub(super) fn direction(&mut self, line: &Line, place: usize) -> Option<Direction> {
        cardinal(self.resolve(line.stored(place) as u8, self.run.origin))
    }

    /// The cell on that side of the origin.
    pub(super) fn beside(&mut self, line: &Line, place: usize) -> Option<Place> {
        let direction = self.direction(line, place)?;
        self.neighbour(self.run.origin, direction)
    }

    /// Gives a direction value, by the run's survey.
    #[inline]
    pub(super) fn resolve(&mut self, argument: u8, from: Point) -> u8 {
        match argument {
            ..RANDNS | ANYDIR => argument,
            RANDANY => self.roll(4) + 1,
            _ => self.resolve_in_full(argument, from),
        }
    }

    #[inline(never)]
    fn resolve_in_full(&mut self, argument: u8, from: Point) -> u8 {
        // The value less 1. Its lower bit tells opposites apart, and its higher one the axes.
        let mut way = match BASE.of(argument) {
            base @ (IDLE | BENEATH | ANYDIR | NODIR) => return base,
            RANDNS => self.roll(2),
            RANDEW => self.roll(2) + 2,
            RANDNE => self.roll(2) * 2,
            RANDANY => self.roll(4),
            SEEK => movement::seek_from(self, from) as u8,
            FLOW if self.me().walk == IDLE => return IDLE,
            FLOW => self.me().walk - 1,
            base @ (RANDNB | RANDB) => {
                let weights = self.run.weights.map(|weight| weight ^ u8::from(base == RANDNB));
                match weights.iter().sum::<u8>() {
                    0 => return NODIR,
                    sum => (0..3).fold(self.roll(sum.into()), |way, side| {
                        way + u8::from(weights[usize::from(side)] == 0 && way >= side)
                    }),
                }
            }
            base => base - 1,
        };
        if CW.is_set(argument) {
            way ^= 2 | u8::from(way >= 2);
        }
        way ^= OPP.of(argument);
        if RANDP.is_set(argument) {
            way ^= 2 | self.roll(2);
        }
        if RANDNOT.is_set(argument) {
            let other = self.roll(4);
            way = if other == way { RANDNS - 1 } else { other };
        }
        way.wrapping_add(1)
    }
}
