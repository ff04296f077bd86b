//! What a game's language of scripts adds to scene text: its blocks, and the names that they store.

use super::bytes::{END, QUOTES, read_block, read_text};
use super::declarations::read_new_name;
use super::words::{Words, spells};
use crate::catalogue::{Catalogue, Key, Name};
use crate::scene::{Claim, SceneError};
use crate::screen::cp437;

impl Catalogue {
    /// Makes it that of a scene with scripts, if the game has a language.
    pub fn admit_scripts(&mut self) {
        if let Some(language) = self.written.language {
            (self.keys, self.written.has_scripts) = (language.keys, true);
        }
    }

    /// The keys that a page listens for.
    pub fn offered_keys(&self) -> Vec<&Key> {
        let language = self.written.language.filter(|_| self.written.has_scripts);
        let own = language.map_or(self.keys.len(), |language| language.games_keys);
        let is_offered = |(place, key): &(usize, &Key)| {
            *place < own || (self.written.keys.contains(&key.name) && !key.codes.is_empty())
        };
        self.keys.iter().enumerate().filter(is_offered).map(|(_, key)| key).collect()
    }

    /// Scripts store under this name, so a claim means that, and not the player's counter.
    pub fn note_stored(&mut self, name: &[u8]) {
        let is_same = |counter: &Name| counter.as_bytes().eq_ignore_ascii_case(name);
        let counter = self.counters.iter().map(|counter| counter.name).find(is_same);
        let is_built_in = self.written.language.is_some_and(|it| (it.is_built_in)(name));
        self.written
            .shadowed
            .extend(counter.filter(|it| !is_built_in && !self.written.shadowed.contains(it)));
    }

    /// Whether such a block holds a script, in which a bare `end` is a command.
    pub(super) fn is_script(&self, keyword: &str) -> bool {
        self.written.language.is_some_and(|language| spells(keyword, language.keyword))
    }
}

pub(super) fn is_ending(line: &str, keyword: &str) -> bool {
    let mut words = Words::new(0, line);
    words.accept(END) && words.accept(keyword) && words.is_done()
}

pub(super) fn find_scripts(catalogue: &mut Catalogue, source: &[&str]) {
    let Some(language) = catalogue.written.language else { return };
    if source.iter().any(|line| Words::new(0, line).accept(language.keyword)) {
        catalogue.admit_scripts();
    }
}

/// Checks the lines of a script, of which the first has this number.
pub(super) fn check(
    catalogue: &mut Catalogue,
    first_line: u32,
    lines: &[&str],
) -> Result<(), SceneError> {
    let Some(language) = catalogue.written.language else { return Ok(()) };
    let body = read_block(first_line, lines)?;
    (language.read)(catalogue, &body).map_err(|mistake| {
        let index = mistake.line as usize - 1;
        let (typed, read) = (lines.get(index).copied(), body.split(|&it| it == b'\r').nth(index));
        let column = column_of(typed.unwrap_or_default(), read.unwrap_or_default(), mistake.column);
        SceneError::at(first_line + index as u32, column, mistake.into_cause())
    })
}

/// Where a byte of a line was typed. Indentation and escapes move it to the right.
fn column_of(typed: &str, read: &[u8], column: u32) -> u32 {
    let indent = read.iter().take_while(|&&byte| byte == b' ').count();
    let mut rest = typed.trim_start();
    for _ in indent + 1..column as usize {
        let length = match rest.as_bytes() {
            [b'\\', b'\\', ..] => 2,
            [b'\\', b'x', digits @ ..]
                if digits.len() > 1 && digits[..2].iter().all(u8::is_ascii_hexdigit) =>
            {
                4
            }
            _ => rest.chars().next().map_or(0, char::len_utf8),
        };
        rest = &rest[length..];
    }
    typed[..typed.len() - rest.len()].chars().count() as u32 + 1
}

/// Takes a `counter` line whose name only scripts can have, which is then read as `store`.
pub(super) fn accept_store(game: &Catalogue, scene: &mut Catalogue, mut words: Words) -> bool {
    if !scene.written.has_scripts || !words.accept("counter") {
        return false;
    }
    let Ok(stored) = read_text(&mut words.clone(), "") else { return false };
    let settings = game.settings.iter().map(|setting| setting.field.name);
    let mut taken = game.counters.iter().map(|counter| counter.name).chain(settings);
    let is_free =
        read_new_name(&mut words, "").is_ok_and(|name| !taken.any(|it| spells(&name, &it)));
    scene.note_stored(&stored);
    !is_free || game.written.language.is_some_and(|language| (language.is_built_in)(&stored))
}

/// What a claim or a watch names, unless it is one of the catalogue's counters.
pub(super) fn read_counter(
    catalogue: &Catalogue,
    words: &mut Words,
) -> Option<Result<Name, SceneError>> {
    let mut names = catalogue.counters.iter().map(|counter| counter.name);
    match names.find(|name| words.clone().accept(name)) {
        _ if !catalogue.written.has_scripts => None,
        None => Some(read_stored_name(words, false)),
        Some(name) => {
            catalogue.written.shadowed.contains(&name).then(|| read_stored_name(words, true))
        }
    }
}

/// A name that scripts may have stored. In quotes, it is none of the catalogue's counters.
fn read_stored_name(words: &mut Words, needs_quotes: bool) -> Result<Name, SceneError> {
    let is_quoted = needs_quotes || words.rest().starts_with(QUOTES);
    let name = cp437::decode(&read_text(words, "the name")?).to_ascii_lowercase();
    let name = if is_quoted { format!("\"{name}\"") } else { name };
    let is_plain = !name.trim_matches(['"']).contains(['"', '\\']);
    Name::copied(&name).filter(|_| is_plain).ok_or_else(|| {
        words.error(format!("a name here has at most {} letters, and no escapes", Name::LONGEST))
    })
}

pub(super) fn read_string_claim(words: &mut Words) -> Result<Claim, SceneError> {
    let name = read_stored_name(words, false)?;
    if !name.trim_start_matches(['"']).starts_with(['$']) {
        return Err(words.error("a string's name starts with $".into()));
    }
    Ok(Claim::String(name, read_text(words, "the string's text")?))
}
