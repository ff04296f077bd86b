//! Reading `&counter&` and `(expressions)`.
//!
//! The original skips a conditional's other branch unchecked, so whether a text with a mistake
//! after a `?` is an expression depends on values. Only such a text is read again as it runs.

use super::{Operand, Piece};
use crate::games::megazeux::robotic::counters::{BuiltIn, Counters};
use crate::games::megazeux::robotic::text::{self, is_space};
use crate::games::megazeux::settings::Version;
use crate::games::megazeux::tick::Tick;

/// Of inner expressions, insertions and true conditions.
const MOST_OPEN: u32 = 32;

#[derive(Clone, Copy)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
    Power,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
    ShiftSigned,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

pub struct Compiler<'a> {
    version: Version,
    setting: Setting<'a>,
    text: Vec<u8>,
    /// Just past the byte that was last read.
    at: usize,
    has_met_condition: bool,
    is_unsettled: bool,
}

enum Setting<'a> {
    /// Names get their places among the counters.
    Beforehand(&'a mut Counters),
    /// Conditions are decided as they are met.
    Running(&'a Tick<'a>),
}

impl<'a> Compiler<'a> {
    pub fn new(version: Version, counters: &'a mut Counters) -> Self {
        Self::with(version, Setting::Beforehand(counters))
    }

    pub fn running(game: &'a Tick<'a>) -> Self {
        Self::with(game.settings.version, Setting::Running(game))
    }

    fn with(version: Version, setting: Setting<'a>) -> Self {
        let text = Vec::new();
        Self { version, setting, text, at: 0, has_met_condition: false, is_unsettled: false }
    }

    /// An argument that is evaluated.
    pub fn value(&mut self, text: &[u8]) -> Operand {
        self.start(text);
        if self.opens_expression() {
            match self.outermost() {
                Some(value) if self.at == text.len() => return value,
                _ if self.is_unsettled => return Operand::Unsettled(text.to_vec()),
                _ => {}
            }
        }
        let name = self.text(text);
        self.counter(name)
    }

    /// A text that is interpolated.
    pub fn text(&mut self, text: &[u8]) -> Vec<Piece> {
        self.start(text);
        let mut pieces = Vec::new();
        while self.at < text.len() {
            let start = self.at;
            if self.opens_expression()
                && let Some(value) = self.outermost()
            {
                pieces.push(Piece::Decimal(value));
                continue;
            }
            self.at = start + 1;
            if text[start] != b'&' || self.accept(b'&') {
                Piece::push_byte(&mut pieces, text[start]);
            } else {
                let name = self.inserted_name();
                pieces.push(self.insertion(name));
            }
        }
        if self.is_unsettled { vec![Piece::Unsettled(text.to_vec())] } else { pieces }
    }

    /// The counter with this name. A string's name, and one that is computed, stay texts.
    pub fn counter(&mut self, name: Vec<Piece>) -> Operand {
        let plain = Piece::constant(&name).filter(|name| !name.starts_with(b"$"));
        match (plain, &mut self.setting) {
            (None, _) if Piece::always_name_stored(&name) => Operand::Numbered(name),
            (Some(name), Setting::Beforehand(counters)) => match BuiltIn::named(name) {
                Some(built_in) if built_in.exists_in(self.version) => match built_in.local() {
                    Some(place) => Operand::Local(place),
                    None => Operand::BuiltIn(built_in, name.to_vec()),
                },
                _ => Operand::Stored(counters.place_of(name)),
            },
            _ => Operand::Text(name),
        }
    }

    fn start(&mut self, text: &[u8]) {
        (self.text, self.at, self.is_unsettled) = (text.to_vec(), 0, false);
    }

    fn next(&mut self) -> Option<u8> {
        let byte = *self.text.get(self.at)?;
        self.at += 1;
        Some(byte)
    }

    fn next_sign(&mut self) -> Option<u8> {
        loop {
            let byte = self.next()?;
            if !is_space(byte) {
                return Some(byte);
            }
        }
    }

    fn accept(&mut self, byte: u8) -> bool {
        let is_next = self.text.get(self.at) == Some(&byte);
        self.at += usize::from(is_next);
        is_next
    }

    fn opens_expression(&mut self) -> bool {
        self.version >= Version::V268 && self.accept(b'(')
    }

    /// Between the ampersands of a text, where an invalid expression is dropped.
    fn inserted_name(&mut self) -> Vec<Piece> {
        let mut name = Vec::new();
        loop {
            if self.opens_expression() {
                name.extend(self.outermost().map(Piece::Decimal));
                continue;
            }
            match self.next() {
                None | Some(b'&') => return name,
                Some(byte) => Piece::push_byte(&mut name, byte),
            }
        }
    }

    fn insertion(&mut self, name: Vec<Piece>) -> Piece {
        match Piece::constant(&name) {
            Some([b'$' | b'+' | b'#', ..]) | None => Piece::Insertion(name),
            Some(plain) if text::same(plain, b"input") => Piece::Insertion(name),
            Some(_) => Piece::Decimal(self.counter(name)),
        }
    }

    fn outermost(&mut self) -> Option<Operand> {
        self.has_met_condition = false;
        let value = self.expression(0);
        self.is_unsettled |= value.is_none() && self.has_met_condition;
        value
    }

    /// After its opening parenthesis.
    fn expression(&mut self, open: u32) -> Option<Operand> {
        let (value, end) = self.chain(open)?;
        (end == b')').then_some(value)
    }

    /// With the `)` or `:` that ends it.
    fn chain(&mut self, open: u32) -> Option<(Operand, u8)> {
        use Operator::*;
        if open > MOST_OPEN {
            return None;
        }
        let (first, mut steps) = (Box::new(self.operand(open)?), Vec::new());
        loop {
            let operator = match self.next_sign()? {
                end @ (b')' | b':') => return Some((Operand::Chain(first, steps), end)),
                b'?' if self.version >= Version::V290 => {
                    return self.conditional(Operand::Chain(first, steps), open);
                }
                b'+' => Add,
                b'-' => Subtract,
                b'*' => Multiply,
                b'/' => Divide,
                b'%' => Modulo,
                b'^' => Power,
                b'a' => And,
                b'o' => Or,
                b'x' => Xor,
                b'=' => Equal,
                b'!' if self.accept(b'=') => Unequal,
                b'<' if self.accept(b'<') => ShiftLeft,
                b'<' if self.accept(b'=') => AtMost,
                b'<' => Less,
                b'>' if self.accept(b'=') => AtLeast,
                b'>' if !self.accept(b'>') => Greater,
                b'>' if self.accept(b'>') => ShiftSigned,
                b'>' => ShiftRight,
                _ => return None,
            };
            steps.push((operator, self.operand(open)?));
        }
    }

    fn conditional(&mut self, condition: Operand, open: u32) -> Option<(Operand, u8)> {
        let holds = match self.setting {
            Setting::Running(game) => Some(game.number(&condition) != 0),
            Setting::Beforehand(_) => None,
        };
        self.has_met_condition |= holds.is_none();
        let (first, _) = self.branch(holds != Some(false), open + 1).filter(|it| it.1 == b':')?;
        let (second, end) = self.branch(holds != Some(true), open)?;
        Some((Operand::Conditional(Box::new([condition, first, second])), end))
    }

    fn branch(&mut self, may_be_taken: bool, open: u32) -> Option<(Operand, u8)> {
        if may_be_taken {
            return self.chain(open);
        }
        let mut conditions = 0;
        loop {
            match self.next()? {
                b'?' => conditions += 1,
                b':' if conditions > 0 => conditions -= 1,
                end @ (b':' | b')') => return Some((Operand::Number(0), end)),
                byte => self.pass_over(byte)?,
            }
        }
    }

    /// A whole name or parenthesised part, if this byte has opened one.
    fn pass_over(&mut self, opening: u8) -> Option<()> {
        loop {
            match opening {
                b'(' | b'\'' | b'&' => {}
                _ => return Some(()),
            }
            match (opening, self.next()?) {
                (b'(', b')') | (b'\'' | b'&', b'\'') | (b'&', b'&') => return Some(()),
                (b'(', inner) | (_, inner @ b'(') => self.pass_over(inner)?,
                _ => {}
            }
        }
    }

    fn operand(&mut self, open: u32) -> Option<Operand> {
        Some(match self.next_sign()? {
            b'(' => self.expression(open + 1)?,
            // To flip every bit is to subtract from -1.
            sign @ (b'-' | b'~' | b'!') => {
                let from = Box::new(Operand::Number(if sign == b'-' { 0 } else { -1 }));
                Operand::Chain(from, vec![(Operator::Subtract, self.operand(open)?)])
            }
            quote @ (b'\'' | b'&') => {
                let (name, _) = self.quoted_name(quote, open)?;
                self.counter(name)
            }
            b'0'..=b'9' => {
                let (digits, radix) = match &self.text[self.at - 1..] {
                    [b'0', b'x' | b'X', digits @ ..]
                        if digits.first().is_some_and(u8::is_ascii_hexdigit) =>
                    {
                        (digits, 16)
                    }
                    digits => (digits, if digits[0] == b'0' { 8 } else { 10 }),
                };
                let (number, rest) = text::number_in(digits, radix);
                self.at = self.text.len() - rest.len();
                Operand::Number(number as i32)
            }
            _ => return None,
        })
    }

    /// Within an expression. With the byte that ends it.
    fn quoted_name(&mut self, quote: u8, open: u32) -> Option<(Vec<Piece>, u8)> {
        let mut name = Vec::new();
        loop {
            match self.next()? {
                end if end == quote || end == b'\'' => return Some((name, end)),
                b'(' => name.push(Piece::Decimal(self.expression(open + 1)?)),
                b'&' if open == MOST_OPEN || self.accept(b'&') => return None,
                b'&' => {
                    let (inner, end) = self.quoted_name(b'&', open + 1)?;
                    name.push(self.insertion(inner));
                    if end == b'\'' {
                        return Some((name, end));
                    }
                }
                byte => Piece::push_byte(&mut name, byte),
            }
        }
    }
}

impl Piece {
    /// What a text comes to, if nothing is inserted in it.
    #[inline]
    pub(super) fn constant(pieces: &[Self]) -> Option<&[u8]> {
        match pieces {
            [] => Some(&[]),
            [Self::Bytes(bytes)] => Some(bytes),
            _ => None,
        }
    }

    /// Whatever numbers are inserted. Of the built-in names, only `int2bin` depends on which.
    fn always_name_stored(pieces: &[Self]) -> bool {
        let mut example = Vec::new();
        for piece in pieces {
            match piece {
                Self::Bytes(bytes) => example.extend_from_slice(bytes),
                Self::Decimal(_) => example.push(b'2'),
                Self::Insertion(_) | Self::Unsettled(_) => return false,
            }
        }
        !example.starts_with(b"$") && BuiltIn::named(&example).is_none()
    }

    fn push_byte(pieces: &mut Vec<Self>, byte: u8) {
        match pieces.last_mut() {
            Some(Self::Bytes(bytes)) => bytes.push(byte),
            _ => pieces.push(Self::Bytes(vec![byte])),
        }
    }
}
