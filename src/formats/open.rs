//! From bytes to the games' files that they hold.

use super::archive::{Archive, Member};
use super::detect::{self, Format};
use super::limits::{self, Budget};
use super::{Contents, FileError, GameFile, Result, megazeux, spelunky, zzt};

/// Reads a game's file, or a zip of them. The name may be empty: it is used for titles and
/// messages, and for the format only where the content does not tell.
pub fn open(name: &str, bytes: &[u8]) -> Result<Contents> {
    limits::check_length(bytes.len() as u64)?;
    let budget = &mut Budget::default();
    let start = &bytes[..bytes.len().min(detect::TELLING_BYTES as usize)];
    let format = detect::recognise(start)
        .or_else(|| is_self_extracting(bytes).then_some(Ok(Format::Zip)))
        .or_else(|| detect::foreign(bytes).map(Err))
        .or_else(|| detect::promised_by(name).map(Ok))
        .unwrap_or_else(|| Err(detect::unknown(bytes)))?;
    if format == Format::Zip && !megazeux::is_bare_world(bytes) {
        return open_zip(bytes, budget);
    }
    Ok(Contents { files: vec![read(format, name, bytes, budget)?], notices: Vec::new() })
}

/// A DOS program with a zip at its end.
fn is_self_extracting(bytes: &[u8]) -> bool {
    bytes.starts_with(b"MZ") && Archive::new(bytes).is_ok()
}

fn read(format: Format, name: &str, bytes: &[u8], budget: &mut Budget) -> Result<GameFile> {
    let file = match format {
        Format::ZztWorld => zzt::read_world(name, bytes, budget),
        Format::ZztBoard => zzt::read_board(name, bytes, budget),
        Format::SpelunkyLevel => spelunky::read_level(name, bytes),
        Format::MegaZeuxWorld | Format::Zip => megazeux::read_world(name, bytes, budget),
        Format::MegaZeuxBoard => megazeux::read_board(name, bytes, budget),
        Format::MegaZeuxImage => megazeux::read_image(name, bytes, budget),
    };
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

fn open_zip(bytes: &[u8], budget: &mut Budget) -> Result<Contents> {
    let mut archive = Archive::new(bytes)?;
    let (mut files, mut faults) = (Vec::new(), Vec::new());
    for member in archive.members.clone().iter().filter(|member| !is_mac_metadata(&member.name)) {
        match read_member(&mut archive, member, budget) {
            Ok(file) => files.extend(file),
            Err(error) => faults.push(format!("{} in the zip: {error}", member.name)),
        }
        budget.check()?;
        if files.len() + faults.len() > limits::GAME_FILES {
            let limit = limits::GAME_FILES;
            return Err(FileError(format!("it holds more than the limit of {limit} game files")));
        }
    }
    if files.is_empty() {
        return Err(faults.into_iter().next().map_or_else(detect::no_game_inside, FileError));
    }
    let is_saved_game = |file: &GameFile| file.name.to_ascii_lowercase().ends_with(".sav");
    files.sort_by_key(|(format, file)| (*format, is_saved_game(file), file.name.to_lowercase()));
    Ok(Contents { files: files.into_iter().map(|(_, file)| file).collect(), notices: faults })
}

/// Gives nothing for the music, text and programs that come with a game.
fn read_member(
    archive: &mut Archive,
    member: &Member,
    budget: &mut Budget,
) -> Result<Option<(Format, GameFile)>> {
    let promised = detect::promised_by(&member.name);
    let start = match archive.read_start(member, detect::TELLING_BYTES, budget) {
        Err(_) if promised.is_none() => return Ok(None),
        start => start?,
    };
    let Some(format) = detect::recognise(&start).transpose()?.or(promised) else { return Ok(None) };
    let is_whole = start.len() as u64 == member.length;
    let bytes = if is_whole { start } else { archive.read(member, budget)? };
    let format = match format {
        Format::Zip if megazeux::is_bare_world(&bytes) => Format::MegaZeuxWorld,
        Format::Zip => return Err(FileError::new("it is a further zip; unpack it first")),
        format => format,
    };
    Ok(Some((format, read(format, &member.name, &bytes, budget)?)))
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
