//! Reads the numbers that options take.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use tickscope::lab::odds::MOST_SEEDS;
use tickscope::limits;
use tickscope::scene::Tick;

pub fn tick_count(text: &str) -> Result<Tick, String> {
    within(0..=limits::TICKS, text)
}

pub fn seed_count(text: &str) -> Result<u32, String> {
    within(1..=MOST_SEEDS, text)
}

/// For a number whose range depends on the scene or the file.
pub fn whole<T: From<u16>>(text: &str) -> Result<T, String> {
    let number = text.trim().parse::<u16>().map(T::from);
    number.map_err(|_| "it must be a small whole number, such as 2".into())
}

fn within<T: FromStr + Display + PartialOrd>(
    range: RangeInclusive<T>,
    text: &str,
) -> Result<T, String> {
    let number = text.trim().parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| {
        format!("it must be a whole number from {} to {}", range.start(), range.end())
    })
}
