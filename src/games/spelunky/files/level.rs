//! The text of a .lvl file.

use super::ROOM;
use super::letters::{ENTRANCE, EXIT, MEGAMOUTH, SIGN, WATER};
use crate::formats::notices::counted;
use crate::formats::{FileError, Result};
use crate::games::spelunky::catalogue::MUSICS;
use crate::geometry::{Point, Rect};
use crate::text;

pub const COLUMNS: usize = 40;
pub const ROWS: usize = 32;
/// What the editor writes for an empty cell.
pub const NOTHING: char = '0';
pub const MOST_OF_A_SUPPLY: i32 = 99;
pub const NO_AUTHOR: &str = "ANONYMOUS";

const NO_NEXT_LEVEL: &str = "NONE";
/// The author, the music, life, bombs and ropes.
const NEEDED_AFTER_ROWS: usize = 5;
/// Far more than the rows and a label for every cell.
const MOST_BYTES: usize = 1 << 20;

pub struct Level {
    pub rows: [[char; COLUMNS]; ROWS],
    pub author: String,
    /// Its place among [`MUSICS`].
    pub music: usize,
    pub life: i32,
    pub bombs: i32,
    pub ropes: i32,
    pub next_level: Option<String>,
    /// The labels of doors and the words of signs.
    pub texts: Vec<(Point, String)>,
    /// How many letters stand beyond the last column, where the game does not look.
    pub beyond_the_edge: usize,
}

/// A line, after its number in the file.
type Line<'a> = (usize, &'a str);

impl Default for Level {
    fn default() -> Self {
        Self {
            rows: [[NOTHING; COLUMNS]; ROWS],
            author: NO_AUTHOR.into(),
            music: 0,
            life: 4,
            bombs: 4,
            ropes: 4,
            next_level: None,
            texts: Vec::new(),
            beyond_the_edge: 0,
        }
    }
}

/// A level has no signature, but other text has neither such rows nor such a tail.
pub fn is_level(text: &str) -> bool {
    let text = cleaned(text);
    let lines: Vec<Line> = (1..).zip(text.lines()).take(4 * ROWS).collect();
    let is_row = |(_, line): &&Line| is_full_row(line) && line.contains([NOTHING, '1']);
    let is_dense = |(_, line): &&Line| !line.trim().contains(' ');
    lines.iter().filter(is_row).filter(is_dense).count() >= ROWS / 2 || tail_starts_at(&lines, ROWS)
}

impl Level {
    pub fn read(bytes: &[u8]) -> Result<Self> {
        if bytes.len() > MOST_BYTES {
            return Err(FileError::new("it is longer than the limit of 1 MiB"));
        }
        let text = cleaned(&text::decode(bytes));
        let lines = without_added_blanks((1..).zip(text.lines()).collect());
        let (rows, tail) = split(&lines)?;

        let mut level = Self::default();
        for (cells, (_, row)) in level.rows.iter_mut().zip(rows) {
            // A space is an empty cell, unless the row is whole without it.
            let mut letters = if is_full_row(row) { row.trim() } else { row.trim_end() }.chars();
            for (cell, letter) in cells.iter_mut().zip(&mut letters) {
                *cell = if letter.is_whitespace() { NOTHING } else { letter };
            }
            level.beyond_the_edge += letters.filter(|&letter| letter != NOTHING).count();
        }
        level.read_tail(tail)?;
        Ok(level)
    }

    fn read_tail(&mut self, tail: &[Line]) -> Result<()> {
        let [(_, author), (_, music), life, bombs, ropes, rest @ ..] = tail else {
            let cause = "it is cut short: after the rows come the author, the music, and the \
                life, bombs and ropes";
            return Err(FileError::new(cause));
        };
        self.author = text::tidy(author);
        self.music =
            MUSICS.iter().position(|it| it.eq_ignore_ascii_case(music.trim())).unwrap_or(0);
        let supply = |&(number, line): &Line, what: &str, least: i32| match whole(line) {
            Some(count) => Ok(count.clamp(least, MOST_OF_A_SUPPLY)),
            None => Err(FileError(format!("line {number} must be a number, the starting {what}"))),
        };
        self.life = supply(life, "life", 1)?;
        self.bombs = supply(bombs, "bombs", 0)?;
        self.ropes = supply(ropes, "ropes", 0)?;

        let mut rest = rest.iter().map(|(_, line)| text::tidy(line));
        let is_name = |name: &String| !name.is_empty() && !name.eq_ignore_ascii_case(NO_NEXT_LEVEL);
        self.next_level = rest.next().filter(is_name);
        for cells in self.cells_with_text() {
            let count = rest.next().and_then(|count| whole(&count)).unwrap_or(0).max(0) as usize;
            // Empty ones at the end of a file are easily lost.
            let texts = rest.by_ref().chain(std::iter::repeat(String::new()));
            let texts: Vec<String> = texts.take(count.min(COLUMNS * ROWS)).collect();
            // The last stands for any further ones.
            let texts = texts.iter().chain(texts.last().into_iter().cycle());
            let given = cells.into_iter().zip(texts.cloned());
            self.texts.extend(given.filter(|(_, text)| !text.is_empty()));
        }
        Ok(())
    }

    /// As the editor writes it.
    pub fn to_text(&self) -> String {
        let mut lines: Vec<String> = self.rows.iter().map(String::from_iter).collect();
        lines.extend([self.author.clone(), MUSICS[self.music].to_ascii_uppercase()]);
        lines.extend([self.life, self.bombs, self.ropes].map(|count| count.to_string()));
        lines.push(self.next_level.as_deref().unwrap_or(NO_NEXT_LEVEL).into());
        for cells in self.cells_with_text() {
            lines.push(cells.len().to_string());
            lines.extend(cells.into_iter().map(|cell| self.text_at(cell).into()));
        }
        lines.join("\r\n") + "\r\n"
    }

    pub fn at(&self, cell: Point) -> char {
        self.rows[cell.y as usize][cell.x as usize]
    }

    pub fn at_mut(&mut self, cell: Point) -> &mut char {
        &mut self.rows[cell.y as usize][cell.x as usize]
    }

    /// What a cell is if its own letter makes nothing.
    pub fn ground_at(&self, cell: Point) -> char {
        // A Megamouth brings 4 by 2 cells of water, with its letter at their top left.
        let reach = Rect::new(cell.x - 3, cell.y - 1, 4, 2).intersection(ROOM.bounds());
        if reach.points().any(|near| self.at(near) == MEGAMOUTH) { WATER } else { NOTHING }
    }

    pub fn text_at(&self, cell: Point) -> &str {
        self.texts.iter().rfind(|(at, _)| *at == cell).map_or("", |(_, text)| text)
    }

    /// The entrances and exits, in reading order.
    pub fn doors(&self) -> impl Iterator<Item = Point> {
        ROOM.bounds().points().filter(|&cell| matches!(self.at(cell), ENTRANCE | EXIT))
    }

    /// The doors and the signs, in the order of their texts in the file.
    fn cells_with_text(&self) -> [Vec<Point>; 2] {
        let signs = ROOM.bounds().points().filter(|&cell| self.at(cell) == SIGN);
        [self.doors().collect(), signs.collect()]
    }
}

/// Undoes what editors and web pages do to text.
fn cleaned(text: &str) -> String {
    text::without_invisibles(text).replace('…', "...").replace(['–', '—', '−'], "-")
}

/// An empty line is an empty row to the game, so one is dropped only where there are too many.
fn without_added_blanks(mut lines: Vec<Line>) -> Vec<Line> {
    let is_blank = |(_, line): &Line| line.trim().is_empty();
    let written = (0..lines.len()).filter(|&place| !is_blank(&lines[place]));
    let places: Vec<usize> = written.take(ROWS + NEEDED_AFTER_ROWS).collect();
    if places.len() < ROWS || tail_starts_at(&lines, ROWS) {
        return lines;
    }
    if places.windows(2).all(|pair| pair[1] - pair[0] == 2) {
        return lines.into_iter().skip(places[0]).step_by(2).collect();
    }
    // The author may be blank, and so may the doors' labels.
    let packed: Vec<Line> = places.iter().map(|&place| lines[place]).collect();
    let last = if tail_starts_at(&packed, ROWS) { places.len() } else { ROWS };
    lines.extract_if(..places[last - 1], |line| is_blank(line)).for_each(drop);
    lines
}

fn split<'a, 'b>(lines: &'a [Line<'b>]) -> Result<(&'a [Line<'b>], &'a [Line<'b>])> {
    let wrong_count = |count: usize| {
        let found = counted(count, "line", "lines");
        FileError(format!("it has {found} where a level has its {ROWS} rows"))
    };
    if !tail_starts_at(lines, ROWS)
        && let Some(count) = (0..lines.len()).find(|&place| tail_starts_at(lines, place))
    {
        return Err(wrong_count(count));
    }
    lines.split_at_checked(ROWS).ok_or_else(|| wrong_count(lines.len()))
}

/// Whether the author, the music and the three supplies stand from this line on.
fn tail_starts_at(lines: &[Line], place: usize) -> bool {
    let is_number = |line: &str| !is_full_row(line) && whole(line).is_some();
    match lines.get(place..place + NEEDED_AFTER_ROWS) {
        Some([_author, (_, music), supplies @ ..]) => {
            !is_number(music) && supplies.iter().all(|(_, line)| is_number(line))
        }
        _ => false,
    }
}

fn is_full_row(line: &str) -> bool {
    line.trim().chars().count() == COLUMNS
}

/// The game's numbers are reals, so `4.0` is one too.
fn whole(line: &str) -> Option<i32> {
    let number: f64 = line.trim().parse().ok()?;
    number.is_finite().then_some(number as i32)
}
