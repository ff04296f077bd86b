//! ZZT's worlds (.ZZT), saved games (.SAV) and boards (.BRD).

mod board;
mod crop;
pub mod data;
mod export;
mod import;
mod layout;
mod seating;
mod stand_ins;

use std::io::Cursor;

use binrw::BinRead;

use crate::formats::limits::Budget;
use crate::formats::{
    BoardEntry, FileError, Files, Format, GameFile, Result, Scope, Target, Telling,
};
use crate::games::zzt::GAME;
use crate::games::zzt::files::data::{BoardData, Inventory, ShortText, Word};
use crate::limits::BOARDS;
use layout::{HEADER_BYTES, Header, SUPER_ZZT_MARK, WORLD_MARK};

pub static FILES: Files = Files {
    game: &GAME,
    formats: &[
        Format {
            scope: Scope::World,
            endings: &["ZZT", "SAV"],
            tellings: &[Telling::Signature(is_world), Telling::Shape(is_unmarked_world)],
            read: read_world,
        },
        Format {
            scope: Scope::Board,
            endings: &["BRD"],
            tellings: &[Telling::Shape(is_board)],
            read: read_board,
        },
        Format {
            scope: Scope::World,
            endings: &[],
            tellings: &[Telling::Signature(is_super_zzt_world)],
            read: |_, _, _| Err(FileError::unsupported("a Super ZZT world", ONLY_ZZT)),
        },
        Format {
            scope: Scope::Board,
            endings: &[],
            tellings: &[Telling::Signature(is_super_zzt_board)],
            read: |_, _, _| Err(FileError::unsupported("a Super ZZT board", ONLY_ZZT)),
        },
    ],
    targets: &[
        Target {
            game: "zzt",
            extension: "ZZT",
            label: "World",
            advice: "Put it beside ZZT.EXE, pick it with W, and press P.",
            write: export::write_world,
        },
        Target {
            game: "zzt",
            extension: "SAV",
            label: "Saved game",
            advice: "Put it beside ZZT.EXE, and restore it with R.",
            write: export::write_saved_game,
        },
        Target {
            game: "zzt",
            extension: "BRD",
            label: "Board",
            advice: "Import it in ZZT's editor, with T.",
            write: export::write_board,
        },
    ],
};

const ONLY_ZZT: &str = "that is another engine, and Tickscope plays ZZT 3.2";

/// A board file is a world of one board, with nothing else.
#[derive(Default)]
struct World {
    name: Word,
    inventory: Inventory,
    slots: Vec<Slot>,
    /// A board file's exits name the boards of a world that is not there.
    is_lone_board: bool,
}

struct Slot {
    title: ShortText<50>,
    board: Result<BoardData>,
}

fn mark(bytes: &[u8]) -> Option<i16> {
    bytes.first_chunk().copied().map(i16::from_le_bytes)
}

/// A JPEG or an MP3 may start alike, but not with a likely number of boards.
fn has_mark(start: &[u8], wanted: i16) -> bool {
    mark(start) == Some(wanted)
        && start.get(2..).and_then(mark).is_some_and(|last| (0..BOARDS as i16).contains(&last))
}

fn is_world(start: &[u8]) -> bool {
    has_mark(start, WORLD_MARK)
}

fn is_super_zzt_world(start: &[u8]) -> bool {
    has_mark(start, SUPER_ZZT_MARK)
}

/// The oldest worlds have no mark, so they are told by their first board. Mere zeros read as a
/// board too, but as one without a player on it.
fn is_unmarked_world(start: &[u8]) -> bool {
    let first = start.get(HEADER_BYTES..).and_then(board::split);
    mark(start).is_some_and(|last| (0..BOARDS as i16).contains(&last))
        && first.is_some_and(|(content, _)| {
            board::read_any(content).is_ok_and(|board| board.stats[0].0.pos.is_on_board())
        })
}

fn is_board(start: &[u8]) -> bool {
    lone_content(start).is_some_and(|content| board::read_any(content).is_ok())
}

fn is_super_zzt_board(start: &[u8]) -> bool {
    lone_content(start).is_some_and(board::is_super_zzt)
}

/// A board file has no signature but its size. Modems padded files to whole blocks.
fn lone_content(start: &[u8]) -> Option<&[u8]> {
    const BLOCK: usize = 128;
    let size = usize::from(mark(start)? as u16);
    board::split(start)
        .filter(|_| size.abs_diff(start.len()) <= BLOCK + 2)
        .map(|(content, _)| content)
}

fn read_world(name: &str, bytes: &[u8], budget: &mut Budget) -> Result<GameFile> {
    let header =
        read_header(bytes).map_err(|error| FileError(format!("as a ZZT world, {error}")))?;
    let mut world =
        World { name: header.name.into(), inventory: header.inventory(), ..World::default() };
    let mut rest = &bytes[HEADER_BYTES..];
    for _ in 0..=header.last_board {
        // The size alone leads to the next board, so that a corrupt one spoils only itself.
        let (content, following) = board::split(rest).unwrap_or_default();
        let slot = Slot::read(content, budget)?;
        let missing = Err(FileError::new("the file ends before it"));
        world.slots.push(if rest.is_empty() { Slot { board: missing, ..slot } } else { slot });
        rest = following;
    }
    let is_saved_game = header.is_saved_game != 0 && !name.to_ascii_lowercase().ends_with(".zzt");
    let kind = if is_saved_game { "ZZT saved game" } else { "ZZT world" };
    Ok(world.into_file(name, kind, header.current_board.max(0) as usize))
}

fn read_header(bytes: &[u8]) -> Result<Header> {
    let bytes = bytes.get(..HEADER_BYTES).ok_or_else(|| FileError::new("it is cut short"))?;
    let fields = match mark(bytes) {
        Some(WORLD_MARK) => &bytes[size_of_val(&WORLD_MARK)..],
        Some(0..) => bytes,
        _ => return Err(FileError::new("it lacks the header that one starts with")),
    };
    let header = Header::read(&mut Cursor::new(fields))?;
    let count = i32::from(header.last_board) + 1;
    if !(1..=BOARDS as i32).contains(&count) {
        return Err(FileError(format!("it claims {count} boards, and 1 to {BOARDS} are possible")));
    }
    Ok(header)
}

fn read_board(name: &str, bytes: &[u8], budget: &mut Budget) -> Result<GameFile> {
    let slot = Slot::read(board::split(bytes).unwrap_or_default().0, budget)?;
    slot.board.as_ref().map_err(|error| FileError(format!("as a ZZT board, {error}")))?;
    let world = World { slots: vec![slot], is_lone_board: true, ..World::default() };
    Ok(world.into_file(name, "ZZT board", 0))
}

impl Slot {
    fn read(content: &[u8], budget: &mut Budget) -> Result<Self> {
        let board = board::read(content);
        let tiles = board.as_ref().map_or(0, |board| size_of_val(&board.tiles[..]));
        budget.spend((content.len() + tiles) as u64)?;
        Ok(Self { title: board::title(content), board })
    }
}

impl World {
    fn into_file(self, name: &str, kind: &str, start: usize) -> GameFile {
        let entry = |Slot { title, board }: &Slot| {
            BoardEntry::new(title.to_string(), board.as_ref().map(|board| board.size))
        };
        GameFile {
            name: name.into(),
            kind: kind.into(),
            game: &GAME,
            title: self.name.to_string(),
            start,
            boards: self.slots.iter().map(entry).collect(),
            joins_boards: self.slots.len() > 1,
            has_face: false,
            source: Box::new(self),
        }
    }
}
