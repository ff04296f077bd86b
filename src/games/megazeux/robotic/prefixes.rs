//! The `rel` lines, which shift the coordinates of the next line.

use super::prelude::*;

/// By [`Pair`].
pub type Prefixes = [Prefix; 3];

/// Which of a command's coordinates a prefix serves.
#[derive(Clone, Copy)]
pub enum Pair {
    Plain,
    First,
    Last,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Prefix {
    #[default]
    None,
    Robot,
    Player,
    /// `xpos` and `ypos`.
    Counters,
    FirstCounters,
    LastCounters,
}

pub fn set(game: &mut Tick, op: Op) -> Flow {
    let prefix = match op {
        Op::REL_SELF | Op::REL_SELF_FIRST | Op::REL_SELF_LAST if game.is_global() => {
            return Flow::Next;
        }
        Op::REL_SELF | Op::REL_SELF_FIRST | Op::REL_SELF_LAST => Prefix::Robot,
        Op::REL_PLAYER | Op::REL_PLAYER_FIRST | Op::REL_PLAYER_LAST => Prefix::Player,
        _ => Prefix::Counters,
    };
    let has_more_counters = game.settings.version != V100;
    let [plain, first, last] = &mut game.run.prefixes;
    match op {
        Op::REL_SELF_FIRST | Op::REL_PLAYER_FIRST | Op::REL_COUNTERS_FIRST => *first = prefix,
        Op::REL_SELF_LAST | Op::REL_PLAYER_LAST | Op::REL_COUNTERS_LAST => *last = prefix,
        Op::REL_COUNTERS if has_more_counters => {
            (*plain, *first, *last) = (prefix, Prefix::FirstCounters, Prefix::LastCounters);
        }
        _ => (*plain, *first, *last) = (prefix, prefix, prefix),
    }
    Flow::Prefix
}

pub fn sum(one: Point, other: Point) -> Point {
    Point::new(one.x.wrapping_add(other.x), one.y.wrapping_add(other.y))
}

pub fn clamped(Point { x, y }: Point, size: Size) -> Point {
    Point::new(x.min(size.width - 1).max(0), y.min(size.height - 1).max(0))
}

impl Tick<'_> {
    pub(super) fn prefix(&self, pair: Pair) -> Prefix {
        self.run.prefixes[pair as usize]
    }

    /// What a prefix adds.
    pub(super) fn shift(&self, pair: Pair) -> Point {
        match self.prefix(pair) {
            Prefix::None => Point::default(),
            Prefix::Robot => self.run.origin,
            Prefix::Player => self.player_cell(),
            Prefix::Counters => self.robotic.counters.point("xpos", "ypos"),
            Prefix::FirstCounters => self.robotic.counters.point("firstxpos", "firstypos"),
            Prefix::LastCounters => self.robotic.counters.point("lastxpos", "lastypos"),
        }
    }

    /// The two arguments from this place on.
    pub(super) fn pair(&self, line: &Line, place: usize) -> Point {
        Point::new(self.argument(line, place), self.argument(line, place + 1))
    }

    pub(super) fn fit(&self, cell: Point, pair: Pair, size: Size) -> Point {
        clamped(sum(cell, self.shift(pair)), size)
    }

    /// The two arguments from this place on, fitted to the board.
    pub(super) fn fitted(&self, line: &Line, place: usize) -> Point {
        self.fit(self.pair(line, place), Pair::Plain, self.board.size())
    }

    pub(super) fn fitted_place(&self, line: &Line, place: usize) -> Place {
        self.board.place(self.fitted(line, place))
    }
}
