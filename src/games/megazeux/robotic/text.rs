//! Texts as commands see them, and the numbers in them.

use std::cmp::Ordering;

use arrayvec::ArrayVec;

/// An interpolated text. What does not fit is cut.
pub type Text = ArrayVec<u8, 511>;

#[inline]
pub fn push(text: &mut Text, bytes: &[u8]) {
    let _ = text.try_extend_from_slice(cut(bytes, text.remaining_capacity()));
}

#[inline]
pub fn push_decimal(text: &mut Text, number: i32) {
    if number < 0 {
        push(text, b"-");
    }
    push_digits(text, number.unsigned_abs(), 10);
}

#[inline]
pub fn push_digits(text: &mut Text, mut number: u32, radix: u32) {
    let (mut digits, mut first) = ([0; 10], 10);
    loop {
        first -= 1;
        digits[first] = b"0123456789abcdef"[(number % radix) as usize];
        number /= radix;
        if number == 0 {
            break;
        }
    }
    for &digit in &digits[first..] {
        let _ = text.try_push(digit);
    }
}

#[inline]
pub fn cut(bytes: &[u8], longest: usize) -> &[u8] {
    &bytes[..bytes.len().min(longest)]
}

/// All of it, if it lacks that byte.
#[inline]
pub fn before(bytes: &[u8], end: u8) -> &[u8] {
    &bytes[..bytes.iter().position(|&byte| byte == end).unwrap_or(bytes.len())]
}

/// What follows this start, in any case.
#[inline]
pub fn after<'a>(bytes: &'a [u8], start: &str) -> Option<&'a [u8]> {
    let (first, rest) = bytes.split_at_checked(start.len())?;
    same(first, start.as_bytes()).then_some(rest)
}

/// In any case.
#[inline]
pub fn same(one: &[u8], other: &[u8]) -> bool {
    one.eq_ignore_ascii_case(other)
}

/// With A to Z made lower case.
pub fn order(one: &[u8], other: &[u8]) -> Ordering {
    one.iter().map(u8::to_ascii_lowercase).cmp(other.iter().map(u8::to_ascii_lowercase))
}

#[inline]
pub fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

/// White space, a sign and digits, and what follows them. Without a digit, 0 and the whole text.
pub fn number_in(text: &[u8], radix: u32) -> (i64, &[u8]) {
    let signed = &text[text.iter().take_while(|&&byte| is_space(byte)).count()..];
    let (sign, digits) = match signed {
        [b'-', digits @ ..] => (-1, digits),
        [b'+', digits @ ..] => (1, digits),
        digits => (1, digits),
    };
    let (mut number, mut rest) = (0i64, digits);
    while let [first, others @ ..] = rest
        && let Some(digit) = char::from(*first).to_digit(radix)
    {
        // In wasm, a product that may overflow is a call.
        let shifted = match i32::try_from(number) {
            Ok(small) => i64::from(small) * i64::from(radix),
            Err(_) => number.saturating_mul(radix.into()),
        };
        number = shifted.saturating_add(sign * i64::from(digit));
        rest = others;
    }
    (number, if rest.len() == digits.len() { text } else { rest })
}

/// The decimal number at its start, wrapped to 32 bits.
pub fn decimal(text: &[u8]) -> i32 {
    number_in(text, 10).0 as i32
}
