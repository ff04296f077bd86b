//! Spelunky Classic's levels (.lvl).

mod export;
mod import;
mod kept;
mod letters;
mod level;
mod start;

use crate::formats::{
    BoardEntry, FileError, Files, Format, GameFile, Result, Scope, Target, Telling,
};
use crate::games::spelunky::GAME;
use crate::geometry::Size;
pub use letters::things_of_rows;
use level::{COLUMNS, Level, ROWS};

pub static FILES: Files = Files {
    game: &GAME,
    formats: &[Format {
        scope: Scope::Level,
        endings: &["lvl"],
        tellings: &[Telling::Text(level::is_level)],
        read: |name, bytes, _| read_level(name, bytes),
    }],
    targets: &[Target {
        game: "spelunky",
        extension: "lvl",
        label: "Level",
        advice: "Put it in the game's levels folder, and load it by its name.",
        write: export::write_level,
    }],
};

const ROOM: Size = Size::new(COLUMNS as i32, ROWS as i32);

/// A level is named by its file alone.
struct NamedLevel {
    name: String,
    level: Level,
}

fn read_level(name: &str, bytes: &[u8]) -> Result<GameFile> {
    let level =
        Level::read(bytes).map_err(|error| FileError(format!("as a Spelunky level, {error}")))?;
    let title = crate::formats::stem(name).to_string();
    Ok(GameFile {
        name: name.into(),
        kind: "Spelunky Classic level".into(),
        game: &GAME,
        title: title.clone(),
        start: 0,
        boards: vec![BoardEntry::new(title.clone(), Ok(ROOM))],
        joins_boards: false,
        has_face: false,
        source: Box::new(NamedLevel { name: title, level }),
    })
}
