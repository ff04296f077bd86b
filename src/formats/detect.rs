//! Telling a file's format from its content.

use super::limits::Budget;
use super::notices::listed;
use super::{FileError, Files, GameFile, Result};
use crate::text;

/// The first bytes of a file are enough to tell it. The longest ZZT board needs them all.
pub const TELLING_BYTES: u64 = 512 + 2 + u16::MAX as u64;

/// A kind of file that a game knows.
pub struct Format {
    pub scope: Scope,
    /// As the game writes them, without the dot. A format that is only ever refused has none.
    pub endings: &'static [&'static str],
    pub tellings: &'static [Telling],
    /// It is given the file's name and its bytes.
    pub read: fn(&str, &[u8], &mut Budget) -> Result<GameFile>,
}

/// How much of a game a file holds. A zip offers the larger first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    World,
    Level,
    Board,
    Image,
}

/// A test that tells a format. Every game's surer ones are tried before any weaker one.
#[derive(Clone, Copy)]
pub enum Telling {
    /// Of the first bytes.
    Signature(fn(&[u8]) -> bool),
    /// Of a text file's start.
    Text(fn(&str) -> bool),
    /// Of a binary file's first bytes, which read as a whole, sound part.
    Shape(fn(&[u8]) -> bool),
    /// Of a whole zip, which is itself the game's file.
    Zip(fn(&[u8]) -> bool),
}

/// How a format was told, the surest first. A zip's members are offered in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Evidence {
    Signature,
    /// From the content's shape, or from the name.
    Guess,
}

/// The music that comes with games, by where its signature lies.
const MODULE_SIGNATURES: [(usize, &[u8]); 10] = [
    (0, b"Extended Module: "),
    (0, b"IMPM"),
    (0, b"GDM\xfe"),
    (44, b"SCRM"),
    (1080, b"M.K."),
    (1080, b"M!K!"),
    (1080, b"FLT4"),
    (1080, b"4CHN"),
    (1080, b"6CHN"),
    (1080, b"8CHN"),
];

/// Opens the files of these games.
pub struct Reader {
    pub games: &'static [&'static Files],
}

impl Reader {
    fn formats(&self) -> impl Iterator<Item = &'static Format> {
        self.games.iter().flat_map(|files| files.formats)
    }

    fn told(&self, tells: impl Fn(Telling) -> bool) -> Option<&'static Format> {
        self.formats().find(|format| format.tellings.iter().copied().any(&tells))
    }

    /// What a file that is no zip is known to be, if it is a game's file at all.
    pub(super) fn recognise(
        &self,
        name: &str,
        start: &[u8],
    ) -> Option<(Evidence, &'static Format)> {
        use Telling::{Shape, Signature, Text};
        if let Some(format) = self.told(|telling| matches!(telling, Signature(test) if test(start)))
        {
            return Some((Evidence::Signature, format));
        }
        let guessed = match start_as_text(start) {
            Some(text) => self.told(|telling| matches!(telling, Text(test) if test(&text))),
            None => self.told(|telling| matches!(telling, Shape(test) if test(start))),
        }?;
        // Some signatures are so short that a game's file can start with one by chance.
        let is_named = self.promised_by(name).is_some_and(|format| std::ptr::eq(format, guessed));
        (is_named || self.foreign(start).is_none()).then_some((Evidence::Guess, guessed))
    }

    pub(super) fn recognise_zip(&self, bytes: &[u8]) -> Option<&'static Format> {
        self.told(|telling| matches!(telling, Telling::Zip(test) if test(bytes)))
    }

    /// What a name promises. It is tried when the content tells nothing, for a precise error.
    pub(super) fn promised_by(&self, name: &str) -> Option<&'static Format> {
        let ending = name.rsplit_once('.')?.1;
        let is_named = |known: &&str| known.eq_ignore_ascii_case(ending);
        self.formats().find(|format| format.endings.iter().any(is_named))
    }

    /// What a file is that is no game's, if that can be told.
    pub(super) fn foreign(&self, start: &[u8]) -> Option<FileError> {
        if start.is_empty() {
            return Some(FileError::new("it is empty"));
        }
        let is_signed = |&(place, signature): &(usize, &[u8])| {
            start.get(place..).is_some_and(|rest| rest.starts_with(signature))
        };
        if MODULE_SIGNATURES.iter().any(is_signed) {
            return Some(self.not_opened("a music module"));
        }
        let kind = infer::get(start)?;
        let extension = kind.extension().to_uppercase();
        Some(match kind.matcher_type() {
            infer::MatcherType::Image => self.not_opened(&format!("a picture ({extension})")),
            infer::MatcherType::Audio => self.not_opened(&format!("a sound ({extension})")),
            infer::MatcherType::App => self.not_opened(&format!("a program ({extension})")),
            _ if matches!(kind.extension(), "rar" | "7z" | "gz" | "tar" | "xz" | "bz2" | "zst") => {
                let archive = format!("an archive ({extension})");
                FileError::unsupported(&archive, "unpack it first, or use a .zip")
            }
            _ => self.not_opened(&format!("another kind of file ({extension})")),
        })
    }

    pub(super) fn unknown(&self, bytes: &[u8]) -> FileError {
        match start_as_text(bytes) {
            None => self.not_opened("in no format that Tickscope knows"),
            Some(_) if self.is_scene("", bytes) => {
                FileError::unsupported("a scene already", "run it as it is")
            }
            Some(_) => self.not_opened("text, but no game's level"),
        }
    }

    /// Whether a file is meant as scene text, be it right or wrong.
    pub fn is_scene(&self, name: &str, bytes: &[u8]) -> bool {
        let is_game =
            |word: &str| self.games.iter().any(|files| files.game.name.eq_ignore_ascii_case(word));
        let names_game = |line: &str| {
            let mut words = line.trim_start_matches('\u{feff}').split_whitespace();
            words.next().is_some_and(|word| word.eq_ignore_ascii_case("game"))
                && words.next().is_some_and(is_game)
        };
        let is_named_so = name.to_ascii_lowercase().ends_with(".scene");
        start_as_text(bytes)
            .is_some_and(|text| is_named_so || text.split(['\r', '\n']).any(names_game))
    }

    pub(super) fn not_opened(&self, what: &str) -> FileError {
        let endings = self.formats().flat_map(|format| format.endings);
        let endings = listed(&endings.map(|ending| format!(".{ending}")).collect::<Vec<_>>());
        let advice = format!("Tickscope opens {endings} files, and a .zip that holds one");
        FileError::unsupported(what, &advice)
    }
}

pub fn start_of(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.len().min(TELLING_BYTES as usize)]
}

/// In any encoding. Nothing, if the file is binary.
fn start_as_text(bytes: &[u8]) -> Option<String> {
    // Control characters are the same in every code page, and guessing one takes time.
    let (text, ..) = encoding_rs::UTF_8.decode(start_of(bytes));
    let is_binary = |character: char| character.is_ascii_control() && !character.is_whitespace();
    let written = text.trim_end_matches(['\0', '\u{1a}']);
    (!written.is_empty() && !written.contains(is_binary)).then(|| text::decode(start_of(bytes)))
}

impl FileError {
    pub(crate) fn unsupported(what: &str, advice: &str) -> Self {
        Self(format!("it is {what}; {advice}"))
    }
}
