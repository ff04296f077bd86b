//! A colour byte is 16 times the background plus the foreground. From 128 up it blinks.

pub const BLACK: u8 = 0;
pub const GREY: u8 = 7;
/// The first of the seven that ZZT names.
pub const BLUE: u8 = 9;
pub const GREEN: u8 = 10;
pub const CYAN: u8 = 11;
pub const YELLOW: u8 = 14;
pub const WHITE: u8 = 15;

pub const COUNT: u8 = 16;
/// Those that can be a background. Each has a bright twin this much higher.
pub const DARK_COUNT: u8 = 8;
/// Blue to white.
pub const NAMED_COUNT: u8 = 7;

/// Index 9 to 15 are ZZT-OOP's colour words.
pub const NAMES: [&str; COUNT as usize] = [
    "black",
    "dark-blue",
    "dark-green",
    "dark-cyan",
    "dark-red",
    "dark-purple",
    "brown",
    "grey",
    "dark-grey",
    "blue",
    "green",
    "cyan",
    "red",
    "purple",
    "yellow",
    "white",
];

pub const fn foreground(color: u8) -> u8 {
    color % COUNT
}

/// Without the blink.
pub const fn background(color: u8) -> u8 {
    color / COUNT % DARK_COUNT
}

pub const fn blinks(color: u8) -> bool {
    color / COUNT >= DARK_COUNT
}

/// A bright background becomes its dark twin.
pub const fn on(ink: u8, paper: u8) -> u8 {
    foreground(ink) + paper % DARK_COUNT * COUNT
}

/// The next colour of a star or a scroll.
pub const fn cycled(color: u8) -> u8 {
    let next = color.wrapping_add(1);
    if next > WHITE { BLUE } else { next }
}
