//! How much a scene may ask for. `docs/limits.md` gives the reasons.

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
pub const OPTIONS: usize = 256;
