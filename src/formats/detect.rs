//! Telling a file's format from its content.

use super::{FileError, Result, archive, megazeux, spelunky, zzt};
use crate::{games, text};

/// The first bytes of a file are enough to tell it. The longest ZZT board needs them all.
pub const TELLING_BYTES: u64 = 512 + 2 + u16::MAX as u64;

/// In the order in which a zip's members are offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Format {
    ZztWorld,
    MegaZeuxWorld,
    SpelunkyLevel,
    ZztBoard,
    MegaZeuxBoard,
    MegaZeuxImage,
    Zip,
}

const OPENED: &str = "Tickscope opens .ZZT, .SAV, .BRD, .MZX, .MZB, .MZM and .lvl files, \
    and a .zip that holds one";

const ONLY_ZZT: &str = "that is another engine, and Tickscope plays ZZT 3.2";

/// What a file is known to be, if it is a game's file at all. Signatures come before guesses.
pub fn recognise(start: &[u8]) -> Option<Result<Format>> {
    let text = start_as_text(start);
    Some(Ok(if megazeux::is_world(start) {
        Format::MegaZeuxWorld
    } else if megazeux::is_board(start) {
        Format::MegaZeuxBoard
    } else if megazeux::is_image(start) {
        Format::MegaZeuxImage
    } else if megazeux::is_saved_game(start) {
        return Some(Err(unsupported("a MegaZeux saved game", "open the world's .MZX instead")));
    } else if archive::SIGNATURES.iter().any(|signature| start.starts_with(signature)) {
        Format::Zip
    } else if zzt::is_world(start) {
        Format::ZztWorld
    } else if text.as_deref().is_some_and(spelunky::is_level) {
        Format::SpelunkyLevel
    } else if zzt::is_super_zzt_world(start) {
        return Some(Err(unsupported("a Super ZZT world", ONLY_ZZT)));
    } else if zzt::is_super_zzt_board(start) {
        return Some(Err(unsupported("a Super ZZT board", ONLY_ZZT)));
    } else if text.is_some() {
        return None;
    } else if zzt::is_board(start) {
        Format::ZztBoard
    } else if zzt::is_unmarked_world(start) {
        Format::ZztWorld
    } else if megazeux::is_headerless_board(start) {
        Format::MegaZeuxBoard
    } else {
        return None;
    }))
}

/// What a name promises. It is tried when the content tells nothing, so that the error is precise.
pub fn promised_by(name: &str) -> Option<Format> {
    Some(match name.rsplit_once('.')?.1.to_ascii_lowercase().as_str() {
        "zzt" | "sav" => Format::ZztWorld,
        "brd" => Format::ZztBoard,
        "lvl" => Format::SpelunkyLevel,
        "mzx" => Format::MegaZeuxWorld,
        "mzb" => Format::MegaZeuxBoard,
        "mzm" => Format::MegaZeuxImage,
        _ => return None,
    })
}

/// What a file is that is no game's, if that can be told.
pub fn foreign(bytes: &[u8]) -> Option<FileError> {
    let start = &bytes[..bytes.len().min(TELLING_BYTES as usize)];
    if start.is_empty() {
        return Some(FileError::new("it is empty"));
    }
    let kind = infer::get(start)?;
    let extension = kind.extension().to_uppercase();
    Some(match kind.matcher_type() {
        infer::MatcherType::Image => unsupported(&format!("a picture ({extension})"), OPENED),
        infer::MatcherType::Audio => unsupported(&format!("a sound ({extension})"), OPENED),
        infer::MatcherType::App => unsupported(&format!("a program ({extension})"), OPENED),
        _ if matches!(kind.extension(), "rar" | "7z" | "gz" | "tar" | "xz" | "bz2" | "zst") => {
            unsupported(&format!("an archive ({extension})"), "unpack it first, or use a .zip")
        }
        _ => unsupported(&format!("another kind of file ({extension})"), OPENED),
    })
}

pub fn unknown(bytes: &[u8]) -> FileError {
    match start_as_text(bytes) {
        None => unsupported("in no format that Tickscope knows", OPENED),
        Some(_) if is_scene("", bytes) => unsupported("a scene already", "run it as it is"),
        Some(_) => unsupported("text, but no Spelunky level", OPENED),
    }
}

/// Whether a file is meant as scene text, be it right or wrong.
pub fn is_scene(name: &str, bytes: &[u8]) -> bool {
    let names_game = |line: &str| {
        let mut words = line.trim_start_matches('\u{feff}').split_whitespace();
        words.next().is_some_and(|word| word.eq_ignore_ascii_case("game"))
            && words.next().is_some_and(|word| games::named(&word.to_lowercase()).is_some())
    };
    let is_named_so = name.to_ascii_lowercase().ends_with(".scene");
    start_as_text(bytes).is_some_and(|text| is_named_so || text.split(['\r', '\n']).any(names_game))
}

/// In any encoding. Nothing, if the file is binary.
pub fn start_as_text(bytes: &[u8]) -> Option<String> {
    let text = text::decode(&bytes[..bytes.len().min(TELLING_BYTES as usize)]);
    let is_binary = |character: char| character.is_ascii_control() && !character.is_whitespace();
    let written = text.trim_end_matches(['\0', '\u{1a}']);
    (!written.is_empty() && !written.contains(is_binary)).then_some(text)
}

pub fn no_game_inside() -> FileError {
    unsupported("a zip with no game's file in it", OPENED)
}

fn unsupported(what: &str, advice: &str) -> FileError {
    FileError(format!("it is {what}; {advice}"))
}
