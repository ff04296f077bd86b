//! `tickscope import`

use std::path::{Path, PathBuf};

use tickscope::formats::{Choice, Contents, GameFile, limits};
use tickscope::games;
use tickscope::geometry::{Rect, Size};
use tickscope::text::printable;

use crate::failure::{Failure, output, warn};
use crate::host::{self, Entry};
use crate::numbers::whole;
use crate::source::read_bytes;

#[derive(clap::Args)]
pub struct Arguments {
    /// A .ZZT, .SAV, .BRD, .MZX, .MZB, .MZM, .lvl or .zip file, or - for standard input
    file: PathBuf,
    /// The board's number, from 0 [default: the one on which play starts]
    #[arg(long, value_name = "N", value_parser = whole::<usize>)]
    board: Option<usize>,
    /// List the boards
    #[arg(long, conflicts_with_all = ["board", "crop", "alone", "plain"])]
    list: bool,
    /// Take only these cells, counted from 0 at the top left
    #[arg(long, value_name = "X,Y,W,H", value_parser = read_crop)]
    crop: Option<Rect>,
    /// Leave out a world's other boards
    #[arg(long)]
    alone: bool,
    /// Leave out a MegaZeux world's character set and palette
    #[arg(long)]
    plain: bool,
    /// Which of a zip's files to take [default: the first world]
    #[arg(long, value_name = "NAME")]
    member: Option<String>,
}

pub fn main(
    Arguments { file, board, list, crop, alone, plain, member }: Arguments,
) -> Result<(), Failure> {
    let (name, Contents { mut files, notices, unopened }) = open(&file)?;
    notices.into_iter().for_each(warn);
    if let Some(member) = &member {
        let place =
            find_member(&files, &unopened, member).map_err(|cause| Failure::of(&name, cause))?;
        files = vec![files.swap_remove(place)];
    }
    if list {
        return output(files.iter().map(listing).collect::<Vec<_>>().join("\n"));
    }

    let file = &files[0];
    if let [_, others @ ..] = &files[..]
        && !others.is_empty()
    {
        warn(format!("this is {}; --member picks another: {}", file.name, names(others)));
    }
    let choice = Choice { board: board.unwrap_or(file.start), crop, alone, plain };
    let imported = file.import(&choice).map_err(|error| Failure::of(&name, error))?;
    file.faults().chain(imported.all_notices()).for_each(warn);
    output(imported.text)
}

fn open(path: &Path) -> Result<(String, Contents), Failure> {
    if let Ok(Entry::File { length }) = host::entry_at(path) {
        limits::check_length(length).map_err(|error| Failure::of(path.display(), error))?;
    }
    let (name, bytes) = read_bytes(path, limits::FILE_BYTES)?;
    let own_name = path.file_name().filter(|_| path.as_os_str() != "-").unwrap_or_default();
    let contents = games::files::open(&own_name.to_string_lossy(), &bytes);
    let contents = contents.map_err(|error| Failure::of(&name, error))?;
    Ok((name, contents))
}

/// By its exact name. Without its folders, or in another case, a name must fit one member only.
fn find_member(files: &[GameFile], unopened: &[String], wanted: &str) -> Result<usize, String> {
    let members: Vec<&str> =
        files.iter().map(|file| &file.name).chain(unopened).map(|name| &**name).collect();
    let is_near = |name: &str| {
        name.eq_ignore_ascii_case(wanted)
            || name.rsplit('/').next().is_some_and(|last| last.eq_ignore_ascii_case(wanted))
    };
    let near: Vec<usize> = (0..members.len()).filter(|&place| is_near(members[place])).collect();
    let place = match (members.iter().position(|name| *name == wanted), &near[..]) {
        (Some(place), _) | (None, &[place]) => place,
        (None, []) => return Err(format!("it holds no \"{wanted}\", only {}", names(files))),
        (None, several) => {
            let several = listed(several.iter().map(|&place| members[place]));
            return Err(format!("\"{wanted}\" could be any of {several}; give the whole name"));
        }
    };
    if place < files.len() {
        Ok(place)
    } else {
        Err(format!("{} cannot be opened", members[place]))
    }
}

fn names(files: &[GameFile]) -> String {
    listed(files.iter().map(|file| file.name.as_str()))
}

fn listed<'a>(all: impl ExactSizeIterator<Item = &'a str>) -> String {
    const MOST: usize = 8;
    let more = all.len().saturating_sub(MOST);
    let names = all.take(MOST).collect::<Vec<_>>().join(", ");
    if more == 0 { names } else { format!("{names} and {more} more") }
}

/// A heading, then each board's number, size and title.
fn listing(file: &GameFile) -> String {
    let GameFile { name, kind, title, start, boards, .. } = file;
    let heading = format!("{name}: {kind} \"{title}\", starts on board {start}");
    let mut lines = vec![heading.trim_start_matches(": ").to_string()];
    for (index, board) in boards.iter().enumerate() {
        let size =
            board.size.map_or("-".into(), |Size { width, height }| format!("{width}x{height}"));
        let fault = board.fault.as_ref().map(|fault| format!(" (cannot be opened: {fault})"));
        lines.push(format!("{index:>3}  {size:>9}  {}{}", board.title, fault.unwrap_or_default()));
    }
    lines.iter().map(|line| printable(line.trim_end()) + "\n").collect()
}

fn read_crop(text: &str) -> Result<Rect, &'static str> {
    let parts = text.split([',', ' ']).filter(|part| !part.is_empty());
    match parts.map(str::parse).collect::<Result<Vec<u16>, _>>().as_deref() {
        Ok(&[x, y, width, height]) => {
            Ok(Rect::new(x.into(), y.into(), width.into(), height.into()))
        }
        _ => Err("it takes four whole numbers, such as 10,5,20,12"),
    }
}
