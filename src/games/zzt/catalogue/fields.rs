//! The fields of a cell and of its stat.

use crate::catalogue::{Field, Kind};
use crate::games::zzt::id::Id;
use crate::games::zzt::space::Step;
use crate::games::zzt::stats::MOST_STATS;

pub const NUMBER: Kind = Kind::Whole(i16::MIN as i32, i16::MAX as i32);
/// A byte of the game's, which counts from 1, as a scene counts it.
pub const COORDINATE: Kind = Kind::Whole(-1, u8::MAX as i32 - 1);
pub const UNKNOWN_ID: Kind = Kind::Whole(Id::UNKNOWN.0 as i32, u8::MAX as i32);

pub const STEP: Field = Field::new("step", "Step", Kind::Choice(&Step::NAMES));
pub const CYCLE: Field = Field::new("cycle", "Cycle", NUMBER);

const OF_STAT: [Field; 15] = [
    p1("P1"),
    p2("P2"),
    p3("P3"),
    CYCLE,
    STEP,
    Field::new("step-x", "X step", NUMBER),
    Field::new("step-y", "Y step", NUMBER),
    Field::new("follower", "Follower", NUMBER),
    Field::new("leader", "Leader", NUMBER),
    Field::new("under", "Under", Kind::Element),
    Field::new("under-id", "Under, as a number", UNKNOWN_ID),
    Field::new("under-color", "Under colour", Kind::Color),
    Field::new("script", "Script", Kind::Script),
    Field::new("bound", "Shares its script", Kind::Switch),
    Field::new("position", "Script position", NUMBER),
];

pub const COMMON: [Field; 17] = before_those_of_a_stat(&[
    Field::new("color", "Colour", Kind::Color),
    Field::new("stat", "Has a stat", Kind::Switch),
]);

pub const OF_STAT_LINE: [Field; 16] =
    before_those_of_a_stat(&[Field::new("slot", "Slot", Kind::Whole(0, MOST_STATS as i32 - 1))]);

pub const fn p1(label: &'static str) -> Field {
    Field::new("p1", label, Kind::BYTE)
}

pub const fn p2(label: &'static str) -> Field {
    Field::new("p2", label, Kind::BYTE)
}

pub const fn p3(label: &'static str) -> Field {
    Field::new("p3", label, Kind::BYTE)
}

/// Whether only a stat can hold this field.
pub fn needs_stat(name: &str) -> bool {
    OF_STAT.iter().any(|field| field.name == name)
}

const fn before_those_of_a_stat<const COUNT: usize>(first: &[Field]) -> [Field; COUNT] {
    let mut all = [CYCLE; COUNT];
    let (start, end) = all.split_at_mut(first.len());
    start.copy_from_slice(first);
    end.copy_from_slice(&OF_STAT);
    all
}
