//! The games' byte strings as text that survives a wiki: quoted values, and blocks.

use super::words::wording;
use super::words::{Words, quote, spells};
use crate::scene::SceneError;
use crate::screen::cp437;

/// Wikitext gives these a meaning, so the printer never writes them.
pub(super) const WIKI_MARKUP: &str = "=|{}~&<";
pub(super) const END: &str = "end";

const LINE_BREAK: u8 = b'\r';
pub(crate) const QUOTES: [char; 3] = ['"', '“', '”'];

/// A word, or anything between double quotes.
pub(crate) fn read_text(words: &mut Words, what: &str) -> Result<Vec<u8>, SceneError> {
    let text = match words.rest().strip_prefix(QUOTES) {
        None => words.word(what)?,
        Some(opened) => {
            let Some((inside, after)) = opened.split_once(QUOTES) else {
                words.take_rest();
                return Err(words.error(wording!("the closing quote is missing")));
            };
            words.take(words.rest().len() - after.len());
            inside
        }
    };
    let mut bytes = Vec::new();
    match unescape(text, &mut bytes) {
        Ok(true) => bytes.push(b'\\'),
        Ok(false) => {}
        Err((_, cause)) => return Err(words.error(cause)),
    }
    Ok(bytes)
}

pub(super) fn write_text(bytes: &[u8]) -> String {
    let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
    if !bytes.is_empty() && bytes.iter().all(is_plain) {
        return cp437::decode(bytes);
    }
    // Editors turn spaces into tabs and back, so only single ones are left bare.
    let is_fragile = |place: usize| bytes[place] == b'"' || bytes[..=place].ends_with(b"  ");
    format!("\"{}\"", escape(bytes, &is_fragile))
}

/// A block's body from its lines, of which the first has this number.
pub fn read_block(first_line: u32, lines: &[&str]) -> Result<Vec<u8>, SceneError> {
    let written = lines.iter().filter(|line| !line.trim().is_empty());
    let indent_of = |line: &&str| line.chars().take_while(|c| c.is_whitespace()).count();
    let indent = written.map(indent_of).min().unwrap_or(0);

    let mut body = Vec::new();
    for (line, text) in (first_line..).zip(lines) {
        let text = text.trim_end();
        let start = text.char_indices().nth(indent).map_or(text.len(), |(start, _)| start);
        let continues = unescape(&text[start..], &mut body)
            .map_err(|(place, cause)| SceneError::at(line, (indent + place + 1) as u32, cause))?;
        if !continues {
            body.push(LINE_BREAK);
        }
    }
    Ok(body)
}

/// A block's lines, each with its line feed.
pub fn write_block(body: &[u8]) -> String {
    write_block_until(body, &|line| spells(line, END))
}

/// The same, for a block that another line would end.
pub fn write_block_until(body: &[u8], would_end: &dyn Fn(&str) -> bool) -> String {
    let lines = || body.split_inclusive(|&byte| byte == LINE_BREAK);
    let all_indented = lines().all(|line| matches!(line[0], b' ' | LINE_BREAK));
    let mut text = String::new();
    for line in lines() {
        let (line, ending) = match line.strip_suffix(&[LINE_BREAK]) {
            Some(line) => (line, "\n"),
            None => (line, "\\\n"),
        };
        // Such a line would end the block, or the Markdown fence around the scene.
        let shown = cp437::decode(line);
        let guards_start =
            all_indented || would_end(shown.trim()) || shown.trim().starts_with("```");
        let is_fragile = |place: usize| {
            (place == 0 && guards_start) || (place + 1 == line.len() && line[place] == b' ')
        };
        text += &escape(line, &is_fragile);
        text += ending;
    }
    text
}

/// Written lines for their author: without the escapes that only a wiki needs.
pub fn plainly(written: &str) -> String {
    let (mut text, mut rest) = (String::new(), written);
    while let Some((before, escaped)) = rest.split_once(['\\']) {
        text += before;
        let code = escaped.strip_prefix('x').and_then(|code| code.get(..2)).and_then(read_hex_byte);
        let (plain, skipped) = match (code.map(char::from), escaped.as_bytes()) {
            (Some(mark), _) if WIKI_MARKUP.contains([mark]) => (mark.into(), 3),
            // Before these a backslash is itself, and they are a program's own escapes.
            (_, [b'\\', b'"' | b'n' | b'r' | b't' | b'0', ..]) if !text.ends_with(['\\']) => {
                (r"\".into(), 1)
            }
            (_, [b'\\', ..]) => (String::from(r"\\"), 1),
            _ => (r"\".into(), 0),
        };
        text += &plain;
        rest = &escaped[skipped..];
    }
    text + rest
}

fn escape(bytes: &[u8], is_fragile: &dyn Fn(usize) -> bool) -> String {
    let mut text = String::new();
    for (place, &byte) in bytes.iter().enumerate() {
        let character = cp437::to_char(byte);
        if is_fragile(place) || matches!(byte, 0 | u8::MAX) || WIKI_MARKUP.contains([character]) {
            text += &format!("\\x{byte:02x}");
        } else if character == '\\' {
            text += "\\\\";
        } else {
            text.push(character);
        }
    }
    text
}

/// Appends the bytes, and tells whether a lone backslash ended the text.
/// An error comes with the number of characters before it.
fn unescape(text: &str, bytes: &mut Vec<u8>) -> Result<bool, (usize, String)> {
    let mut characters = text.chars();
    while let Some(character) = characters.next() {
        let rest = characters.as_str();
        let code = rest.strip_prefix('x').and_then(|rest| rest.get(..2)).and_then(read_hex_byte);
        let (byte, skipped) = match (character, code) {
            ('\\', _) if rest.is_empty() => return Ok(true),
            ('\\', _) if rest.starts_with('\\') => (Some(b'\\'), 1),
            ('\\', Some(code)) => (Some(code), 3),
            ('‘' | '’', _) => (Some(b'\''), 0),
            ('“' | '”', _) => (Some(b'"'), 0),
            _ if character.is_whitespace() => (Some(b' '), 0),
            _ => (cp437::from_char(character), 0),
        };
        bytes.push(byte.ok_or_else(|| {
            let place = text[..text.len() - rest.len()].chars().count() - 1;
            let shown = quote(&character.to_string());
            (place, wording!("the game's character set has no {shown}; write a code such as \\x02"))
        })?);
        characters = rest[skipped..].chars();
    }
    Ok(false)
}

pub(super) fn read_hex_byte(digits: &str) -> Option<u8> {
    let is_pair = digits.len() == 2 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    u8::from_str_radix(digits, 16).ok().filter(|_| is_pair)
}
