//! Programs as files hold them: a mark, lines that each stand between two lengths, and a zero.

use super::{Argument, Command, Op};

pub const START: u8 = 0xff;
const END: u8 = 0;
/// Stands where a text has its length.
const NUMBER: u8 = 0;
/// Of a command's number and its arguments.
const LONGEST_LINE: usize = 255;
/// A line's two lengths.
const FRAME: usize = 2;

/// A line of a file.
pub struct Line {
    /// What a stored position calls it.
    pub offset: usize,
    /// None if it is bad, and so loads as a blank line.
    pub command: Option<Command>,
}

/// With the original's repairs. None if it gives the program up.
pub fn read(bytes: &[u8]) -> Option<Vec<Command>> {
    Some(lines(bytes)?.into_iter().map(|line| line.command.unwrap_or(Command::BLANK)).collect())
}

/// The index of the line that a stored position names. Any other position means stopped.
pub fn line_at(bytes: &[u8], position: usize) -> Option<usize> {
    lines(bytes)?.iter().position(|line| line.offset == position)
}

pub fn lines(bytes: &[u8]) -> Option<Vec<Line>> {
    let mut lines = Vec::new();
    if bytes.len() <= 2 {
        return Some(lines);
    }
    let mut rest = bytes.strip_prefix(&[START])?;
    while !matches!(rest, [] | [_] | [_, END] | [END, ..]) {
        let (line, after) = rest.split_at_checked(usize::from(rest[0]) + FRAME)?;
        if line.first() != line.last() {
            return None;
        }
        // The arguments may run into the second length.
        let command = command(Op(line[1]), &line[2..]);
        lines.push(Line { offset: bytes.len() - rest.len(), command });
        rest = after;
    }
    Some(lines)
}

fn command(op: Op, mut rest: &[u8]) -> Option<Command> {
    let mut arguments = Vec::new();
    for slot in op.slots() {
        let argument;
        (argument, rest) = match rest {
            [NUMBER, low, high, after @ ..] => {
                (Argument::Number(i16::from_le_bytes([*low, *high])), after)
            }
            [] | [NUMBER, ..] => return None,
            [length, after @ ..] => {
                let (text, after) = after.split_at_checked(usize::from(*length))?;
                (Argument::text(&text[..text.len() - 1]), after)
            }
        };
        if !argument.loads_as(slot) {
            return None;
        }
        arguments.push(argument);
    }
    Some(Command { op, arguments }).filter(|command| excess(command) == 0)
}

/// The commands must be ones that `parse` or `read` gave, which all fit a line.
pub fn write(commands: &[Command]) -> Vec<u8> {
    let mut bytes = vec![START];
    for command in commands {
        let length = length(command) as u8;
        bytes.extend([length, command.op.0]);
        for argument in &command.arguments {
            match argument {
                Argument::Number(number) => {
                    bytes.push(NUMBER);
                    bytes.extend(number.to_le_bytes());
                }
                Argument::Text(text) => {
                    bytes.push(text.len() as u8 + 1);
                    bytes.extend_from_slice(text);
                    bytes.push(0);
                }
            }
        }
        bytes.push(length);
    }
    bytes.push(END);
    bytes
}

/// The stored position of a line, in what `write` gives.
pub fn offset_of(commands: &[Command], index: usize) -> usize {
    1 + commands.iter().take(index).map(|command| length(command) + FRAME).sum::<usize>()
}

/// By how many bytes it is too long for a line.
pub fn excess(command: &Command) -> usize {
    length(command).saturating_sub(LONGEST_LINE)
}

fn length(command: &Command) -> usize {
    let of_argument = |argument: &Argument| match argument {
        Argument::Number(_) => 3,
        Argument::Text(text) => text.len() + 2,
    };
    1 + command.arguments.iter().map(of_argument).sum::<usize>()
}
