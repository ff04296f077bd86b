//! A cursor over one line's words, which knows its place for errors.

use std::ops::{Range, RangeInclusive};

use super::number::read_integer;
use crate::IS_SMALL_BUILD;
use crate::scene::SceneError;

/// A small build only finds that a text is wrong. The page then asks the whole build why.
/// So this is `format!`, for what only goes into an error.
macro_rules! wording {
    ($($parts:tt)*) => {
        if $crate::IS_SMALL_BUILD { String::new() } else { format!($($parts)*) }
    };
}
pub(crate) use wording;

/// A longer word is cut short in a message.
const QUOTED_LENGTH: usize = 40;
/// More names than this are not listed in a message.
const LISTED_NAMES: usize = 12;
/// In words.
const LONGEST_ENDING: usize = 7;

#[derive(Clone)]
pub(crate) struct Words<'a> {
    number: u32,
    line: &'a str,
    rest: &'a str,
    /// Where the word that was last read starts, in bytes.
    word_start: usize,
}

impl<'a> Words<'a> {
    pub fn new(number: u32, line: &'a str) -> Self {
        Self { number, line: line.trim_end(), rest: line.trim(), word_start: 0 }
    }

    /// A cursor over some bytes of a line.
    pub fn within(number: u32, line: &'a str, part: Range<usize>) -> Self {
        Self { number, line: &line[..part.end], word_start: part.start, rest: &line[part] }
    }

    pub fn line_number(&self) -> u32 {
        self.number
    }

    /// Reads a piece of text that is no line of a scene, and must be used up.
    pub fn read_all<T>(
        text: &'a str,
        read: impl FnOnce(&mut Self) -> Result<T, SceneError>,
    ) -> Result<T, SceneError> {
        let mut words = Self::new(0, text);
        let value = read(&mut words)?;
        words.finish()?;
        Ok(value)
    }

    /// Nothing is left, or only a comment.
    pub fn is_done(&self) -> bool {
        self.rest.is_empty() || self.rest.starts_with('#')
    }

    pub fn rest(&self) -> &'a str {
        self.rest
    }

    /// Takes this many bytes as one word.
    pub fn take(&mut self, length: usize) -> &'a str {
        self.word_start = self.line.len() - self.rest.len();
        let (word, rest) = self.rest.split_at(length);
        self.rest = rest.trim_start();
        word
    }

    pub fn take_rest(&mut self) -> String {
        tidy(self.take(self.rest.len()))
    }

    /// Takes the line's last word away, to be read apart.
    pub fn split_last(&mut self) -> Self {
        let code = around(self.rest, " #").map_or(self.rest, |(code, _)| code).trim_end();
        let start = code.trim_end_matches(|letter: char| !letter.is_whitespace()).len();
        let last = Self { rest: &self.rest[start..], ..self.clone() };
        self.line = self.line[..self.line.len() - last.rest.len()].trim_end();
        self.rest = self.rest[..start].trim_end();
        last
    }

    /// Takes away an ending such as `in ... seeds`, to be read apart without its first word.
    pub fn split_ending(&mut self, first: &str, last: &str) -> Option<Self> {
        let mut before = self.clone();
        before.split_last().accept(last).then_some(())?;
        for _ in 0..LONGEST_ENDING {
            if before.split_last().accept(first) {
                let mut ending =
                    Self { rest: self.rest[before.rest.len()..].trim_start(), ..*self };
                ending.accept(first);
                *self = before;
                return Some(ending);
            }
        }
        None
    }

    /// The next word, which the line must have.
    pub fn word(&mut self, wanted: &str) -> Result<&'a str, SceneError> {
        match self.take(self.rest.find(char::is_whitespace).unwrap_or(self.rest.len())) {
            "" => Err(self.error(wording!("{wanted} is missing"))),
            word => Ok(word),
        }
    }

    /// Takes the next word if it is this one.
    pub fn accept(&mut self, name: &str) -> bool {
        let mut ahead = self.clone();
        let found = ahead.word("").is_ok_and(|word| spells(word, name));
        if found {
            *self = ahead;
        }
        found
    }

    /// Which of these names the next word is. `what` is a noun such as "setting".
    pub fn one_of(
        &mut self,
        what: &str,
        names: &mut dyn Iterator<Item = &str>,
    ) -> Result<usize, SceneError> {
        let names: Vec<&str> = names.collect();
        let word = self.word(&wording!("the {what}"))?;
        let found = names.iter().position(|name| spells(word, name));
        found.ok_or_else(|| self.unknown(what, word, &names))
    }

    pub fn integer(&mut self, what: &str, range: RangeInclusive<i64>) -> Result<i64, SceneError> {
        let word = self.word(what)?;
        let number = read_integer(word).and_then(|number| i64::try_from(number).ok());
        number.filter(|number| range.contains(number)).ok_or_else(|| {
            let (low, high) = range.into_inner();
            self.wrong(what, &wording!("a whole number from {low} to {high}"), word)
        })
    }

    pub fn finish(&mut self) -> Result<(), SceneError> {
        if self.is_done() {
            return Ok(());
        }
        let word = quote(self.word("")?);
        Err(self.error(wording!("{word} is one word too many")))
    }

    /// An error at the word that was last read.
    pub fn error(&self, cause: String) -> SceneError {
        if IS_SMALL_BUILD {
            return SceneError::on_line(0, "");
        }
        let column = self.line[..self.word_start].chars().count() as u32 + 1;
        SceneError::at(self.number, column, cause)
    }

    pub fn wrong(&self, what: &str, allowed: &str, word: &str) -> SceneError {
        self.error(wording!("{what} must be {allowed}, not {}", quote(word)))
    }

    /// Whether what is left is this name with a letter wrong, or two in a longer one.
    pub fn is_slip_for(&self, name: &str) -> bool {
        (1..=1 + name.len() / 5).contains(&distance(self.rest, name))
    }

    pub fn unknown(&self, what: &str, word: &str, names: &[&str]) -> SceneError {
        if IS_SMALL_BUILD {
            return self.error(String::new());
        }
        let mut cause = wording!("unknown {what} {}", quote(word));
        if word.contains(char::is_control) {
            cause += ", which holds a control character such as a terminal's colour code";
        }
        let near = names.iter().filter(|name| is_near(word, name));
        let nearest = near.min_by_key(|name| distance(word, name));
        if let Some(nearest) = nearest {
            cause += &wording!("; did you mean \"{nearest}\"?");
        }
        if (1 + usize::from(nearest.is_some())..=LISTED_NAMES).contains(&names.len()) {
            let stop = if nearest.is_some() { "" } else { "." };
            cause += &wording!("{stop} There are: {}", names.join(", "));
        }
        self.error(cause)
    }
}

/// As `str::split_once`, for a short mark. That one's searcher would cost every embed 2 KB.
/// So would `contains` with a bare `char`, which is why the parser puts those in an array.
pub(crate) fn around<'a>(text: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
    text.char_indices().find_map(|(at, _)| Some((&text[..at], text[at..].strip_prefix(mark)?)))
}

/// Whether a word is this name, whatever its case and however it joins its parts.
pub fn spells(word: &str, name: &str) -> bool {
    word == name || letters(word).eq(letters(name))
}

fn distance(word: &str, name: &str) -> usize {
    let [word, name] =
        [word, name].map(|text| letters(text).take(QUOTED_LENGTH).collect::<String>());
    strsim::osa_distance(&word, &name)
}

/// Whether a word is a few slips from a name, or a part of it.
fn is_near(word: &str, name: &str) -> bool {
    let [typed, known] = [word, name].map(|text| letters(text).count());
    let distance = distance(word, name);
    3 * distance <= typed.max(known) + 1 || (typed > 3 && typed + distance == known)
}

fn letters(word: &str) -> impl Iterator<Item = char> {
    let joins = |character: &char| *character == '_' || is_dash(*character);
    word.chars()
        .filter(move |character| !joins(character))
        .map(|letter| letter.to_ascii_lowercase())
}

/// The hyphen, and what word processors turn it into.
pub(super) fn is_dash(character: char) -> bool {
    matches!(character, '-' | '\u{2010}'..='\u{2014}' | '\u{2212}')
}

/// A caption or a title on one line, with single spaces and no control characters.
pub fn tidy(text: &str) -> String {
    let words: Vec<&str> = text
        .split(|c: char| c.is_whitespace() || c.is_control())
        .filter(|word| !word.is_empty())
        .collect();
    words.join(" ")
}

/// Text that a terminal shows and does not obey.
pub fn printable(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if c.is_control() || reorders(c) { '\u{fffd}' } else { c }).collect()
}

pub(crate) fn quote(word: &str) -> String {
    if IS_SMALL_BUILD {
        return String::new();
    }
    match word.char_indices().nth(QUOTED_LENGTH) {
        Some((end, _)) => format!("\"{}…\"", printable(&word[..end])),
        None => format!("\"{}\"", printable(word)),
    }
}
