//! Spelunky Classic's levels (.lvl).

mod export;
mod import;
mod letters;
mod level;

use crate::formats::{
    BoardEntry, FileError, Files, Format, GameFile, Result, Scope, Target, Telling,
};
use crate::games::spelunky::GAME;
use crate::geometry::{Point, Size};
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

impl Level {
    fn at(&self, cell: Point) -> char {
        self.rows[cell.y as usize][cell.x as usize]
    }

    fn at_mut(&mut self, cell: Point) -> &mut char {
        &mut self.rows[cell.y as usize][cell.x as usize]
    }

    /// The entrances and exits, in the order of their labels.
    fn doors(&self) -> impl Iterator<Item = Point> {
        let is_door = |cell: &Point| matches!(self.at(*cell), letters::ENTRANCE | letters::EXIT);
        ROOM.bounds().points().filter(is_door)
    }

    /// Where the player starts in the first level that he plays.
    fn start(&self) -> Point {
        let label = |place| self.door_labels.get(place).or(self.door_labels.last());
        let entrances =
            || self.doors().enumerate().filter(|(_, cell)| self.at(*cell) == letters::ENTRANCE);
        // The room's corner is that of the ring of blocks.
        let distance = |(_, cell): &(usize, Point)| (cell.x + 1).pow(2) + (cell.y + 1).pow(2);
        let unlabelled = entrances().find(|(place, _)| label(*place).is_none_or(String::is_empty));
        let entrance = unlabelled.or_else(|| entrances().min_by_key(distance));
        entrance.map_or(Point::new(0, 0), |(_, cell)| cell)
    }
}
