//! Splits what follows a command word into tokens.

use super::Argument;
use super::parse::Mistake;
use super::words::{self, takes_direction};

/// `c?f` is this and the foreground, `c1?` the next and the background.
pub(super) const ANY_BACKGROUND: i16 = 256;
pub(super) const ANY_FOREGROUND: i16 = 272;
pub(super) const ANY_COLOR: i16 = 288;
pub(super) const ANY_PARAM: i16 = 256;

/// What follows a backslash, and the byte that the two stand for.
pub(super) const ESCAPES: [(u8, u8); 6] =
    [(b'"', b'"'), (b'\\', b'\\'), (b'n', b'\n'), (b'r', b'\r'), (b't', b'\t'), (b'0', 0)];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Text,
    Number,
    Character,
    Color,
    Param,
    Direction,
    Thing,
    Comparison,
    Condition,
    Item,
    Keyword,
    Modifier,
    Noise,
}

pub(super) struct Token<'a> {
    pub kind: Kind,
    pub value: Argument,
    /// As it was typed.
    pub written: &'a [u8],
    /// In the line, from 0.
    pub start: usize,
}

/// The tokens from this place on, without noise, and with modifiers and a condition's direction
/// joined to what they belong to.
pub(super) fn read(line: &[u8], mut start: usize) -> Result<Vec<Token<'_>>, Mistake> {
    let mut tokens: Vec<Token> = Vec::new();
    let (mut modifiers, mut awaits_direction) = (0, false);
    loop {
        start += count_while(&line[start..], &|byte| byte == b' ');
        if start == line.len() {
            return Ok(tokens);
        }
        let (kind, mut value, length) =
            next_token(&line[start..]).map_err(|message| Mistake::at(start, message.into()))?;
        let number = match value {
            Argument::Number(number) => number,
            Argument::Text(_) => 0,
        };
        match (kind, tokens.last_mut()) {
            (Kind::Modifier | Kind::Noise, _) => {}
            (Kind::Direction, Some(Token { value: Argument::Number(condition), .. }))
                if awaits_direction =>
            {
                *condition |= (number | modifiers) << 8;
                awaits_direction = false;
            }
            _ => {
                if kind == Kind::Direction {
                    value = Argument::Number(number | modifiers);
                }
                awaits_direction = kind == Kind::Condition && takes_direction(number);
                tokens.push(Token { kind, value, written: &line[start..start + length], start });
            }
        }
        modifiers = if kind == Kind::Modifier { modifiers | number } else { 0 };
        start += length;
    }
}

/// The token that these bytes start with, and its length.
fn next_token(rest: &[u8]) -> Result<(Kind, Argument, usize), &'static str> {
    let is_hex = |byte: &u8| byte.is_ascii_hexdigit();
    let is_half = |byte: &u8| is_hex(byte) || *byte == b'?';
    let (kind, number, length) = match rest {
        [b'"', inside @ ..] => {
            let (text, length) = unescape(inside, b'"');
            return Ok((Kind::Text, text, rest.len().min(length + 2)));
        }
        [b'0'..=b'9', ..] => {
            let (number, length) = digits(rest, 10);
            (Kind::Number, number, length)
        }
        [b'-', b'0'..=b'9', ..] => {
            let (number, length) = digits(&rest[1..], 10);
            (Kind::Number, if number == i64::MAX { i64::MIN } else { -number }, length + 1)
        }
        [b'-', ..] => return Err("a minus sign needs digits after it"),
        [b'$', after @ ..] => {
            let (number, length) = digits(after, 16);
            (Kind::Number, number, length + 1)
        }
        [b'\'', inside @ ..] => match first_byte(inside) {
            Some((byte, length)) if inside.get(length) == Some(&b'\'') => {
                (Kind::Character, byte.into(), length + 2)
            }
            _ => return Err("single quotes hold one character; a text takes double quotes"),
        },
        [b'c', high, low, ..] if is_half(high) && is_half(low) => (Kind::Color, color(rest), 3),
        [b'p', b'?', b'?', ..] => (Kind::Param, ANY_PARAM.into(), 3),
        [b'p', high, low, ..] if is_hex(high) && is_hex(low) => {
            (Kind::Param, digits(&rest[1..], 16).0, 3)
        }
        [byte @ (..32 | 127..)] | [byte @ (..32 | 127..), b' ' | b'\t'..=b'\r', ..] => {
            (Kind::Character, (*byte).into(), 1)
        }
        _ => {
            let word = &rest[..count_while(rest, &|byte| byte != b' ')];
            match look_up(word) {
                Some((kind, value)) => (kind, value.into(), word.len()),
                None => return Ok((Kind::Text, unescape(word, b' ').0, word.len())),
            }
        }
    };
    Ok((kind, Argument::Number(number as i16), length))
}

/// Digits after its three bytes count too, as they do in the original.
fn color(written: &[u8]) -> i64 {
    match written[1..3] {
        [b'?', b'?'] => ANY_COLOR.into(),
        [b'?', _] => i64::from(ANY_BACKGROUND) | digits(&written[2..], 16).0,
        [_, b'?'] => i64::from(ANY_FOREGROUND) | digits(&written[1..], 16).0,
        _ => digits(&written[1..], 16).0,
    }
}

fn look_up(word: &[u8]) -> Option<(Kind, i16)> {
    let is_it = |name: &str| name.as_bytes().eq_ignore_ascii_case(word);
    for (kind, list) in [
        (Kind::Noise, words::NOISE),
        (Kind::Keyword, words::KEYWORDS),
        (Kind::Direction, words::DIRECTIONS),
        (Kind::Comparison, words::COMPARISONS),
        (Kind::Condition, words::CONDITIONS),
        (Kind::Item, words::ITEMS),
    ] {
        if let Some(place) = list.iter().position(|name| is_it(name)) {
            return Some((kind, place as i16));
        }
    }
    for (kind, list) in [
        (Kind::Direction, words::DIRECTION_ALIASES),
        (Kind::Modifier, words::MODIFIERS),
        (Kind::Comparison, words::COMPARISON_ALIASES),
    ] {
        if let Some(&(_, value)) = list.iter().find(|(name, _)| is_it(name)) {
            return Some((kind, value));
        }
    }
    words::things().find(|(name, _)| is_it(name)).map(|(_, id)| (Kind::Thing, id))
}

/// The value of the leading digits, and how many they are.
fn digits(bytes: &[u8], radix: u32) -> (i64, usize) {
    let digits = bytes.iter().map_while(|&byte| char::from(byte).to_digit(radix));
    digits.fold((0, 0), |(value, count): (i64, usize), digit| {
        (value.saturating_mul(radix.into()).saturating_add(digit.into()), count + 1)
    })
}

/// The text up to a closing byte, and how many bytes it took.
fn unescape(bytes: &[u8], closing: u8) -> (Argument, usize) {
    let (mut text, mut length) = (Vec::new(), 0);
    while let Some((byte, taken)) = first_byte(&bytes[length..])
        && bytes[length] != closing
    {
        text.push(byte);
        length += taken;
    }
    (Argument::text(&text), length)
}

/// A plain byte or an escape, and its length.
fn first_byte(bytes: &[u8]) -> Option<(u8, usize)> {
    if let [b'\\', sign, ..] = bytes
        && let Some(&(_, byte)) = ESCAPES.iter().find(|(known, _)| known == sign)
    {
        return Some((byte, 2));
    }
    Some((*bytes.first()?, 1))
}

pub(super) fn count_while(bytes: &[u8], holds: &dyn Fn(u8) -> bool) -> usize {
    bytes.iter().take_while(|&&byte| holds(byte)).count()
}
