//! From bytes to the games' files that they hold.

use std::cmp::Reverse;

use super::archive::{self, Archive, Member};
use super::detect::{self, Evidence, Format, Reader, Scope};
use super::limits::{self, Budget};
use super::{Contents, FileError, GameFile, Result};

/// Which of a zip's members comes first.
type Rank = (Evidence, Scope);

impl Reader {
    /// Reads a game's file, or a zip of them. The name may be empty: it is used for titles and
    /// messages, and for the format only where the content does not tell.
    pub fn open(&self, name: &str, bytes: &[u8]) -> Result<Contents> {
        limits::check_length(bytes.len() as u64)?;
        let budget = &mut Budget::default();
        let start = detect::start_of(bytes);
        let recognised = if is_zip(start) { None } else { self.recognise(name, start) };
        let format = match recognised {
            Some((_, format)) => format,
            None if is_zip(start) || is_self_extracting(bytes) => match self.recognise_zip(bytes) {
                Some(format) => format,
                None => return self.open_zip(bytes, budget),
            },
            None => match self.foreign(start) {
                Some(error) => return Err(error),
                None => self.promised_by(name).ok_or_else(|| self.unknown(bytes))?,
            },
        };
        let files = vec![read(format, name, bytes, budget)?];
        Ok(Contents { files, notices: Vec::new(), unopened: Vec::new() })
    }

    fn open_zip(&self, bytes: &[u8], budget: &mut Budget) -> Result<Contents> {
        let mut archive = Archive::new(bytes)?;
        let (mut files, mut faults, mut unopened) = (Vec::new(), Vec::new(), Vec::new());
        for member in archive.members.clone().iter().filter(|member| !is_mac_metadata(&member.name))
        {
            match self.read_member(&mut archive, member, budget) {
                Ok(file) => files.extend(file),
                Err(error) => {
                    faults.push(format!("{} in the zip: {error}", member.name));
                    unopened.push(member.name.clone());
                }
            }
            budget.check()?;
            if files.len() + faults.len() > limits::GAME_FILES {
                let limit = limits::GAME_FILES;
                return Err(FileError(format!(
                    "it holds more than the limit of {limit} game files"
                )));
            }
        }
        if files.is_empty() {
            let no_game = || self.not_opened("a zip with no game's file in it");
            return Err(faults.into_iter().next().map_or_else(no_game, FileError));
        }
        files.sort_by_key(|(rank, file)| {
            let name = file.name.to_lowercase();
            (*rank, Reverse(file.game.name), name.ends_with(".sav"), name)
        });
        let files = files.into_iter().map(|(_, file)| file).collect();
        Ok(Contents { files, notices: faults, unopened })
    }

    /// Gives nothing for the music, text and programs that come with a game.
    fn read_member(
        &self,
        archive: &mut Archive,
        member: &Member,
        budget: &mut Budget,
    ) -> Result<Option<(Rank, GameFile)>> {
        let promised = self.promised_by(&member.name);
        let start = match archive.read_start(member, detect::TELLING_BYTES, budget) {
            Err(_) if promised.is_none() => return Ok(None),
            start => start?,
        };
        let is_zip = is_zip(&start);
        let promised = promised.map(|format| (Evidence::Guess, format));
        let format = if is_zip { None } else { self.recognise(&member.name, &start).or(promised) };
        if format.is_none() && !is_zip {
            return Ok(None);
        }
        let is_whole = start.len() as u64 == member.length;
        let bytes = if is_whole { start } else { archive.read(member, budget)? };
        let format = format.or_else(|| Some((Evidence::Signature, self.recognise_zip(&bytes)?)));
        let (evidence, format) =
            format.ok_or_else(|| FileError::new("it is a further zip; unpack it first"))?;
        Ok(Some(((evidence, format.scope), read(format, &member.name, &bytes, budget)?)))
    }
}

fn is_zip(start: &[u8]) -> bool {
    archive::SIGNATURES.iter().any(|signature| start.starts_with(signature))
}

/// A DOS program with a zip at its end.
fn is_self_extracting(bytes: &[u8]) -> bool {
    bytes.starts_with(b"MZ") && Archive::new(bytes).is_ok()
}

fn read(format: &Format, name: &str, bytes: &[u8], budget: &mut Budget) -> Result<GameFile> {
    let file = (format.read)(name, bytes, budget);
    budget.check()?;
    let mut file = file?;
    let is_sound = |index: &usize| file.boards.get(*index).is_some_and(|b| b.fault.is_none());
    let start = [file.start].into_iter().chain(0..file.boards.len()).find(is_sound);
    file.start = start.ok_or_else(|| {
        let fault = file.faults().next().unwrap_or_else(|| "it has no board".into());
        FileError(format!("it is a {}, but {fault}", file.kind))
    })?;
    Ok(file)
}

/// macOS adds one of these for each file, with the same ending.
fn is_mac_metadata(name: &str) -> bool {
    name.starts_with("__MACOSX/") || name.starts_with("._") || name.contains("/._")
}

/// A file's name without its folders and its ending.
pub fn stem(name: &str) -> &str {
    let name = name.rsplit(['/', '\\']).next().unwrap_or(name);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}
