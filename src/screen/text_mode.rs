//! The PC's text mode: glyphs of 8 by 14 pixels in two of sixteen colours.

use super::{Rgb, Screen, cp437, opaque};
use crate::geometry::{Point, Rect, Size};

pub const GLYPH_SIZE: Size = Size::new(8, 14);

/// A byte for each row, with the leftmost pixel in the highest bit.
pub type Glyph = [u8; GLYPH_SIZE.height as usize];

const LEFTMOST_PIXEL: u8 = 0x80;
const COLOR_COUNT: u8 = 16;

pub const PC_PALETTE: [Rgb; COLOR_COUNT as usize] = [
    [0x00, 0x00, 0x00],
    [0x00, 0x00, 0xaa],
    [0x00, 0xaa, 0x00],
    [0x00, 0xaa, 0xaa],
    [0xaa, 0x00, 0x00],
    [0xaa, 0x00, 0xaa],
    [0xaa, 0x55, 0x00],
    [0xaa, 0xaa, 0xaa],
    [0x55, 0x55, 0x55],
    [0x55, 0x55, 0xff],
    [0x55, 0xff, 0x55],
    [0x55, 0xff, 0xff],
    [0xff, 0x55, 0x55],
    [0xff, 0x55, 0xff],
    [0xff, 0xff, 0x55],
    [0xff, 0xff, 0xff],
];

/// What a cell shows. The colour byte is 16 times the background plus the foreground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Character {
    pub glyph: u8,
    pub color: u8,
}

/// A character set with its palette.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Face {
    pub glyphs: [Glyph; 256],
    pub palette: [Rgb; COLOR_COUNT as usize],
}

pub(super) struct ShownText {
    face: Face,
    characters: Vec<Option<Character>>,
}

impl Face {
    pub const PC: Self = Self { glyphs: pc_glyphs(), palette: PC_PALETTE };

    /// The colour of a character from far away.
    pub fn blend(&self, character: Character) -> Rgb {
        const PIXELS: u32 = (GLYPH_SIZE.width * GLYPH_SIZE.height) as u32;
        let rows = &self.glyphs[usize::from(character.glyph)];
        let inked: u32 = rows.iter().map(|row| row.count_ones()).sum();
        // Thin glyphs would vanish in a true average.
        let weight = (2 * inked).min(PIXELS);
        let (ink, paper) = self.colors(character);
        std::array::from_fn(|channel| {
            let sum =
                u32::from(ink[channel]) * weight + u32::from(paper[channel]) * (PIXELS - weight);
            (sum / PIXELS) as u8
        })
    }

    fn colors(&self, Character { color, .. }: Character) -> (Rgb, Rgb) {
        let (foreground, background) = (color % COLOR_COUNT, color / COLOR_COUNT);
        (self.palette[usize::from(foreground)], self.palette[usize::from(background)])
    }
}

impl Screen {
    /// Asks for each cell in view, and draws those that have changed.
    pub fn draw_text(&mut self, face: &Face, character_at: impl Fn(Point) -> Character) {
        let cells = self.view.to_cells(GLYPH_SIZE);
        let kept = self.shown_text.take().filter(|shown| shown.face == *face);
        let mut shown = kept.unwrap_or_else(|| ShownText {
            face: face.clone(),
            characters: vec![None; cells.size().area() as usize],
        });
        for (old, cell) in shown.characters.iter_mut().zip(cells.points()) {
            let character = character_at(cell);
            if old.replace(character) != Some(character) {
                let glyph = &face.glyphs[usize::from(character.glyph)];
                self.draw_glyph(glyph, face.colors(character), cell);
            }
        }
        self.shown_text = Some(shown);
    }

    /// After `draw_text`: gives a cell in view a glyph that is not in the face, for this frame.
    pub fn redraw_character(&mut self, cell: Point, glyph: &Glyph) {
        let cells = self.view.to_cells(GLYPH_SIZE);
        let place = ((cell.y - cells.y) * cells.width + cell.x - cells.x) as usize;
        if let Some(shown) = &mut self.shown_text
            && let Some(character) = shown.characters[place].take()
        {
            let colors = shown.face.colors(character);
            self.draw_glyph(glyph, colors, cell);
        }
    }

    /// After `draw_text`: draws a glyph at any pixel, within an area, for this frame. Its ink or
    /// its paper may be left out.
    pub fn stamp_glyph(&mut self, glyph: &Glyph, colors: [Option<Rgb>; 2], at: Point, area: Rect) {
        let whole = Rect::new(at.x, at.y, GLYPH_SIZE.width, GLYPH_SIZE.height);
        let (part, cells) =
            (whole.intersection(area).intersection(self.view), self.view.to_cells(GLYPH_SIZE));
        let Some(shown) = self.shown_text.as_mut().filter(|_| !part.is_empty()) else { return };
        for cell in part.to_cells(GLYPH_SIZE).points() {
            shown.characters[((cell.y - cells.y) * cells.width + cell.x - cells.x) as usize] = None;
        }
        for Point { x, y } in part.points() {
            let is_paper = glyph[(y - at.y) as usize] << (x - at.x) & LEFTMOST_PIXEL == 0;
            if let Some(color) = colors[usize::from(is_paper)] {
                let place = (y - self.view.y) * self.view.width + x - self.view.x;
                self.pixels[place as usize] = opaque(color);
            }
        }
    }

    fn draw_glyph(&mut self, glyph: &Glyph, (ink, paper): (Rgb, Rgb), cell: Point) {
        let whole = Rect::at(cell).to_pixels(GLYPH_SIZE);
        let part = whole.intersection(self.view);
        for y in part.y..part.bottom() {
            let mut row = glyph[(y - whole.y) as usize] << (part.x - whole.x);
            let start = (y - self.view.y) * self.view.width + part.x - self.view.x;
            for pixel in &mut self.pixels[start as usize..][..part.width as usize] {
                *pixel = opaque(if row & LEFTMOST_PIXEL == 0 { paper } else { ink });
                row <<= 1;
            }
        }
    }
}

/// The left eight columns of the 9 by 14 font, whose sheet is in an order of its own.
const fn pc_glyphs() -> [Glyph; 256] {
    const CELL_WIDTH: usize = 9;
    const GLYPHS_PER_ROW: usize = 16;
    let sheet = ibm437::IBM437_9X14_REGULAR_DATA;
    let mut glyphs = [[0; GLYPH_SIZE.height as usize]; 256];
    // Code 0 is blank.
    let mut code = 1;
    while code < glyphs.len() {
        let place = ibm437::char_offset_impl(cp437::to_char(code as u8));
        let mut row = 0;
        while row < glyphs[code].len() {
            let y = place / GLYPHS_PER_ROW * glyphs[code].len() + row;
            let bit = (y * GLYPHS_PER_ROW + place % GLYPHS_PER_ROW) * CELL_WIDTH;
            let pair = u16::from_be_bytes([sheet[bit / 8], sheet[bit / 8 + 1]]);
            glyphs[code][row] = (pair << (bit % 8)).to_be_bytes()[0];
            row += 1;
        }
        code += 1;
    }
    glyphs
}
