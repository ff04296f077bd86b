//! MegaZeux's worlds (.MZX), boards (.MZB) and images (.MZM).

mod export;
mod header;
mod image;
mod import;
mod legacy;
mod legacy_board;
mod properties;
mod repair;
mod zipped;

use std::collections::BTreeMap;

use crate::formats::limits::{self, Budget};
use crate::formats::{
    BoardEntry, FileError, Files, Format, GameFile, Result, Scope, Target, Telling,
};
use crate::games::megazeux::GAME;
use crate::geometry::{Point, Size};
use crate::screen::cp437;
use header::Version;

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
    targets: &[Target {
        game: "megazeux",
        extension: "MZB",
        label: "Board",
        advice: "Import it in the editor of MegaZeux 2.93.",
        write: export::write_board,
    }],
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
    title: String,
    /// Selects the rules. Only a world file has one.
    version: Option<Version>,
    first_board: u8,
    settings: Settings,
    /// Where the player goes, in place of the default.
    after_death: Option<Destination>,
    after_game_over: Option<Destination>,
    /// Runs of the look table, each with the number of its first entry.
    look: Vec<(usize, Vec<u8>)>,
    character_set: Vec<u8>,
    /// Red, green and blue, from 0 to 63.
    palette: Vec<u8>,
    uses_super_mzx: bool,
    has_global_program: bool,
    /// As the file numbers them, with nothing for a deleted one.
    slots: Vec<Option<Slot>>,
}

#[derive(Clone, Copy)]
struct Destination {
    board: u8,
    cell: Point,
}

struct Slot {
    title: String,
    board: Result<Board>,
}

#[derive(Default)]
struct Board {
    size: Size,
    /// A byte for each cell: ID, colour and param of the top, then of the under layer.
    planes: [Vec<u8>; 6],
    overlay: Option<Overlay>,
    settings: Settings,
    /// How many cells the game shows, or 0 for all that it can.
    viewport: Size,
    exits: Vec<u8>,
    /// An image has none, unless it has robots.
    records: Option<Records>,
    /// What reading it has lost.
    notices: Vec<&'static str>,
}

struct Overlay {
    /// 1 scrolls with the board and 2 is fixed. The others are not shown.
    mode: u8,
    glyphs: Vec<u8>,
    colors: Vec<u8>,
}

/// What a cell's param may refer to, by number.
#[derive(Default)]
struct Records {
    robot_glyphs: BTreeMap<u8, u8>,
    sensor_glyphs: BTreeMap<u8, u8>,
    scroll_texts: BTreeMap<u8, Vec<u8>>,
    /// Only the zip layout's loader checks that each sensor has a record.
    must_list_sensors: bool,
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
    Ok(World::of_one(name, slot).into_file(name, "MegaZeux board".into()))
}

fn read_image(name: &str, bytes: &[u8], budget: &mut Budget) -> Result<GameFile> {
    let board = image::read(bytes, budget)
        .map_err(|error| FileError(format!("as a MegaZeux image, {error}")))?;
    let slot = Slot { title: String::new(), board: Ok(board) };
    Ok(World::of_one(name, slot).into_file(name, "MegaZeux image".into()))
}

impl World {
    fn of_one(name: &str, slot: Slot) -> Self {
        Self {
            title: crate::formats::stem(name).into(),
            slots: vec![Some(slot)],
            ..Self::default()
        }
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

    fn into_file(self, name: &str, kind: String) -> GameFile {
        let entry = |Slot { title, board }: &Slot| {
            BoardEntry::new(title.clone(), board.as_ref().map(|board| board.size))
        };
        GameFile {
            name: name.into(),
            kind,
            game: &GAME,
            title: self.title.clone(),
            start: self.renumbered(self.first_board).into(),
            boards: self.boards().map(entry).collect(),
            joins_boards: false,
            has_face: self.version.is_some(),
            source: Box::new(self),
        }
    }
}

/// It ends at its first zero, or after 24 bytes.
fn title_of(field: &[u8]) -> String {
    let field = &field[..field.len().min(TITLE_BYTES - 1)];
    cp437::decode(until_zero(field))
}

fn until_zero(text: &[u8]) -> &[u8] {
    text.split(|&byte| byte == 0).next().unwrap_or(text)
}

/// An empty program is its two framing bytes.
fn is_program(length: usize) -> bool {
    length > 2
}

fn check_size(size @ Size { width, height }: Size) -> Result<()> {
    let longest = GAME.max_size.width;
    limits::check_area(size)?;
    if width.max(height) > longest {
        return Err(FileError(format!("it is {width} by {height}, and a side ends at {longest}")));
    }
    Ok(())
}
