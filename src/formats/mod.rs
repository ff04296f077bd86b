//! What is common to the games' own files. `docs/files.md` describes them.

pub(crate) mod archive;
pub(crate) mod builder;
pub(crate) mod bytes;
mod detect;
pub(crate) mod export;
pub mod limits;
pub(crate) mod notices;
mod open;
mod preview;

use serde::Serialize;

pub use detect::{Format, Reader, Scope, Telling};
pub use export::{Exported, Target, export};
pub use open::stem;
pub use preview::Preview;

use crate::engine::Simulation;
use crate::geometry::{Rect, Size};
use crate::ruleset::Game;
use crate::text;
use builder::SceneBuilder;

/// Why a file cannot be read or written, as a clause that follows its name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct FileError(pub String);

pub type Result<T> = std::result::Result<T, FileError>;

/// What one game reads and writes.
pub struct Files {
    pub game: &'static Game,
    pub formats: &'static [Format],
    pub targets: &'static [Target],
}

/// What a file holds. Only a zip can hold several games' files.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Contents {
    /// At least one. Worlds come before single boards, and those before images.
    pub files: Vec<GameFile>,
    /// Name a zip's members that could not be opened.
    pub notices: Vec<String>,
    /// Those members' names.
    #[serde(skip)]
    pub unopened: Vec<String>,
}

/// A world, a board, an image or a level.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct GameFile {
    /// Within a zip, the member's.
    pub name: String,
    /// Such as "MegaZeux 2.93 world".
    pub kind: String,
    #[serde(serialize_with = "name_of")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub game: &'static Game,
    pub title: String,
    /// The board on which play starts, or another if that one is corrupt.
    pub start: usize,
    /// At least one of them is sound.
    pub boards: Vec<BoardEntry>,
    /// Whether [`Choice::alone`] makes a difference.
    pub joins_boards: bool,
    /// Whether [`Choice::plain`] does.
    pub has_face: bool,
    #[serde(skip)]
    pub(crate) source: Box<dyn Source>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct BoardEntry {
    pub title: String,
    /// In cells; none if the board cannot be opened.
    pub size: Option<Size>,
    /// Why it cannot.
    pub fault: Option<String>,
}

/// What to take from a file.
#[derive(Clone, Copy, Debug, Default, serde::Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct Choice {
    pub board: usize,
    /// Only these cells. A cropped board is always alone.
    pub crop: Option<Rect>,
    /// Without a world's other boards.
    pub alone: bool,
    /// Without a MegaZeux world's character set and palette.
    pub plain: bool,
}

pub struct Imported {
    pub text: String,
    /// What the file has and the scene lacks. The simulation has notices of its own.
    pub notices: Vec<String>,
    /// At tick 0.
    pub simulation: Simulation,
}

/// A file's boards in its own game's terms.
pub(crate) trait Source {
    /// The board is sound, and the area lies on it.
    fn describe(&self, choice: &Choice, area: Rect) -> Result<SceneBuilder>;
}

fn name_of<S: serde::Serializer>(
    game: &Game,
    serializer: S,
) -> std::result::Result<S::Ok, S::Error> {
    serializer.serialize_str(game.name)
}

impl FileError {
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Self(cause.into())
    }
}

impl BoardEntry {
    pub(crate) fn new(title: String, size: std::result::Result<Size, &FileError>) -> Self {
        Self { title, size: size.ok(), fault: size.err().map(FileError::to_string) }
    }

    /// Such as `board 3, "Cave",`: the subject of a sentence.
    fn subject(&self, index: usize) -> String {
        match self.title.trim() {
            "" => format!("board {index}"),
            title => format!("board {index}, \"{title}\","),
        }
    }
}

impl GameFile {
    /// One for each board that cannot be opened.
    pub fn faults(&self) -> impl Iterator<Item = String> {
        self.boards.iter().enumerate().filter_map(|(index, board)| {
            Some(format!("{} cannot be opened: {}", board.subject(index), board.fault.as_ref()?))
        })
    }

    /// A board as a scene, which is known to start.
    pub fn import(&self, choice: &Choice) -> Result<Imported> {
        let (scene, notices) = self.source.describe(choice, self.area(choice)?)?.finish();
        let text = text::print_for_author(&scene);
        drop(scene);
        let scene = text::parse(&[self.game], &text);
        let simulation =
            scene.and_then(|scene| Simulation::new(self.game, scene)).map_err(|error| {
                FileError(format!("board {} makes no scene: {}", choice.board, error.cause))
            })?;
        Ok(Imported { text, notices, simulation })
    }

    fn area(&self, &Choice { board: index, crop, .. }: &Choice) -> Result<Rect> {
        let board = self.boards.get(index).ok_or_else(|| {
            FileError(match self.boards.len() - 1 {
                0 => format!("there is no board {index}; the only one is 0"),
                last => format!("there is no board {index}; they go from 0 to {last}"),
            })
        })?;
        let Some(size @ Size { width, height }) = board.size else {
            let fault = board.fault.as_deref().unwrap_or_default();
            return Err(FileError(format!("{} cannot be opened: {fault}", board.subject(index))));
        };
        let area = crop.unwrap_or(size.bounds());
        if area.is_empty() || area.intersection(size.bounds()) != area {
            let cause = format!("the crop must have a cell, and lie within {width} by {height}");
            return Err(FileError(cause));
        }
        Ok(area)
    }
}

impl Imported {
    /// All that is not simulated: what was left out, and what stands inert.
    pub fn all_notices(&self) -> Vec<String> {
        [self.simulation.world().notices(), self.notices.clone()].concat()
    }
}
