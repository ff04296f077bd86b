//! Decimal numbers. The standard library's float conversions would add a tenth to the embed.

use super::words::is_dash;

/// Up to this, both a number's digits and its power of ten are exact floats, so one division
/// gives the nearest float to what was written.
const EXACT: u64 = 1_000_000_000_000_000;

fn split_sign(word: &str) -> (bool, &str) {
    match word.strip_prefix(is_dash) {
        Some(digits) => (true, digits),
        None => (false, word.strip_prefix('+').unwrap_or(word)),
    }
}

/// Decimal, or hexadecimal after `0x`.
pub(crate) fn read_integer(word: &str) -> Option<i128> {
    let (negative, digits) = split_sign(word);
    let hexadecimal = digits.strip_prefix("0x").or_else(|| digits.strip_prefix("0X"));
    let (digits, radix) = hexadecimal.map_or((digits, 10), |digits| (digits, 16));
    let magnitude = i128::from(u64::from_str_radix(digits, radix).ok()?);
    Some(if negative { -magnitude } else { magnitude })
}

/// Decimals past the fifteenth digit are dropped.
pub(super) fn read_real(word: &str) -> Option<f64> {
    let (negative, digits) = split_sign(word);
    let (whole, decimals) = digits.split_once('.').unwrap_or((digits, ""));
    let all_digits = whole.bytes().chain(decimals.bytes()).all(|byte| byte.is_ascii_digit());
    if !all_digits || whole.len() + decimals.len() == 0 {
        return None;
    }
    let mut scaled =
        if whole.is_empty() { 0 } else { whole.parse().ok().filter(|&n| n < EXACT)? };
    let mut scale = 1;
    for digit in decimals.bytes() {
        if scaled.max(scale) >= EXACT / 10 {
            break;
        }
        scaled = scaled * 10 + u64::from(digit - b'0');
        scale *= 10;
    }
    let magnitude = scaled as f64 / scale as f64;
    Some(if negative && scaled > 0 { -magnitude } else { magnitude })
}

/// With the fewest decimals that read back as the same number, in fifteen digits at most.
pub fn write_number(number: f64) -> String {
    let magnitude = number.abs();
    let scaled_by = |scale: u64| (magnitude * scale as f64).round() as u64;
    let (mut scale, mut places) = (1, 0);
    while scaled_by(scale) as f64 / scale as f64 != magnitude
        && scaled_by(scale).max(scale) < EXACT / 10
    {
        (scale, places) = (scale * 10, places + 1);
    }
    let scaled = scaled_by(scale);
    let sign = if number < 0.0 && scaled > 0 { "-" } else { "" };
    let decimals = format!(".{:0places$}", scaled % scale);
    format!("{sign}{}{}", scaled / scale, decimals.trim_end_matches('0').trim_end_matches('.'))
}
