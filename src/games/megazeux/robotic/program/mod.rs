//! A program as it runs: compiled once, with its counters, labels and expressions resolved.

mod evaluate;
mod expression;
mod lines;

use std::ops::Index;

pub use evaluate::divided;
pub use expression::Operator;
pub use lines::IMAGE_FILE;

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
    /// For each label, the positions of its lines, zapped or not.
    label_lines: Vec<Vec<u32>>,
    /// Roughly, in bytes.
    pub footprint: usize,
}

pub struct Line {
    pub command: Command,
    /// One for each argument. A few commands have one more, which `lines` tells of.
    operands: Vec<Operand>,
    /// What running it takes from the tick's budget.
    pub cost: u32,
}

pub enum Operand {
    Number(i32),
    /// A counter, by its place among the stored ones.
    Stored(usize),
    /// With its whole name.
    BuiltIn(BuiltIn, Vec<u8>),
    /// Where a number is wanted, it names a counter.
    Text(Vec<Piece>),
    /// Applied to 0, from left to right.
    Chain(Vec<(Operator, Operand)>),
    /// A condition and its two branches.
    Conditional(Box<[Operand; 3]>),
    /// An expression that is valid or not by the branches that it takes.
    Unsettled(Vec<u8>),
    Label(Label),
}

/// A part of a text.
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
pub enum Label {
    Return,
    Top,
    Lines { label: usize, is_subroutine: bool },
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
            let label = self.labels.find(name);
            label.map_or(Label::Missing, |label| Label::Lines { label, is_subroutine })
        }
    }

    pub fn positions_of(&self, label: usize) -> &[u32] {
        &self.label_lines[label]
    }

    /// Of the label lines with this text, whatever it means when it is sent.
    pub fn positions_named(&self, name: &[u8]) -> &[u32] {
        self.labels.find(name).map_or(&[], |label| self.positions_of(label))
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
