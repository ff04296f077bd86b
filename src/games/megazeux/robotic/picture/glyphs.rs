//! The 3840 glyphs, and the commands that redraw them. Cells use the first 256.

use crate::games::megazeux::robotic::prefixes::clamped;
use crate::games::megazeux::robotic::prelude::*;
use crate::games::megazeux::robotic::strings;
use crate::screen::{GLYPH_SIZE, Glyph as Rows};

pub const GLYPHS: usize = 3840;
const HEIGHT: usize = GLYPH_SIZE.height as usize;
const BLANK: Rows = [0; HEIGHT];
/// The counter `pixel` sees the first 256 as a sheet of this many across and down.
const SHEET: Size = Size::new(32, 8);

impl MegaZeux {
    pub(in crate::games::megazeux::robotic) fn glyph_rows(&self, glyph: usize) -> Rows {
        match glyph.checked_sub(self.face.glyphs.len()) {
            None => self.face.glyphs[glyph],
            Some(place) => self.robotic.display.more_glyphs.get(place).copied().unwrap_or(BLANK),
        }
    }

    pub(in crate::games::megazeux) fn glyph_rows_mut(&mut self, glyph: usize) -> &mut Rows {
        let Some(place) = glyph.checked_sub(self.face.glyphs.len()) else {
            return &mut Arc::make_mut(&mut self.face).glyphs[glyph];
        };
        let more = Arc::make_mut(&mut self.robotic.display.more_glyphs);
        more.resize(more.len().max(place + 1), BLANK);
        &mut more[place]
    }

    pub(in crate::games::megazeux::robotic) fn is_blank(&self, glyph: usize) -> bool {
        self.glyph_rows(glyph) == BLANK
    }
}

/// Before it is brought below 3840.
fn cut(number: i32, version: Version) -> usize {
    if version < V290 { (number as u8).into() } else { (number as u16).into() }
}

/// The glyph and the row that the counters `char` and `byte` name.
pub fn pointed_row(world: &MegaZeux) -> (usize, usize) {
    let (cell, version) = (world.robotic.counters.point("char", "byte"), world.settings.version);
    let row = usize::from(cell.y as u8);
    let beyond = if (V280..=V291).contains(&version) { row / HEIGHT } else { 0 };
    ((cut(cell.x, version) + beyond) % GLYPHS, row % HEIGHT)
}

/// The glyph, the row and the bit that the counters `char_x` and `char_y` name.
pub fn pointed_pixel(world: &MegaZeux) -> (usize, usize, Bits) {
    let sheet = SHEET.bounds().to_pixels(GLYPH_SIZE).size();
    let Point { x, y } = clamped(world.robotic.counters.point("char_x", "char_y"), sheet);
    let glyph = y / GLYPH_SIZE.height * SHEET.width + x / GLYPH_SIZE.width;
    let bit = 7 - (x % GLYPH_SIZE.width) as u8;
    (glyph as usize, y as usize % HEIGHT, Bits::new(bit..=bit))
}

/// `char edit`, `copy char`, `scroll char` and `flip char`.
pub fn edit(game: &mut Tick, line: &Line) {
    let named =
        |game: &Tick, place| cut(game.argument(line, place), game.settings.version) % GLYPHS;
    let mut glyph = named(game, 0);
    let old = game.glyph_rows(glyph);
    let is_turned = matches!(line.op(), Op::SCROLL_CHAR | Op::FLIP_CHAR);
    let direction = if is_turned { game.direction(line, 1) } else { None };
    let row = |row: usize| match (line.op(), direction) {
        (Op::CHAR_EDIT, _) => game.argument(line, 1 + row) as u8,
        (Op::FLIP_CHAR, Some(side)) if side.is_vertical() => old[HEIGHT - 1 - row],
        (Op::FLIP_CHAR, Some(_)) => old[row].reverse_bits(),
        (_, Some(Direction::North)) => old[(row + 1) % HEIGHT],
        (_, Some(Direction::South)) => old[(row + HEIGHT - 1) % HEIGHT],
        (_, Some(Direction::East)) => old[row].rotate_right(1),
        (_, Some(Direction::West)) => old[row].rotate_left(1),
        (_, None) => old[row],
    };
    let new = std::array::from_fn(row);
    if line.op() == Op::COPY_CHAR {
        glyph = named(game, 1);
    }
    *game.glyph_rows_mut(glyph) = new;
}

/// From a string, perhaps after the first glyph's number. Any other name is a file's.
pub fn load(game: &mut Tick, line: &Line) {
    let mut text = Text::new();
    let (digits, radix, rest) = match game.text(&line[0], &mut text) {
        [b'+', rest @ ..] => (2, 16, rest),
        [b'@', rest @ ..] => (4, 10, rest),
        rest => (0, 10, rest),
    };
    let digits = text::cut(rest, digits);
    let (first, unread) = text::number_in(digits, radix);
    let name = &rest[digits.len() - unread.len()..];
    if game.settings.version < V290 || !strings::is_name(name) {
        return;
    }
    let room = GLYPHS.saturating_sub(first as usize) * HEIGHT;
    let bytes = text::cut(strings::read(game, name).unwrap_or_default(), room).to_vec();
    game.spend_on(bytes.len());
    for (glyph, rows) in (first as usize..GLYPHS).zip(bytes.chunks(HEIGHT)) {
        game.glyph_rows_mut(glyph)[..rows.len()].copy_from_slice(rows);
    }
}
