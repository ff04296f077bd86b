//! Robotic as a language: its commands, their source text and their bytecode.

pub mod bytecode;
#[cfg(feature = "editor")]
pub mod help;
mod parse;
mod print;
mod table;
mod tokens;
pub mod words;

pub use parse::{Mistake, parse, parse_line};
pub use print::print;
pub use table::{Op, Part, Slot};

/// Starts a line that gives a command by its number and its arguments as they are stored.
/// It is ours: a file can hold commands that no line of the original's editor gives.
pub const EXACT_WORD: &str = "bytecode";

/// One line of a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Command {
    pub op: Op,
    /// One for each slot. A file may have either kind in any slot but a thing's or an item's.
    pub arguments: Vec<Argument>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// A direction is its base and its modifiers. A condition has its direction in the high byte.
    Number(i16),
    /// Never holds a zero.
    Text(Vec<u8>),
}

impl Command {
    pub const BLANK: Self = Self { op: Op::BLANK, arguments: Vec::new() };
}

impl Argument {
    /// The bytes before the first zero, as the original reads them.
    fn text(bytes: &[u8]) -> Self {
        let length = bytes.iter().position(|&byte| byte == 0).unwrap_or(bytes.len());
        Self::Text(bytes[..length].to_vec())
    }

    /// Whether the original loads a line that has it in this slot.
    fn loads_as(&self, slot: Slot) -> bool {
        match slot {
            Slot::Thing => matches!(self, Self::Number(0..=127)),
            Slot::Item => matches!(self, Self::Number(0..=8)),
            _ => true,
        }
    }
}
