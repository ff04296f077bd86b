//! The default character set: the PC's, with drawings of our own where MegaZeux has pictures.

use std::ops::RangeInclusive;

use crate::screen::{Face, GLYPH_SIZE, Glyph};

const HEIGHT: usize = GLYPH_SIZE.height as usize;
const WIDTH: usize = GLYPH_SIZE.width as usize;
const BLANK: [RangeInclusive<usize>; 5] = [132..=135, 181..=184, 189..=190, 198..=199, 207..=216];

/// Strips of glyphs side by side: a line of codes, 14 rows of pixels, and an empty line.
const DRAWINGS: &[u8] = include_bytes!("glyphs.txt");

/// Ç to Ñ. MegaZeux has pictures in their places.
const ACCENTED: RangeInclusive<usize> = 128..=165;
const SHARP_S: usize = 225;

/// The PC's letter, if this face has one of our pictures in its place.
pub fn displaced_letter(face: &Face, code: u8) -> Option<&'static Glyph> {
    const COUNT: usize = *ACCENTED.end() + 1 - *ACCENTED.start();
    static LETTERS: [Glyph; COUNT] =
        *Face::PC.glyphs.split_at(*ACCENTED.start()).1.first_chunk().unwrap();
    let code = usize::from(code);
    let letter = match code {
        SHARP_S => &const { Face::PC.glyphs[SHARP_S] },
        _ => LETTERS.get(code.checked_sub(*ACCENTED.start())?)?,
    };
    (face.glyphs[code] == FACE.glyphs[code]).then_some(letter)
}

pub static FACE: Face = {
    let mut face = Face::PC;
    let mut range = 0;
    while range < BLANK.len() {
        let mut code = *BLANK[range].start();
        while code <= *BLANK[range].end() {
            face.glyphs[code] = [0; HEIGHT];
            code += 1;
        }
        range += 1;
    }

    let mut rest = DRAWINGS;
    while !rest.is_empty() {
        let codes;
        (codes, rest) = split_line(rest);
        let mut row = 0;
        while !codes.is_empty() && row < HEIGHT {
            let pixels;
            (pixels, rest) = split_line(rest);
            let mut left = 0;
            while left < pixels.len() {
                face.glyphs[read_code(codes, left)][row] = read_row(pixels, left);
                left += WIDTH + 1;
            }
            row += 1;
        }
    }
    face
};

const fn split_line(text: &[u8]) -> (&[u8], &[u8]) {
    let mut length = 0;
    while text[length] != b'\n' {
        length += 1;
    }
    let (line, rest) = text.split_at(length + 1);
    (line.trim_ascii_end(), rest)
}

const fn read_code(line: &[u8], mut column: usize) -> usize {
    let mut code = 0;
    while column < line.len() && line[column].is_ascii_digit() {
        code = 10 * code + (line[column] - b'0') as usize;
        column += 1;
    }
    code
}

const fn read_row(line: &[u8], left: usize) -> u8 {
    let (mut row, mut column) = (0, left);
    while column < left + WIDTH {
        row = row << 1 | (line[column] == b'#') as u8;
        column += 1;
    }
    row
}
