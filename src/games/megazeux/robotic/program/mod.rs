//! A program as it runs: compiled once, with its counters, labels and expressions resolved.

mod evaluate;
mod expression;
mod lines;
mod sums;

use std::num::NonZeroU32;
use std::ops::Index;

pub use evaluate::divided;
pub use expression::Operator;
pub use lines::{IMAGE_FILE, stores};
pub use sums::Sum;

use super::counters::BuiltIn;
use super::language::{Argument, Command, Op};
use super::names::Names;
use super::text;
use crate::games::megazeux::settings::Version;

#[derive(Default)]
pub struct Program {
    /// Of its `script` block. One that a robot loaded has none.
    pub name: Vec<u8>,
    /// Which counters are built in, and whether there are expressions, depend on it.
    pub version: Version,
    pub lines: Vec<Line>,
    labels: Names,
    /// By the label's place.
    label_lines: Vec<LabelLines>,
    /// Roughly, in bytes.
    pub footprint: usize,
}

#[derive(Default)]
struct LabelLines {
    /// Zapped or not.
    positions: Vec<u32>,
    first_unzapped: Option<NonZeroU32>,
}

pub struct Line {
    pub command: Command,
    /// One for each argument. A few commands have one more, which `lines` tells of.
    operands: Vec<Operand>,
    /// What running it takes from the tick's budget.
    pub cost: u32,
    pub sum: Option<Sum>,
    /// A plain `go` does not: it changes the board only as it ends the run.
    pub needs_survey: bool,
}

#[repr(u8)]
pub enum Operand {
    Number(i32),
    /// A counter, by its place among the stored ones.
    Stored(usize),
    /// One of the running robot's, by its place among them.
    Local(usize),
    /// A stored counter with numbers in its name, none of which could make it a built-in one.
    Numbered(Vec<Piece>),
    /// With its whole name.
    BuiltIn(BuiltIn, Vec<u8>),
    /// Where a number is wanted, it names a counter.
    Text(Vec<Piece>),
    /// The first value, and what is done to it from left to right.
    Chain(Box<Operand>, Vec<(Operator, Operand)>),
    /// A condition and its two branches.
    Conditional(Box<[Operand; 3]>),
    /// An expression that is valid or not by the branches that it takes.
    Unsettled(Vec<u8>),
    Label(Label),
}

/// A part of a text.
#[repr(u8)]
pub enum Piece {
    Bytes(Vec<u8>),
    Decimal(Operand),
    /// What the name between two ampersands stands for.
    Insertion(Vec<Piece>),
    /// A text with an unsettled expression.
    Unsettled(Vec<u8>),
}

/// What a label means to one program.
#[derive(Clone, Copy)]
#[repr(u8)]
pub enum Label {
    Return,
    Top,
    /// `first` is the position of the first that was not written as zapped.
    Lines {
        label: u32,
        first: Option<NonZeroU32>,
        is_subroutine: bool,
    },
    Missing,
}

impl Program {
    pub fn label(&self, name: &[u8]) -> Label {
        if text::same(name, b"#return") {
            Label::Return
        } else if text::same(name, b"#top") {
            Label::Top
        } else {
            let is_subroutine = name.starts_with(b"#");
            let Some(label) = self.labels.find(name) else { return Label::Missing };
            let first = self.label_lines[label].first_unzapped;
            Label::Lines { label: label as u32, first, is_subroutine }
        }
    }

    pub fn positions_of(&self, label: u32) -> &[u32] {
        &self.label_lines[label as usize].positions
    }

    /// Where the label line at this position sends a robot. It may be past the last line.
    #[inline]
    pub fn arrival_at(&self, label: u32) -> u32 {
        let is_last = label as usize == self.lines.len();
        label + u32::from(is_last || (Version::V280..=Version::V283).contains(&self.version))
    }

    /// Of the label lines with this text, whatever it means when it is sent.
    pub fn positions_named(&self, name: &[u8]) -> &[u32] {
        self.labels.find(name).map_or(&[], |label| self.positions_of(label as u32))
    }

    /// Positions count from 1.
    #[inline]
    pub fn line(&self, position: u32) -> Option<&Line> {
        self.lines.get((position as usize).wrapping_sub(1))
    }

    pub fn commands(&self) -> Vec<Command> {
        self.lines.iter().map(|line| line.command.clone()).collect()
    }
}

impl Line {
    #[inline]
    pub fn op(&self) -> Op {
        self.command.op
    }

    #[cfg(feature = "lab")]
    pub fn operands(&self) -> &[Operand] {
        &self.operands
    }

    /// An argument that is never a text: a direction, a thing, an item and the like.
    #[inline]
    pub fn stored(&self, place: usize) -> i32 {
        if let Operand::Number(number) = self[place] { number } else { 0 }
    }

    /// A text argument, before any interpolation.
    pub fn written(&self, place: usize) -> Option<&[u8]> {
        match &self.command.arguments[place] {
            Argument::Text(text) => Some(text),
            Argument::Number(_) => None,
        }
    }

    /// The first byte of a text argument, as it is written.
    pub fn sign(&self, place: usize) -> Option<u8> {
        self.written(place)?.first().copied()
    }

    /// The last argument, which in a command that jumps is its label.
    #[inline]
    pub fn last(&self) -> &Operand {
        &self[self.command.arguments.len() - 1]
    }
}

impl Index<usize> for Line {
    type Output = Operand;

    #[inline]
    fn index(&self, place: usize) -> &Operand {
        &self.operands[place]
    }
}
