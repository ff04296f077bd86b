//! What a level has and the simulation does not. A scene keeps it in lines that only an export reads.

use super::ROOM;
use super::level::{Level, NO_AUTHOR};
use crate::games::spelunky::terrain::sign::decode;
use crate::geometry::Point;
use crate::scene::{Directive, Edit, Line, Statement, Value};
use crate::screen::cp437;
use crate::text;

/// Stands between the letters of a line, for a cell that keeps none.
const GAP: char = ' ';

/// The `level` line, unless all that it could say is as in a new level.
pub fn heading(level: &Level) -> Option<Directive> {
    let (mut line, new) = (Directive::new("level"), Level::default());
    if level.author != NO_AUTHOR {
        line.fields.set("author", value_of(&level.author));
    }
    if level.music != new.music {
        line.fields.set("music", level.music as u8);
    }

    if let Some(name) = &level.next_level {
        line.fields.set("next", value_of(name));
    }
    (!line.fields.is_empty()).then_some(line)
}

/// The `level-letters` line of a row, unless it keeps none.
pub fn letters(y: i32, row: impl Iterator<Item = Option<char>>) -> Option<Directive> {
    let row: String = row.map(|letter| letter.unwrap_or(GAP)).collect();
    let x = row.chars().position(|letter| letter != GAP)?;
    Some(placed("level-letters", Point::new(x as i32, y), row.trim_matches(GAP)))
}

/// A door's label.
pub fn text_at(cell: Point, text: &str) -> Directive {
    placed("level-text", cell, text)
}

fn placed(keyword: &'static str, Point { x, y }: Point, text: &str) -> Directive {
    Directive::new(keyword).with("x", x).with("y", y).with("text", value_of(text))
}

/// A scene's text is code page 437. What that lacks is kept as the bytes of its UTF-8.
pub fn value_of(text: &str) -> Value {
    let bytes: Option<Vec<u8>> = text.chars().map(cp437::from_char).collect();
    Value::Text(bytes.filter(|bytes| decode(bytes) == text).unwrap_or_else(|| text.into()))
}

/// What one room's lines keep.
#[derive(Default)]
pub struct Kept {
    /// With no rows.
    pub level: Level,
    pub letters: Vec<(Point, char)>,
    pub texts: Vec<(Point, String)>,
}

impl Kept {
    pub fn read(lines: &[Line]) -> Self {
        let mut kept = Self::default();
        for line in lines {
            if let Statement::Edit(Edit::Directive(directive)) = &line.statement {
                kept.add(directive);
            }
        }
        kept
    }

    fn add(&mut self, Directive { keyword, fields, .. }: &Directive) {
        let text = |name| fields.get(name).map(|value| decode(value.text()));
        let [x, y] = ["x", "y"].map(|axis| fields.whole(axis).unwrap_or(0));
        let (words, level) = (text("text").unwrap_or_default(), &mut self.level);
        match *keyword {
            "level" => {
                if let Some(author) = text("author") {
                    level.author = text::tidy(&author);
                }
                level.music = fields.whole("music").map_or(level.music, |it| it as usize);

                level.next_level =
                    text("next").map(|it| text::tidy(&it)).or(level.next_level.take());
            }
            "level-letters" => {
                let cells = (x..ROOM.width).map(|x| Point::new(x, y)).zip(words.chars());
                self.letters.extend(cells.filter(|(_, letter)| !letter.is_whitespace()));
            }
            "level-text" => self.texts.push((Point::new(x, y), text::tidy(&words))),
            _ => {}
        }
    }
}
