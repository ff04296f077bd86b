//! The values of arguments. Nothing here draws a number or changes anything.

use super::expression::Compiler;
use super::{Operator, Piece};
use crate::games::megazeux::robotic::prelude::*;
use crate::games::megazeux::robotic::strings;

impl Tick<'_> {
    #[inline]
    pub(in crate::games::megazeux::robotic) fn number(&self, operand: &Operand) -> i32 {
        match operand {
            Operand::Number(number) => *number,
            Operand::Stored(place) => self.robotic.counters.at(*place),
            _ => compute(self, operand),
        }
    }

    /// The argument at this place, evaluated.
    #[inline(never)]
    pub(in crate::games::megazeux::robotic) fn argument(&self, line: &Line, place: usize) -> i32 {
        self.number(&line[place])
    }

    /// Interpolates a text into an empty buffer. A stored number is its digits.
    pub(in crate::games::megazeux::robotic) fn text<'t>(
        &self,
        operand: &Operand,
        buffer: &'t mut Text,
    ) -> &'t [u8] {
        match operand {
            Operand::Text(pieces) => _ = interpolate(self, pieces, buffer),
            Operand::Number(number) => text::push_decimal(buffer, *number),
            _ => {}
        }
        buffer
    }

    /// As `text`, but one with nothing inserted in it is not copied.
    #[inline]
    pub(in crate::games::megazeux::robotic) fn borrowed_text<'t>(
        &self,
        operand: &'t Operand,
        buffer: &'t mut Text,
    ) -> &'t [u8] {
        match operand {
            Operand::Text(pieces) | Operand::Numbered(pieces) => spelling(self, pieces, buffer),
            _ => self.text(operand, buffer),
        }
    }
}

#[inline]
fn spelling<'t>(game: &Tick, pieces: &'t [Piece], buffer: &'t mut Text) -> &'t [u8] {
    Piece::constant(pieces).unwrap_or_else(|| {
        interpolate(game, pieces, buffer);
        buffer
    })
}

fn compute(game: &Tick, operand: &Operand) -> i32 {
    match operand {
        Operand::Chain(first, steps) => {
            let mut value = game.number(first);
            for (operator, right) in steps {
                value = operator.apply(value, game.number(right));
            }
            value
        }
        Operand::Local(place) => game.me().locals[*place],
        Operand::BuiltIn(counter, name) => counter.read(game, name, game.run.me),
        Operand::Conditional(parts) => {
            let [condition, first, second] = &**parts;
            game.number(if game.number(condition) != 0 { first } else { second })
        }
        _ => compute_by_name(game, operand),
    }
}

/// Apart from `compute`, which would else set up this buffer for every sum.
#[inline(never)]
fn compute_by_name(game: &Tick, operand: &Operand) -> i32 {
    let mut buffer = Text::new();
    match operand {
        Operand::Numbered(name) => game.robotic.counters.get(spelling(game, name, &mut buffer)),
        Operand::Unsettled(text) => compute_afresh(game, text),
        _ => game.counter_named(game.borrowed_text(operand, &mut buffer), game.run.me),
    }
}

#[cold]
fn compute_afresh(game: &Tick, text: &[u8]) -> i32 {
    game.spend(text.len());
    game.number(&Compiler::running(game).value(text))
}

#[cold]
fn interpolate_afresh(game: &Tick, text: &[u8], out: &mut Text) -> Option<()> {
    game.spend(text.len());
    interpolate(game, &Compiler::running(game).text(text), out)
}

/// Gives nothing once an inserted string has ended the text.
fn interpolate(game: &Tick, pieces: &[Piece], out: &mut Text) -> Option<()> {
    for piece in pieces {
        match piece {
            Piece::Bytes(bytes) => text::push(out, bytes),
            Piece::Decimal(value) => text::push_decimal(out, game.number(value)),
            Piece::Insertion(name) => insert(game, name, out)?,
            Piece::Unsettled(text) => interpolate_afresh(game, text, out)?,
        }
    }
    Some(())
}

#[inline(never)]
fn insert(game: &Tick, name: &[Piece], out: &mut Text) -> Option<()> {
    let mut buffer = Text::new();
    let counter = |name| game.counter_named(name, game.run.me);
    match spelling(game, name, &mut buffer) {
        name if strings::is_name(name) => {
            let string = text::cut(strings::read(game, name).unwrap_or_default(), out.capacity());
            game.spend_on(string.len());
            let shown = text::before(string, 0);
            text::push(out, shown);
            return (shown.len() == string.len()).then_some(());
        }
        name if text::same(name, b"input") => text::push(out, &game.board.stage.input_text),
        [b'+', name @ ..] => text::push_digits(out, counter(name) as u32, 16),
        [b'#', name @ ..] => {
            let (number, end) = (counter(name) as u32, out.len() + 2);
            if number < 16 {
                text::push(out, b"0");
            }
            text::push_digits(out, number, 16);
            out.truncate(end);
        }
        name => text::push_decimal(out, counter(name)),
    }
    Some(())
}

/// The quotient and the remainder, both 0 where there is no such number.
#[inline]
pub fn divided(dividend: i32, divisor: i32) -> (i32, i32) {
    dividend.checked_div(divisor).map_or((0, 0), |quotient| (quotient, dividend % divisor))
}

impl Operator {
    #[inline]
    fn apply(self, left: i32, right: i32) -> i32 {
        let count = right as u32;
        match self {
            Self::Add => left.wrapping_add(right),
            Self::Subtract => left.wrapping_sub(right),
            Self::Multiply => left.wrapping_mul(right),
            Self::Divide => divided(left, right).0,
            // A negative divisor is added even to a remainder of 0.
            Self::Modulo => match divided(left, right).1 {
                remainder if (remainder < 0) != (right < 0) => remainder + right,
                remainder => remainder,
            },
            Self::Power if left == 0 || (right < 0 && left.unsigned_abs() > 1) => 0,
            Self::Power => left.wrapping_pow(count),
            Self::And => left & right,
            Self::Or => left | right,
            Self::Xor => left ^ right,
            Self::ShiftLeft => (left as u32).unbounded_shl(count) as i32,
            Self::ShiftRight => (left as u32).unbounded_shr(count) as i32,
            Self::ShiftSigned => left.unbounded_shr(count),
            Self::Equal => (left == right).into(),
            Self::Unequal => (left != right).into(),
            Self::Less => (left < right).into(),
            Self::AtMost => (left <= right).into(),
            Self::Greater => (left > right).into(),
            Self::AtLeast => (left >= right).into(),
        }
    }
}
