//! What a board keeps for Robotic, besides its cast.

use super::prelude::*;
use crate::games::megazeux::board::SCREEN;

/// As an exit, or as the board of a death: none but the one in play.
pub const NO_BOARD: i32 = -1;
pub const CENTRED: i32 = -1;
/// As the row of the scroll lock.
pub const UNLOCKED: i32 = -1;
pub const LAST_ROW: i32 = SCREEN.height - 1;
pub const FULL_VOLUME: i32 = 255;

#[derive(Clone)]
pub struct Stage {
    pub title: Vec<u8>,
    pub exits: Exits,
    pub resets_on_entry: bool,
    pub resets_on_same_board: bool,
    /// Of the viewport, on the screen.
    pub corner: Point,
    pub scroll_offset: Point,
    pub scroll_lock: Point,
    pub message_row: i32,
    pub message_column: i32,
    pub input_text: Vec<u8>,
    pub input_number: i32,
    pub input_size: i32,
    /// The `key` counter of worlds before 2.80.
    pub last_key: i32,
    pub volume: Volume,
    /// In 1.x worlds, the player's five durations while they are away.
    pub durations: [i32; 5],
    /// Until then it is as the scene describes it, and all snapshots share it.
    pub has_been_played: bool,
    /// It only keeps its number and its title, and nothing leads there.
    pub is_left_out: bool,
}

/// The board on each side.
#[derive(Clone, Copy)]
pub struct Exits {
    pub north: i32,
    pub south: i32,
    pub east: i32,
    pub west: i32,
}

#[derive(Clone, Copy)]
pub struct Volume {
    pub level: i32,
    pub target: i32,
    pub rate: i32,
}

impl Default for Stage {
    fn default() -> Self {
        Self {
            title: Vec::new(),
            exits: Exits { north: NO_BOARD, south: NO_BOARD, east: NO_BOARD, west: NO_BOARD },
            resets_on_entry: false,
            resets_on_same_board: true,
            corner: Point::default(),
            scroll_offset: Point::default(),
            scroll_lock: Point::new(UNLOCKED, UNLOCKED),
            message_row: LAST_ROW,
            message_column: CENTRED,
            input_text: Vec::new(),
            input_number: 0,
            input_size: 0,
            last_key: b'?'.into(),
            volume: Volume { level: FULL_VOLUME, target: FULL_VOLUME, rate: 0 },
            durations: [0; 5],
            has_been_played: false,
            is_left_out: false,
        }
    }
}

impl Stage {
    pub fn store_input(&mut self, text: Vec<u8>) {
        (self.input_number, self.input_size) = (text::decimal(&text), text.len() as i32);
        self.input_text = text;
    }
}

impl Exits {
    pub fn on(&mut self, side: Direction) -> &mut i32 {
        match side {
            Direction::North => &mut self.north,
            Direction::South => &mut self.south,
            Direction::East => &mut self.east,
            Direction::West => &mut self.west,
        }
    }
}

impl Volume {
    /// Once a tick.
    pub fn fade(&mut self) {
        self.level = self.level.saturating_add(self.rate);
        if self.rate != 0 && self.level.cmp(&self.target) != 0.cmp(&self.rate) {
            (self.level, self.rate) = (self.target, 0);
        }
    }
}
