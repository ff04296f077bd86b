//! One board: its cells, stats, programs and settings.

use super::color;
use super::id::Id;
use super::programs::Programs;
use super::short_text::ShortText;
use super::space::{HEIGHT, Pos, WIDTH};
use super::stats::{PLAYER, Slot, Stat, Stats};
use crate::geometry::Size;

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
    const FILLER: Self = Self::new(Id::SOLID, color::BLACK);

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

/// Something for each cell of the board and of the ring around it.
#[derive(Clone)]
pub struct Grid<T>([[T; WIDTH as usize + 2]; HEIGHT as usize + 2]);

impl<T: Copy> Grid<T> {
    pub fn filled(value: T) -> Self {
        Self([[value; _]; _])
    }

    #[inline]
    pub fn get(&self, pos: Pos) -> Option<T> {
        self.0.get(usize::from(pos.y as u16))?.get(usize::from(pos.x as u16)).copied()
    }

    /// Does nothing beyond the ring.
    #[inline]
    pub fn set(&mut self, pos: Pos, value: T) {
        let row = self.0.get_mut(usize::from(pos.y as u16));
        if let Some(cell) = row.and_then(|row| row.get_mut(usize::from(pos.x as u16))) {
            *cell = value;
        }
    }
}

#[derive(Clone)]
pub struct Board {
    tiles: Grid<Tile>,
    pub stats: Stats,
    pub programs: Programs,
    pub info: BoardInfo,
    /// The part that is shown and counted, from the top left.
    pub size: Size,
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
        Self { tiles, stats, programs: Programs::default(), info: BoardInfo::default(), size }
    }

    /// Beyond the ring, where the original reads stray memory, all is edge.
    #[inline]
    pub fn tile(&self, pos: Pos) -> Tile {
        self.tiles.get(pos).unwrap_or(Tile::EDGE)
    }

    #[inline]
    pub fn id(&self, pos: Pos) -> Id {
        self.tile(pos).id
    }

    #[inline]
    pub fn set(&mut self, pos: Pos, tile: Tile) {
        self.tiles.set(pos, tile);
    }

    pub fn set_id(&mut self, pos: Pos, id: Id) {
        self.set(pos, Tile { id, ..self.tile(pos) });
    }

    pub fn set_color(&mut self, pos: Pos, color: u8) {
        self.set(pos, Tile { color, ..self.tile(pos) });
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
        Pos::all().for_each(|pos| self.set(pos, other.tile(pos)));
        self.stats.load(&other.stats);
        self.programs = other.programs.clone();
        self.info = other.info;
        self.size = other.size;
    }
}
