//! An author's words as pixels: in the PC's font, or by the host where that lacks their letters.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::status::wrap_words;
use crate::geometry::{Point, Size};
use crate::screen::{Face, GLYPH_SIZE, cp437};

const MOST_LETTERS: usize = 400;
const MOST_KEPT: usize = 512;
const MOST_LETTERS_NAMED: usize = 8;

const FIGURES: &str = "0123456789-.";
const FIGURE_SIZE: Size = Size::new(3, 5);
/// An octal digit for each row.
const FIGURE_ROWS: [u16; FIGURES.len()] = [
    0o75557, 0o26227, 0o71747, 0o71317, 0o55711, 0o74717, 0o74757, 0o71122, 0o75757, 0o75717,
    0o00700, 0o00002,
];

/// How much of each pixel the letters cover, from 0 to 255, in reading order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mask {
    pub size: Size,
    pub coverage: Vec<u8>,
}

/// Sets a text in lines of at most this many pixels, with fonts that a browser has.
pub type Typesetter = Box<dyn Fn(&str, i32) -> Option<Mask>>;

#[derive(Default)]
pub(super) struct Lettering {
    pub typesetter: Option<Typesetter>,
    kept: BTreeMap<(String, i32), Rc<Mask>>,
    /// The letters that have been drawn as question marks.
    lacking: BTreeSet<char>,
}

impl Lettering {
    pub fn set(&mut self, text: &str, width: i32) -> Rc<Mask> {
        let key = (shortened(text), width);
        if let Some(mask) = self.kept.get(&key) {
            return mask.clone();
        }
        if self.kept.len() >= MOST_KEPT {
            self.kept.clear();
        }
        let mask = Rc::new(self.set_anew(&key.0, width));
        self.kept.insert(key, mask.clone());
        mask
    }

    /// A number in figures that fit on one cell, or else a word as any other.
    pub fn set_small(&mut self, text: &str, width: i32) -> Rc<Mask> {
        let figures: Option<Vec<_>> = text.chars().map(|figure| FIGURES.find(figure)).collect();
        let Some(figures) = figures else { return self.set(text, width) };
        let pitch = FIGURE_SIZE.width + 1;
        let size = Size::new(figures.len() as i32 * pitch - 1, FIGURE_SIZE.height);
        Rc::new(Mask::of(size, |Point { x, y }| {
            let bit = FIGURE_SIZE.width * (FIGURE_SIZE.height - y) - 1 - x % pitch;
            x % pitch < FIGURE_SIZE.width
                && FIGURE_ROWS[figures[(x / pitch) as usize]] >> bit & 1 == 1
        }))
    }

    pub fn warning(&self) -> Option<String> {
        let named = String::from_iter(self.lacking.iter().take(MOST_LETTERS_NAMED));
        (!named.is_empty()).then(|| {
            format!(
                "the command's font lacks letters such as {named}, which are drawn as question \
                 marks; the playground's Share draws any script"
            )
        })
    }

    fn set_anew(&mut self, text: &str, width: i32) -> Mask {
        let plain = with_plain_punctuation(text);
        let lacks = |letter: &char| cp437::from_char(*letter).is_none();
        if plain.chars().any(|letter| lacks(&letter)) {
            if let Some(mask) = self.typesetter.as_ref().and_then(|set| set(text, width)) {
                return mask;
            }
            self.lacking.extend(plain.chars().filter(lacks));
        }
        let rows = wrap_words(&plain, (width / GLYPH_SIZE.width).max(1) as usize);
        let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
        let size = Size::new(columns as i32, rows.len() as i32).bounds().to_pixels(GLYPH_SIZE);
        let code = |letter: &char| cp437::from_char(*letter).unwrap_or(b'?');
        let codes: Vec<Vec<u8>> = rows.iter().map(|row| row.iter().map(code).collect()).collect();
        let face = &Face::PC;
        Mask::of(size.size(), |Point { x, y }| {
            let Size { width, height } = GLYPH_SIZE;
            codes[(y / height) as usize].get((x / width) as usize).is_some_and(|&code| {
                let row = face.glyphs[usize::from(code)][(y % height) as usize];
                row >> (width - 1 - x % width) & 1 == 1
            })
        })
    }
}

impl Mask {
    fn of(size: Size, is_inked: impl Fn(Point) -> bool) -> Self {
        let coverage = size.bounds().points().map(|point| u8::MAX * u8::from(is_inked(point)));
        Self { size, coverage: coverage.collect() }
    }
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(MOST_LETTERS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

fn with_plain_punctuation(text: &str) -> String {
    let text = text.replace(['‘', '’'], "'").replace(['“', '”'], "\"").replace('…', "...");
    text.replace(['\u{2010}', '\u{2011}', '–', '—', '−'], "-").replace('×', "x")
}
