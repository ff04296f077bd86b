//! The stand-in for the clock. It starts at midnight on Saturday, 1 January 2000.

#[derive(Clone, Copy)]
pub enum Dial {
    Year,
    Month,
    Day,
    Weekday,
    Hours,
    Minutes,
    Seconds,
    Milliseconds,
}

const FIRST_YEAR: u64 = 2000;
/// Sunday is 0.
const FIRST_WEEKDAY: u64 = 6;
/// No run lasts beyond the first year, which has a leap day.
const MONTHS: [u8; 12] = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

impl Dial {
    pub fn after(self, milliseconds: u64) -> i32 {
        let seconds = milliseconds / 1000;
        let days = seconds / (24 * 60 * 60);
        let (mut month, mut day) = (0, days);
        while let Some(later) = MONTHS.get(month).and_then(|&days| day.checked_sub(days.into())) {
            (month, day) = (month + 1, later);
        }
        (match self {
            Self::Year => FIRST_YEAR,
            Self::Month => month as u64 + 1,
            Self::Day => day + 1,
            Self::Weekday => (FIRST_WEEKDAY + days) % 7,
            Self::Hours => seconds / (60 * 60) % 24,
            Self::Minutes => seconds / 60 % 60,
            Self::Seconds => seconds % 60,
            Self::Milliseconds => milliseconds % 1000,
        }) as i32
    }
}
