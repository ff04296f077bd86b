//! Reading bytes, words, numbers and lines from a stat's code.

use super::window::Line;
use super::{LINE_END, NOTHING};
use crate::games::zzt::inventory::Word;
use crate::games::zzt::prelude::*;

const NO_NUMBER: i16 = -1;

pub struct Reader<'a> {
    code: &'a [u8],
    position: i16,
    last_byte: u8,
}

/// Reads from a position in a stat's code, and gives the position after it too.
pub fn read<T>(
    game: &mut Tick,
    slot: Slot,
    position: i16,
    read: impl FnOnce(&mut Reader<'_>) -> T,
) -> (T, i16) {
    let mut reader = Reader { code: game.board.code(slot), position, last_byte: game.last_byte };
    let value = read(&mut reader);
    let Reader { position: end, last_byte, .. } = reader;
    game.last_byte = last_byte;
    game.spend(end.abs_diff(position).into());
    (value, end)
}

pub fn byte(reader: &mut Reader) -> u8 {
    let byte = usize::try_from(reader.position).ok().and_then(|index| reader.code.get(index));
    reader.position += i16::from(byte.is_some());
    reader.last_byte = byte.copied().unwrap_or(NOTHING);
    reader.last_byte
}

/// In capitals. One that starts with a digit is empty.
pub fn word(reader: &mut Reader) -> Word {
    let mut word = Word::EMPTY;
    let mut next = first_after_spaces(reader);
    if !next.is_ascii_digit() {
        while next.is_ascii_alphanumeric() || matches!(next, b':' | b'_') {
            word.push(next.to_ascii_uppercase());
            next = byte(reader);
        }
    }
    step_back(reader);
    word
}

/// Cut to 16 bits. One too large for 32 is 0.
pub fn number(reader: &mut Reader) -> i16 {
    let mut next = first_after_spaces(reader);
    let has_digits = next.is_ascii_digit();
    let mut value = Some(0_i32);
    while next.is_ascii_digit() {
        value = value.and_then(|value| value.checked_mul(10)?.checked_add((next - b'0').into()));
        next = byte(reader);
    }
    step_back(reader);
    if has_digits { value.unwrap_or(0) as i16 } else { NO_NUMBER }
}

pub fn rest_of_line(reader: &mut Reader) -> Line {
    let mut line = Line::EMPTY;
    while !matches!(byte(reader), LINE_END | NOTHING) {
        line.push(reader.last_byte);
    }
    line
}

pub fn skip_line(reader: &mut Reader) {
    while !matches!(byte(reader), LINE_END | NOTHING) {}
}

/// Takes a line end, if one is next.
pub fn skip_line_end(reader: &mut Reader) {
    if byte(reader) != LINE_END {
        reader.position = reader.position.wrapping_sub(1);
    }
}

fn first_after_spaces(reader: &mut Reader) -> u8 {
    while byte(reader) == b' ' {}
    reader.last_byte
}

fn step_back(reader: &mut Reader) {
    // QUIRK(last_byte_is_read_twice): the end of the code gives no byte to step back over, so
    // a program that ends in `/s` goes on to say "s". Evidence: oop/no-final-newline.
    if reader.position > 0 {
        reader.position -= 1;
    }
}
