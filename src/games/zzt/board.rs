//! One board: its cells, stats, programs and settings.

use super::color;
use super::id::Id;
use super::programs::Programs;
use super::short_text::ShortText;
use super::space::Pos;
use super::stats::{PLAYER, Slot, Stat, Stats};
use super::written::Layer;
use crate::geometry::Size;
use crate::rules::{IfRuled, Own};

pub type Title = ShortText<50>;
pub type Message = ShortText<58>;

/// An empty cell keeps the colour of what it last held, and some rules use that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[repr(align(2))]
pub struct Tile {
    pub id: Id,
    pub color: u8,
}

impl Tile {
    pub const EMPTY: Self = Self::new(Id::EMPTY, color::BLACK);
    pub const PLAYER: Self = Self::new(Id::PLAYER, color::on(color::WHITE, color::BLUE));
    const EDGE: Self = Self::new(Id::EDGE, color::BLACK);
    /// Fills the part of 60 by 25 that a smaller board leaves. No colour word matches it.
    pub const FILLER: Self = Self::new(Id::SOLID, color::BLACK);

    pub const fn new(id: Id, color: u8) -> Self {
        Self { id, color }
    }

    /// With the background of the ground that it stands on.
    pub const fn over(self, ground: Self) -> Self {
        Self::new(self.id, color::on(self.color, color::background(ground.color)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardInfo {
    pub title: Title,
    pub max_shots: u8,
    pub is_dark: bool,
    /// Board numbers to the north, south, west and east. 0 is no exit.
    pub exits: [u8; 4],
    /// Whether a hurt player is sent back to the entry cell.
    pub reenters: bool,
    pub message: Message,
    pub entry: Pos,
    /// In seconds. 0 is none.
    pub time_limit: i16,
}

impl Default for BoardInfo {
    fn default() -> Self {
        Self {
            title: Title::EMPTY,
            max_shots: u8::MAX,
            is_dark: false,
            exits: [0; 4],
            reenters: false,
            message: Message::EMPTY,
            entry: Pos::default(),
            time_limit: 0,
        }
    }
}

/// Powers of two that hold the board and its ring, so that one test bounds both coordinates.
const COLUMNS: u32 = 64;
const ROWS: u32 = 32;
const OUTSIDE: usize = (COLUMNS * ROWS) as usize;

/// Something for each cell of the board and around it. One more entry, which keeps its first
/// value, stands for all that is farther out.
#[derive(Clone)]
pub struct Grid<T>([T; OUTSIDE + 1]);

impl<T: Copy> Grid<T> {
    pub fn filled(value: T) -> Self {
        Self([value; _])
    }

    #[inline]
    pub fn get(&self, pos: Pos) -> T {
        self.0[index(pos)]
    }

    #[inline]
    pub fn set(&mut self, pos: Pos, value: T) {
        if let Some(cell) = self.0[..OUTSIDE].get_mut(index(pos)) {
            *cell = value;
        }
    }
}

/// Works on both coordinates as the one word that holds them, which halves the cost of a read.
#[inline(always)]
fn index(pos: Pos) -> usize {
    const HALF: u32 = u16::BITS;
    const INSIDE: u32 = (ROWS - 1) << HALF | (COLUMNS - 1);
    const SPARE_BITS: u32 = u32::BITS - OUTSIDE.ilog2();
    /// Shifts the row to the top of the word, and the column to just below it.
    const SIDE_BY_SIDE: u32 = 1 << (HALF - ROWS.ilog2()) | 1 << SPARE_BITS;
    let word = pos.word();
    if word & !INSIDE != 0 {
        std::hint::cold_path();
        return OUTSIDE;
    }
    (word.wrapping_mul(SIDE_BY_SIDE) >> SPARE_BITS) as usize
}

/// How much a run has had to do with a board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Visit {
    None,
    /// From beyond an edge, without getting in.
    Touched,
    Entered,
}

#[derive(Clone)]
pub struct Board {
    tiles: Grid<Tile>,
    pub stats: Stats,
    pub programs: Programs,
    pub info: BoardInfo,
    /// The part that is shown and counted, from the top left.
    pub size: Size,
    pub visit: Visit,
    /// It only keeps its number in a scene that was cut down, and cannot be entered.
    pub is_left_out: bool,
    pub layer: IfRuled<Layer>,
}

impl Board {
    /// The player has a stat, but no cell yet.
    pub fn new(size: Size) -> Self {
        let mut tiles = Grid::filled(Tile::EDGE);
        for pos in Pos::all() {
            let is_shown = size.bounds().contains(pos.cell());
            tiles.set(pos, if is_shown { Tile::EMPTY } else { Tile::FILLER });
        }
        let stats = Stats::with_player(Stat::BLANK);
        Self {
            tiles,
            stats,
            programs: Programs::default(),
            info: BoardInfo::default(),
            size,
            visit: Visit::None,
            is_left_out: false,
            layer: IfRuled::new(None),
        }
    }

    /// Beyond the ring, where the original reads stray memory, all is edge.
    #[inline]
    pub fn tile(&self, pos: Pos) -> Tile {
        self.tiles.get(pos)
    }

    #[inline]
    pub fn id(&self, pos: Pos) -> Id {
        self.tile(pos).id
    }

    #[inline]
    pub fn set(&mut self, pos: Pos, tile: Tile) {
        self.tiles.set(pos, tile);
        if self.layer.get().is_some() {
            self.note_top(pos);
        }
    }

    /// What is left in one cell, and what arrives in another.
    #[inline(always)]
    pub fn move_tiles(&mut self, (from, left): (Pos, Tile), (to, arrived): (Pos, Tile)) {
        self.tiles.set(to, arrived);
        self.tiles.set(from, left);
        if self.layer.get().is_some() {
            self.note_move(from, to);
        }
    }

    /// A cell with its written fields.
    pub fn hold(&self, pos: Pos) -> (Tile, Own) {
        (self.tile(pos), self.fields(pos))
    }

    pub fn restore(&mut self, pos: Pos, (tile, fields): (Tile, Own)) {
        self.set_fields(pos, fields);
        self.set(pos, tile);
    }

    /// Its colour stays.
    pub fn empty(&mut self, pos: Pos) {
        self.restore(pos, (Tile { id: Id::EMPTY, ..self.tile(pos) }, Own::ZERO));
    }

    pub fn set_color(&mut self, pos: Pos, color: u8) {
        self.tiles.set(pos, Tile { color, ..self.tile(pos) });
    }

    pub fn shows(&self, pos: Pos) -> bool {
        self.size.bounds().contains(pos.cell())
    }

    /// Where stat 0 is, whatever that cell holds.
    #[inline]
    pub fn player_pos(&self) -> Pos {
        self.stats[PLAYER].pos
    }

    #[inline]
    pub fn code(&self, slot: Slot) -> &[u8] {
        self.programs.text(self.stats[slot].program)
    }

    /// Becomes another board. The ring belongs to the game, and stays.
    pub fn load(&mut self, other: &Self) {
        Pos::all().for_each(|pos| self.tiles.set(pos, other.tile(pos)));
        self.stats.load(&other.stats);
        self.programs = other.programs.clone();
        self.info = other.info;
        self.size = other.size;
        self.visit = other.visit;
        self.layer = other.layer.clone();
        self.is_left_out = other.is_left_out;
    }
}
