//! From lines to sentences, and a cursor over a sentence's words.

use super::{Mistake, Read};
use crate::catalogue::{Name, Passage};
use crate::limits::rules as limits;
use crate::scene::SceneError;
use crate::text::lexis::{QUOTES, Words, quote, read_new_name, spells};

const COMMA: &str = ",";
const HEX_DIGITS: usize = 6;

/// A word, a comma or a quoted text, which knows its place.
#[derive(Clone)]
pub struct Token<'a>(pub Words<'a>);

#[derive(Clone, Copy, Default)]
pub struct Sentence<'a> {
    tokens: &'a [Token<'a>],
    pub at: usize,
}

/// The words of each of its sentences, without the `end`.
pub struct Definition<'a>(Vec<Vec<Token<'a>>>);

pub fn definitions<'a>(passages: &[Passage<'a>]) -> Read<Vec<Definition<'a>>> {
    let (mut definitions, mut bytes, mut rules) = (Vec::new(), 0, 0);
    for passage in passages {
        let (mut sentences, mut tokens) = (Vec::new(), Vec::new());
        let lines = &passage.lines[..passage.lines.len() - usize::from(passage.has_end)];
        for (number, line) in (passage.first_line..).zip(lines) {
            bytes += line.len() + 1;
            let whole = Token(Words::new(number, line));
            whole.within_limit(bytes - 1, limits::BYTES, "bytes of definitions")?;
            split_line(number, line, &mut tokens)?;
            let is_last = number - passage.first_line + 1 == lines.len() as u32;
            if tokens.last().is_some_and(|last| is_last || !last.is(COMMA)) {
                whole.within_limit(rules, limits::SENTENCES, "rules and other defining lines")?;
                rules += 1;
                sentences.push(std::mem::take(&mut tokens));
            }
        }
        definitions.push(Definition(sentences));
    }
    Ok(definitions)
}

fn split_line<'a>(number: u32, line: &'a str, tokens: &mut Vec<Token<'a>>) -> Read {
    let mut rest = line.trim_start();
    loop {
        // A `#` starts a comment, but for an RGB colour where one can stand.
        let names_color = |token: &Token| token.is("color") || token.is("colour");
        let takes_color =
            tokens.first().is_some_and(|first| first.is("looks") || names_color(first))
                || tokens.last().is_some_and(names_color);
        let ends_word = |&(place, letter): &(usize, char)| match letter {
            '#' => !(takes_color && read_rgb(&rest[place..]).is_some()),
            _ => letter == ',' || letter.is_whitespace(),
        };
        let length = match rest.strip_prefix(QUOTES) {
            Some(opened) => rest.len() - opened.split_once(QUOTES).map_or(0, |(_, on)| on.len()),
            None if rest.starts_with(COMMA) => COMMA.len(),
            None => rest.char_indices().find(ends_word).map_or(rest.len(), |(place, _)| place),
        };
        if length == 0 {
            return Ok(());
        }
        let start = line.len() - rest.len();
        let token = Token(Words::within(number, line, start..start + length));
        token.within_limit(tokens.len(), limits::WORDS, "words in a sentence")?;
        tokens.push(token);
        rest = rest[length..].trim_start();
    }
}

/// The colour that a text starts with, as in `#ff8800`.
pub fn read_rgb(text: &str) -> Option<[u8; 3]> {
    let digits = text.strip_prefix('#')?;
    let length = digits.bytes().take_while(u8::is_ascii_alphanumeric).count();
    let [_, rgb @ ..] = u32::from_str_radix(&digits[..length], 16).ok()?.to_be_bytes();
    (length == HEX_DIGITS).then_some(rgb)
}

impl<'a> Token<'a> {
    pub fn text(&self) -> &'a str {
        self.0.rest()
    }

    pub fn line(&self) -> u32 {
        self.0.line_number()
    }

    pub fn is(&self, word: &str) -> bool {
        spells(self.text(), word)
    }

    pub fn among(&self, words: &[&str]) -> Option<usize> {
        words.iter().position(|word| self.is(word))
    }

    pub fn new_name(&self, what: &str) -> Read<Name> {
        Ok(read_new_name(&mut self.0.clone(), what)?)
    }

    pub fn error<T>(&self, cause: &str) -> Read<T> {
        Err(self.mistake(cause))
    }

    /// In the cause, `_` stands for this word.
    pub fn mistake(&self, cause: &str) -> Mistake {
        self.mistake_of(|| cause.replacen('_', &quote(self.text()), 1))
    }

    pub fn mistake_of(&self, cause: impl FnOnce() -> String) -> Mistake {
        Mistake::new(|| self.0.error(cause()))
    }

    pub fn unknown(&self, what: &str, names: &[&str]) -> Mistake {
        Mistake::new(|| self.0.unknown(what, self.text(), names))
    }

    /// For names that have to be gathered.
    pub fn unknown_among<'n>(&self, what: &str, names: impl FnOnce() -> Vec<&'n str>) -> Mistake {
        Mistake::new(|| self.0.unknown(what, self.text(), &names()))
    }

    /// Refuses one more where there are so many already.
    pub fn within_limit(&self, count: usize, limit: usize, what: &str) -> Read {
        if count < limit {
            return Ok(());
        }
        Err(self.mistake_of(|| format!("this passes the limit of {limit} {what}")))
    }
}

impl Definition<'_> {
    pub fn keyword(&self) -> &Token<'_> {
        &self.0[0][0]
    }

    /// Its first sentence, past the keyword.
    pub fn head(&self) -> Sentence<'_> {
        Sentence { tokens: &self.0[0], at: 1 }
    }

    pub fn body(&self) -> impl Iterator<Item = Sentence<'_>> {
        self.0[1..].iter().map(|tokens| Sentence { tokens, at: 0 })
    }

    pub fn is(&self, keyword: &str) -> bool {
        self.keyword().is(keyword)
    }

    pub fn is_block(&self) -> bool {
        self.is("element") || self.is("change")
    }
}

impl<'a> Sentence<'a> {
    pub fn tokens(&self) -> &'a [Token<'a>] {
        self.tokens
    }

    /// The word that comes after so many others. A comma is none.
    pub fn peek(&self, skipped: usize) -> Option<&'a Token<'a>> {
        self.tokens.get(self.at + skipped).filter(|token| token.text() != COMMA)
    }

    pub fn sees(&self, word: &str) -> bool {
        self.peek(0).is_some_and(|token| token.is(word))
    }

    pub fn is_done(&self) -> bool {
        self.at >= self.tokens.len()
    }

    /// The token that was read last.
    pub fn last(&self) -> &'a Token<'a> {
        &self.tokens[self.at - 1]
    }

    pub fn next(&mut self, what: &str) -> Read<&'a Token<'a>> {
        if self.peek(0).is_none() {
            return Err(Mistake::new(|| self.lack_of(what)));
        }
        self.at += 1;
        Ok(self.last())
    }

    fn lack_of(&self, what: &str) -> SceneError {
        let mut place = self.tokens[self.at.min(self.tokens.len() - 1)].0.clone();
        if self.is_done() {
            place.take_rest();
            place.take(0);
        }
        place.error(format!("{what} is missing"))
    }

    pub fn accept(&mut self, word: &str) -> bool {
        let is_next = self.tokens.get(self.at).is_some_and(|token| token.is(word));
        self.at += usize::from(is_next);
        is_next
    }

    pub fn accept_comma(&mut self) -> bool {
        self.accept(COMMA)
    }

    pub fn accept_among(&mut self, words: &[&str]) -> Option<usize> {
        words.iter().position(|word| self.accept(word))
    }

    /// Which of these words comes next, as one must.
    pub fn one_of(&mut self, words: &[&str]) -> Read<usize> {
        self.accept_among(words).ok_or_else(|| {
            Mistake::new(|| match self.peek(0) {
                Some(token) => token.0.unknown("word", token.text(), words),
                None => self.lack_of(&format!("the word \"{}\"", words.join("\" or \""))),
            })
        })
    }

    pub fn expect(&mut self, word: &str) -> Read {
        self.one_of(&[word]).map(drop)
    }

    /// The sentence must end here, though it might have gone on with these words.
    pub fn finish(&self, sequels: &[&str]) -> Read {
        let Some(token) = self.tokens.get(self.at) else { return Ok(()) };
        Err(Mistake::new(|| match sequels.iter().find(|word| token.0.is_slip_for(word)) {
            Some(word) => token.0.unknown("word", token.text(), &[word]),
            None => token.0.error(format!("{} is one word too many", quote(token.text()))),
        }))
    }

    /// The words from one place to the cursor, which only explanations need.
    pub fn quote_from(&self, start: usize) -> Box<str> {
        let tokens = if cfg!(feature = "lab") { &self.tokens[start..self.at] } else { &[] };
        tokens.iter().map(Token::text).collect::<Vec<_>>().join(" ").into()
    }
}
