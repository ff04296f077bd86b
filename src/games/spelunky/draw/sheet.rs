//! Our own pictures, as text. A letter is a colour of `palette.rs` and a dot is clear.
//! A sheet's frames stand side by side and face right. Outlines are added as they are drawn.

const CLEAR: u8 = b'.';

/// Rows of unequal length do not compile.
macro_rules! sheet {
    ($text:literal $(,)?) => {{
        use $crate::games::spelunky::draw::Drawing;
        const DRAWING: Drawing = Drawing::of($text);
        DRAWING.sheet(&const { DRAWING.letters::<{ DRAWING.area() }>() })
    }};
}
pub(crate) use sheet;

/// A sheet as it is typed. It exists only while the crate is compiled.
pub struct Drawing {
    text: &'static [u8],
    width: usize,
    /// The length of a line, with its end.
    stride: usize,
}

impl Drawing {
    pub const fn of(text: &'static str) -> Self {
        const fn length_before(letters: &[u8], end: u8) -> usize {
            match letters {
                [first, rest @ ..] if *first != end && *first != b'\n' => {
                    1 + length_before(rest, end)
                }
                _ => 0,
            }
        }
        let (_, text) = text.as_bytes().split_at(1);
        let (width, stride) = (length_before(text, b' '), length_before(text, b'\n') + 1);
        assert!(stride.is_multiple_of(width + 1) && text.len().is_multiple_of(stride));
        Self { text, width, stride }
    }

    const fn height(&self) -> usize {
        self.text.len() / self.stride
    }

    /// Of all frames.
    pub const fn area(&self) -> usize {
        self.text.len() / (self.width + 1) * self.width
    }

    /// One frame after another, which compresses a quarter better than the text.
    pub const fn letters<const AREA: usize>(&self) -> [u8; AREA] {
        let (mut letters, mut place) = ([CLEAR; AREA], 0);
        while place < AREA {
            let (x, row) = (place % self.width, place / self.width);
            let (frame, y) = (row / self.height(), row % self.height());
            letters[place] = self.text[y * self.stride + frame * (self.width + 1) + x];
            place += 1;
        }
        letters
    }

    pub const fn sheet(&self, letters: &'static [u8]) -> Sheet {
        Sheet { letters, width: self.width as i32, height: self.height() as i32, start: 0 }
    }
}

#[derive(Clone, Copy)]
pub struct Sheet {
    letters: &'static [u8],
    pub width: i32,
    pub height: i32,
    /// Of the frame that it shows, among the letters.
    start: usize,
}

impl Sheet {
    pub const BLANK: Self = sheet!("\n.\n");

    /// Numbers past the last frame wrap round.
    pub const fn frame(self, number: usize) -> Self {
        let start = self.start + number * (self.width * self.height) as usize;
        Self { start: start % self.letters.len(), ..self }
    }

    fn letter(self, x: i32, y: i32) -> u8 {
        let is_inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        if is_inside { self.letters[self.start + (y * self.width + x) as usize] } else { CLEAR }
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

    /// Visits each pixel of its frame that is not clear.
    pub fn each_pixel(self, visit: &mut dyn FnMut(i32, i32, u8)) {
        for (y, row) in (0..self.height).zip(self.letters[self.start..].chunks(self.width as usize))
        {
            for (x, &letter) in (0..).zip(row).filter(|(_, letter)| **letter != CLEAR) {
                visit(x, y, letter);
            }
        }
    }
}
