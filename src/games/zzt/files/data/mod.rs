//! A world as plain data in the game's own numbers, as its files and recordings hold one.

mod describe;

pub use describe::describe;

pub use crate::games::zzt::board::{BoardInfo, Tile};
pub use crate::games::zzt::id::Id;
pub use crate::games::zzt::inventory::{Inventory, Word};
pub use crate::games::zzt::short_text::ShortText;
pub use crate::games::zzt::space::{FULL_SIZE, Pos, Step};
pub use crate::games::zzt::stats::{MOST_STATS, Stat};

use crate::engine::Simulation;
use crate::games::zzt::Zzt;
use crate::games::zzt::board::Board;
use crate::games::zzt::programs::ProgramId;
use crate::geometry::Size;
use crate::scene::Statement;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WorldData {
    pub name: Word,
    pub inventory: Inventory,
    /// Where play starts, or goes on.
    pub current_board: usize,
    pub boards: Vec<BoardData>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardData {
    pub info: BoardInfo,
    /// The part that is shown, from the top left. A scene has solid wall in the rest.
    pub size: Size,
    /// All 60 by 25, in reading order.
    pub tiles: Vec<Tile>,
    /// From slot 0.
    pub stats: Vec<(Stat, Code)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Code {
    /// Empty for none.
    Own(Vec<u8>),
    /// Shared with an earlier slot, which may be bound in its turn. Any other slot means none.
    Bound(usize),
}

impl WorldData {
    /// The world as it is now, unless the simulation is of another game. Before any tick or edit
    /// it is as the scene states it: the start's first redraw has not recoloured its stars.
    pub fn of(simulation: &Simulation) -> Option<Self> {
        let world: &Zzt = simulation.world_as()?;
        let is_edited =
            simulation.scene().statements().any(|line| matches!(line, Statement::At(0, _)));
        let has_changed = simulation.now() > 0 || is_edited;
        let board = |index: usize| {
            if has_changed && index == world.board_index {
                &world.board
            } else {
                &*world.boards[index]
            }
        };
        Some(Self {
            name: world.name,
            inventory: world.inventory,
            current_board: world.board_index,
            boards: (0..world.boards.len()).map(|index| BoardData::of(board(index))).collect(),
        })
    }
}

impl BoardData {
    fn of(board: &Board) -> Self {
        let stats = board.stats.live();
        let with_code = |(slot, stat): (usize, &Stat)| {
            let text = board.programs.text(stat.program);
            // As the original saves it: by the nearest earlier sharer, which is never slot 0.
            let sharer =
                (1..slot).rfind(|&other| stats[other].program == stat.program && !text.is_empty());
            let code = sharer.map_or_else(|| Code::Own(text.into()), Code::Bound);
            (Stat { program: ProgramId::NONE, ..*stat }, code)
        };
        Self {
            info: board.info,
            size: board.size,
            tiles: Pos::all().map(|pos| board.tile(pos)).collect(),
            stats: stats.iter().enumerate().map(with_code).collect(),
        }
    }
}

/// All that a recording shows of one moment.
pub struct Frame {
    pub seed: u32,
    /// The counter, the pause, the board and the player's counters.
    pub numbers: Vec<(&'static str, i16)>,
    pub inventory: Inventory,
    pub message: Vec<u8>,
    /// Element and colour, then the glyph and colour on screen.
    pub cells: Vec<(Pos, [u8; 4])>,
    /// Each live stat's numbers and code.
    pub stats: Vec<([i16; 13], Vec<u8>)>,
    /// The title and the raw lines of each window that the tick opened.
    pub windows: Vec<(Vec<u8>, Vec<Vec<u8>>)>,
}

impl Frame {
    pub fn of(simulation: &Simulation) -> Option<Self> {
        let world: &Zzt = simulation.world_as()?;
        let (board, windows) = (&world.board, world.output.text_windows.iter());
        let stats = board.stats.live().iter();
        Some(Self {
            seed: world.random.0,
            numbers: world.frame_numbers().into(),
            inventory: world.inventory,
            message: board.info.message.to_vec(),
            cells: Pos::all().map(|pos| (pos, world.frame_cell(pos))).collect(),
            stats: stats
                .map(|stat| (stat.frame_numbers(), board.programs.text(stat.program).into()))
                .collect(),
            windows: windows
                .map(|window| {
                    (window.title.to_vec(), window.lines.iter().map(|line| line.to_vec()).collect())
                })
                .collect(),
        })
    }
}
