//! How much a scene may ask for. `docs/limits.md` gives the reasons.

pub mod ration;

use crate::scene::Tick;

/// Also the most that a link may unpack to.
pub const SCENE_BYTES: usize = 32 << 20;
pub const SCENE_LINES: usize = 1_000_000;
pub const BOARDS: usize = 256;
pub const BOARD_CELLS: u64 = 4096 * 2048;
/// By all of a scene's edits together. A flood counts as the whole board.
pub const CELLS_WRITTEN: u64 = 16 * BOARD_CELLS;
pub const TICKS: Tick = 100_000_000;
/// Of the framebuffer's width, and of its height.
pub const VIEW_PIXELS: i32 = 4096;
/// Of one claim that states a chance.
pub const CLAIM_SEEDS: u32 = 100_000;
pub const OPTIONS: usize = 256;
/// Labels, arrows and outlines together.
pub const CALLOUTS: usize = 500;
pub const WATCHES: usize = 12;
/// That one `watch each` shows a number on.
pub const WATCHED_THINGS: usize = 64;
pub const BRUSHES: usize = 8;
/// Of one embed.
pub const VARIANTS: usize = 6;

/// Of MegaZeux's programs. `docs/games/robotic.md` states them.
pub mod robotic {
    /// Of all robots in one tick. A line is one, or more if it has much to read or to write.
    pub const STEPS: u32 = 1 << 25;
    /// In bytes, of counters, strings, and robots with their stacks and the programs they load.
    pub const MEMORY: usize = 256 << 20;
    /// These two are the original's.
    pub const STRING_BYTES: usize = 1 << 22;
    pub const VLAYER_CELLS: i32 = 1 << 24;
    /// Of all boards together.
    pub const WORLD_CELLS: u64 = 4 * super::BOARD_CELLS;
}

/// Of written rules. `docs/rules.md` states them.
pub mod rules {
    /// Of all definitions together.
    pub const BYTES: usize = 1 << 20;
    pub const SENTENCES: usize = 10_000;
    pub const WORDS: usize = 500;
    /// With MegaZeux's 128, an id is still a byte.
    pub const ELEMENTS: usize = 120;
    pub const BLOCKS: usize = 1000;
    /// Of groups, counters, shapes, sprites, fields and sent words, each.
    pub const NAMES: usize = 200;
    /// That one element `has`.
    pub const FIELDS: usize = 15;
    pub const STATED_FIELDS: usize = 20;
    /// Of values and groups, one within another.
    pub const DEPTH: usize = 16;
    pub const SHAPE_SIDE: usize = 64;
    pub const SPRITE_SIDE: usize = 16;
    /// With the sixteen of text mode and a dim twin of each, they fit a GIF's palette.
    pub const COLORS: usize = 100;
    pub const TEXT: usize = 200;
    pub const SPEED: i32 = 60;
    /// Of written fields, on one board.
    pub const BOARD_BYTES: u64 = 128 << 20;

    /// Cell reads in one tick.
    pub const BUDGET: i64 = 100_000_000;
    /// A turn's first steps take nothing from the budget, so that tables may stand in for them.
    pub const FREE_TURN: i64 = 64;
    /// A look has its cell's share of the budget, and at least this.
    pub const LEAST_LOOK_BUDGET: i64 = 64;
    /// Played in one tick.
    pub const SOUNDS: usize = 256;
    pub const EVENT_DEPTH: u8 = 8;
    /// Cell reads that an explanation spends on what one `each` passes over.
    pub const MISSES_EXPLAINED: i64 = 1000;
}
