//! Our own pictures, as text. A letter is a colour of `palette.rs` and a dot is clear.
//! A sheet's frames stand side by side and face right. Outlines are added as they are drawn.

const CLEAR: u8 = b'.';

#[derive(Clone, Copy)]
pub struct Sheet {
    letters: &'static [u8],
    pub width: i32,
    pub height: i32,
    /// The length of a line, with its end.
    stride: usize,
}

impl Sheet {
    pub const BLANK: Self = Self::of("\n.\n");

    /// Rows of unequal length do not compile.
    pub const fn of(text: &'static str) -> Self {
        const fn length_before(letters: &[u8], end: u8) -> usize {
            match letters {
                [first, rest @ ..] if *first != end && *first != b'\n' => {
                    1 + length_before(rest, end)
                }
                _ => 0,
            }
        }
        let (_, letters) = text.as_bytes().split_at(1);
        let (width, stride) = (length_before(letters, b' '), length_before(letters, b'\n') + 1);
        assert!(stride.is_multiple_of(width + 1) && letters.len().is_multiple_of(stride));
        Self { letters, width: width as i32, height: (letters.len() / stride) as i32, stride }
    }

    /// Numbers past the last frame wrap round.
    pub const fn frame(self, number: usize) -> Self {
        let start = number * (self.width as usize + 1) % self.stride;
        Self { letters: self.letters.split_at(start).1, ..self }
    }

    fn letter(self, x: i32, y: i32) -> u8 {
        let is_inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        if is_inside { self.letters[y as usize * self.stride + x as usize] } else { CLEAR }
    }

    /// As `each_pixel`, at twice the size. A corner takes the colour of the two neighbours that
    /// meet there, so that slopes stay smooth (the Scale2x rule).
    pub fn each_doubled_pixel(self, visit: &mut dyn FnMut(i32, i32, u8)) {
        for place in 0..4 * self.width * self.height {
            let (column, row) = (place % (2 * self.width), place / (2 * self.width));
            let (x, y, across, down) = (column / 2, row / 2, column % 2 * 2 - 1, row % 2 * 2 - 1);
            let beside = self.letter(x + across, y);
            let is_slope = beside == self.letter(x, y + down)
                && beside != self.letter(x - across, y)
                && beside != self.letter(x, y - down);
            let letter = if is_slope { beside } else { self.letter(x, y) };
            if letter != CLEAR {
                visit(column, row, letter);
            }
        }
    }

    /// Visits each pixel of the first frame that is not clear.
    pub fn each_pixel(self, visit: &mut dyn FnMut(i32, i32, u8)) {
        for (y, row) in (0..).zip(self.letters.chunks(self.stride)) {
            for (x, &letter) in (0..self.width).zip(row).filter(|(_, letter)| **letter != CLEAR) {
                visit(x, y, letter);
            }
        }
    }
}
