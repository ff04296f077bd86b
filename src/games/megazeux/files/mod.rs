//! MegaZeux's worlds (.MZX), boards (.MZB) and images (.MZM).

mod capture;
mod export;
mod header;
mod image;
mod import;
mod kept;
mod legacy;
mod legacy_board;
mod looks;
mod old_programs;
mod pack;
mod programs;
mod properties;
mod read_back;
mod records;
mod repair;
mod stand_ins;
mod zipped;

use crate::formats::limits::{self, Budget};
use crate::formats::{
    BoardEntry, FileError, Files, Format, GameFile, Result, Scope, Target, Telling,
};
use crate::games::megazeux::GAME;
use crate::games::megazeux::board::SCREEN;
use crate::geometry::{Point, Rect, Size};
use crate::scene::Directive;
use crate::screen::cp437;
use header::Version;
use kept::Keepsakes;
use records::{Records, RobotRecord};

pub static FILES: Files = Files {
    game: &GAME,
    formats: &[
        Format {
            scope: Scope::World,
            endings: &["MZX"],
            tellings: &[Telling::Signature(header::is_world), Telling::Zip(zipped::is_bare_world)],
            read: read_world,
        },
        Format {
            scope: Scope::Board,
            endings: &["MZB"],
            tellings: &[
                Telling::Signature(header::is_board),
                Telling::Shape(legacy_board::is_headerless_board),
            ],
            read: read_board,
        },
        Format {
            scope: Scope::Image,
            endings: &["MZM"],
            tellings: &[Telling::Signature(image::is_image)],
            read: read_image,
        },
        Format {
            scope: Scope::World,
            endings: &[],
            tellings: &[Telling::Signature(header::is_saved_game)],
            read: |_, _, _| {
                Err(FileError::unsupported(
                    "a MegaZeux saved game",
                    "open the world's .MZX instead",
                ))
            },
        },
    ],
    targets: &[
        Target {
            game: "megazeux",
            extension: "MZX",
            label: "World",
            advice: "Play it in MegaZeux 2.93, or open it in the editor.",
            write: export::write_world,
        },
        Target {
            game: "megazeux",
            extension: "MZB",
            label: "Board",
            advice: "Import it in the editor of MegaZeux 2.93.",
            write: export::write_board,
        },
    ],
};

/// In an exit, an entrance or a world's setting.
const NO_BOARD: u8 = 255;
const TITLE_BYTES: usize = 25;

/// ID, colour and param.
type Layer = [u8; 3];
/// The top layer, then the one beneath.
type Cell = [Layer; 2];
/// By their names in scenes.
type Settings = Vec<(&'static str, i32)>;

/// A board file or an image is a world of one board, with nothing else.
#[derive(Default)]
struct World {
    title: Vec<u8>,
    /// Without its ending. It is the title of a file that has no other.
    file_name: String,
    /// Selects the rules. Only a world file has one.
    version: Option<Version>,
    first_board: u8,
    settings: Settings,
    /// Those that only a scene with Robotic has.
    scripted_settings: Settings,
    /// Where the player goes, in place of the default.
    after_death: Option<Destination>,
    after_game_over: Option<Destination>,
    /// Runs of the look table, each with the number of its first entry.
    look: Vec<(usize, Vec<u8>)>,
    character_set: Vec<u8>,
    /// Red, green and blue, from 0 to 63.
    palette: Vec<u8>,
    vlayer: Picture,
    global_robot: RobotRecord,
    kept: Keepsakes,
    /// As the file numbers them, with nothing for a deleted one.
    slots: Vec<Option<Slot>>,
}

#[derive(Clone, Copy)]
struct Destination {
    board: u8,
    cell: Point,
}

struct Slot {
    title: Vec<u8>,
    board: Result<Board>,
}

#[derive(Default)]
struct Board {
    size: Size,
    /// A byte for each cell: ID, colour and param of the top, then of the under layer.
    planes: [Vec<u8>; 6],
    /// With its mode: 1 scrolls with the board, 2 is fixed and 3 is hidden.
    overlay: Option<(u8, Picture)>,
    settings: Settings,
    /// Those that only a scene with Robotic has, and its lines for the message and the input.
    scripted_settings: Settings,
    lines: Vec<Directive>,
    /// On the screen. A side of 0 is all that the game can show.
    viewport: Rect,
    /// To the north, south, east and west.
    exits: Vec<u8>,
    records: Records,
    kept: Keepsakes,
    /// What reading it has lost.
    notices: Vec<&'static str>,
}

/// An overlay or the vlayer.
#[derive(Default)]
struct Picture {
    glyphs: Vec<u8>,
    colors: Vec<u8>,
}

impl Board {
    fn planes_of(cells: &[Cell]) -> [Vec<u8>; 6] {
        std::array::from_fn(|place| cells.iter().map(|cell| cell.as_flattened()[place]).collect())
    }
}

fn read_world(name: &str, bytes: &[u8], budget: &mut Budget) -> Result<GameFile> {
    let world = header::read_world(bytes, budget)
        .map_err(|error| FileError(format!("as a MegaZeux world, {error}")))?;
    let release = world.version.map_or_else(String::new, |version| format!("{version} "));
    Ok(world.into_file(name, format!("MegaZeux {release}world")))
}

fn read_board(name: &str, bytes: &[u8], budget: &mut Budget) -> Result<GameFile> {
    let slot = header::read_board(bytes, budget)
        .map_err(|error| FileError(format!("as a MegaZeux board, {error}")))?;
    Ok(World::of_one(slot).into_file(name, "MegaZeux board".into()))
}

fn read_image(name: &str, bytes: &[u8], budget: &mut Budget) -> Result<GameFile> {
    let board = image::read(bytes, budget)
        .map_err(|error| FileError(format!("as a MegaZeux image, {error}")))?;
    let slot = Slot { title: Vec::new(), board: Ok(board) };
    Ok(World::of_one(slot).into_file(name, "MegaZeux image".into()))
}

impl World {
    fn of_one(slot: Slot) -> Self {
        Self { slots: vec![Some(slot)], ..Self::default() }
    }

    /// As the engine numbers them after loading.
    fn boards(&self) -> impl Iterator<Item = &Slot> {
        self.slots.iter().flatten()
    }

    /// A board's number once the deleted ones are gone.
    fn renumbered(&self, stored: u8) -> u8 {
        match self.slots.get(..=usize::from(stored)) {
            Some([earlier @ .., Some(_)]) => earlier.iter().flatten().count() as u8,
            _ => NO_BOARD,
        }
    }

    /// One that does not exist is board 0.
    fn first_board(&self) -> usize {
        Some(self.renumbered(self.first_board))
            .filter(|&board| board != NO_BOARD)
            .unwrap_or(0)
            .into()
    }

    fn into_file(mut self, name: &str, kind: String) -> GameFile {
        self.file_name = crate::formats::stem(name).into();
        let entry = |Slot { title, board }: &Slot| {
            BoardEntry::new(cp437::decode(title), board.as_ref().map(|board| board.size))
        };
        let joins_boards = self.boards().nth(1).is_some();
        GameFile {
            name: name.into(),
            kind,
            game: &GAME,
            title: match self.version {
                Some(_) => cp437::decode(&self.title),
                None => self.file_name.clone(),
            },
            start: self.first_board(),
            boards: self.boards().map(entry).collect(),
            joins_boards,
            has_face: self.version.is_some(),
            source: Box::new(self),
        }
    }
}

/// It ends at its first zero, or after 24 bytes.
fn title_of(field: &[u8]) -> Vec<u8> {
    until_zero(&field[..field.len().min(TITLE_BYTES - 1)]).to_vec()
}

fn until_zero(text: &[u8]) -> &[u8] {
    text.split(|&byte| byte == 0).next().unwrap_or(text)
}

fn check_size(size @ Size { width, height }: Size) -> Result<()> {
    let longest = GAME.max_size.width;
    limits::check_area(size)?;
    if width.max(height) > longest {
        return Err(FileError(format!("it is {width} by {height}, and a side ends at {longest}")));
    }
    Ok(())
}
