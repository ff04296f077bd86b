//! The one palette. A colour's index is its letter in the art.

use crate::screen::Rgb;

pub const OUTLINE: u8 = b'k';
pub const WHITE: u8 = b'w';
pub const SHADOW: u8 = b'4';
pub const BACKDROP: u8 = b'5';
pub const BACKDROP_STONE: u8 = b'6';
/// Added to a colour, it gives that colour as seen through water.
pub const UNDER_WATER: u8 = 128;

#[rustfmt::skip]
const COLORS: &[(u8, u32)] = &[
    (OUTLINE, 0x140f1c), (SHADOW, 0x1e1829), (BACKDROP, 0x282136), (BACKDROP_STONE, 0x2f2740),
    (b'w', 0xf7f3e8), (b'W', 0xc9bfa8), // white, bone
    (b'e', 0xa3a9b5), (b'E', 0x656b7d), // greys
    (b's', 0xf5c094), (b'S', 0xcf8a5e), // skin
    (b'r', 0xe04434), (b'R', 0x962636), // reds
    (b'o', 0xf58c2c), (b'y', 0xffd94f), // orange, yellow
    (b'g', 0x7ccb4e), (b'G', 0x358744), // greens
    (b't', 0x35c2b0), (b'T', 0x1f8088), // teals
    (b'b', 0x5596e6), (b'B', 0x364a8a), // blues
    (b'i', 0xcdeaf7), (b'I', 0x8fc1e3), // ice
    (b'p', 0xa266d6), (b'P', 0x5c3790), // purples
    (b'm', 0xf47c9c), // pink
    (b'h', 0xdbae6e), (b'n', 0xa86f42), (b'N', 0x74472e), (b'd', 0x4d2f26), // browns
    (b'c', 0x8a5738), (b'j', 0x5c4430), (b'J', 0x3c2e26), // earths
    (b'a', 0xc09050), (b'A', 0x6fa3d2), // sandstone, deep ice
];

const WATER: Rgb = [0x2a, 0x86, 0xd8];

pub static PALETTE: [Rgb; 256] = {
    let mut palette = [[0; 3]; 256];
    let mut place = 0;
    while place < COLORS.len() {
        let (letter, color) = COLORS[place];
        let [_, red, green, blue] = color.to_be_bytes();
        palette[letter as usize] = [red, green, blue];
        palette[(letter + UNDER_WATER) as usize] =
            [tinted(red, WATER[0]), tinted(green, WATER[1]), tinted(blue, WATER[2])];
        place += 1;
    }
    // The backdrop takes more of the water's colour than what swims in front of it.
    palette[(SHADOW + UNDER_WATER) as usize] = [0x1f, 0x4f, 0x91];
    palette[(BACKDROP + UNDER_WATER) as usize] = [0x23, 0x5c, 0xa3];
    palette[(BACKDROP_STONE + UNDER_WATER) as usize] = [0x27, 0x64, 0xad];
    palette
};

const fn tinted(channel: u8, water: u8) -> u8 {
    channel - channel / 5 + water / 5
}
