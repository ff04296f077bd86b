//! The game's text windows, which lie over the board for as long as it takes to read them.

use super::Picture;
use super::status::wrap_words;
use crate::geometry::{Point, Rect, Size};
use crate::ruleset::Window;
use crate::screen::{Character, Face, GLYPH_SIZE, Screen, cp437};

/// In letters. A smaller picture is enlarged up to this, and a longer text takes several pages.
const COMFORTABLE: Size = Size::new(44, 8);
const MARGIN_COLUMNS: i32 = 1;
const TITLE_ROWS: i32 = 1;

const TITLE: u8 = 0x71;
const TEXT: u8 = 0x1e;
const CHOICE: u8 = 0x1b;
const CHOSEN: u8 = 0x5f;

struct Row {
    letters: Vec<char>,
    color: u8,
    is_centred: bool,
}

/// The pixels that a picture should have, to show a window.
pub(super) fn room_for(window: &Window) -> Size {
    let texts = window.lines.iter().map(|line| &line.text).chain([&window.title]);
    let longest = texts.map(|text| text.chars().count() as i32).max().unwrap_or(0).max(1);
    let width = (longest + 2 * MARGIN_COLUMNS).min(COMFORTABLE.width);
    let height = (window.lines.len().max(1) as i32 + TITLE_ROWS).min(COMFORTABLE.height);
    Size::new(width, height).bounds().to_pixels(GLYPH_SIZE).size()
}

/// The picture under each page of a window. The window keeps to the stage, at the picture's top.
pub(super) fn pages(window: &Window, answer: u16, under: &Picture, stage: Size) -> Vec<Picture> {
    let columns = room_for(window).width.min(stage.width) / GLYPH_SIZE.width;
    let text_columns = (columns - 2 * MARGIN_COLUMNS) as usize;
    let title = window.title.chars().take(text_columns).collect();
    let title = Row { letters: title, color: TITLE, is_centred: true };
    let rows = rows_of(window, answer, text_columns);
    let rows_a_page = rows.len().clamp(1, (stage.height / GLYPH_SIZE.height - TITLE_ROWS) as usize);

    let cells = Rect::new(0, 0, columns, rows_a_page as i32 + TITLE_ROWS);
    let area = cells.to_pixels(GLYPH_SIZE);
    let corner = Point::new((stage.width - area.width) / 2, (stage.height - area.height) / 2);
    let mut screen = Screen::default();
    screen.set_view(area);
    let draw = |page: &[Row]| {
        screen.draw_text(&Face::PC, |Point { x, y }| {
            let row = if y == 0 { Some(&title) } else { page.get((y - TITLE_ROWS) as usize) };
            row.map_or(Character { glyph: b' ', color: TEXT }, |row| row.at(x, columns))
        });
        let mut picture = under.clone();
        picture.paste(&screen, corner);
        picture
    };
    rows.chunks(rows_a_page).map(draw).collect()
}

fn rows_of(window: &Window, answer: u16, columns: usize) -> Vec<Row> {
    let mut rows = Vec::new();
    for line in &window.lines {
        let color = line.answer.map_or(TEXT, |own| if own == answer { CHOSEN } else { CHOICE });
        let letters: Vec<char> = line.text.chars().collect();
        let parts =
            if letters.len() <= columns { vec![letters] } else { wrap_words(&line.text, columns) };
        rows.extend(parts.into_iter().map(|letters| Row {
            letters,
            color,
            is_centred: line.centred,
        }));
    }
    rows
}

impl Row {
    fn at(&self, x: i32, columns: i32) -> Character {
        let left = if self.is_centred {
            (columns - self.letters.len() as i32) / 2
        } else {
            MARGIN_COLUMNS
        };
        let letter = usize::try_from(x - left).ok().and_then(|place| self.letters.get(place));
        let glyph = letter.map_or(b' ', |&letter| cp437::from_char(letter).unwrap_or(b'?'));
        Character { glyph, color: self.color }
    }
}
