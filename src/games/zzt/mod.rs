//! ZZT 3.2: all of its elements, ZZT-OOP, and the screen as the original leaves it.

mod actions;
mod board;
mod catalogue;
mod color;
mod counter;
mod cut;
mod display;
mod draw;
mod edit;
mod elements;
pub mod explain;
#[cfg(feature = "files")]
pub mod files;
mod id;
mod inventory;
mod nature;
mod observe;
mod oop;
mod output;
mod phrases;
mod placing;
mod player;
mod prelude;
mod programs;
mod random;
mod settings;
mod short_text;
mod space;
mod stats;
mod thing;
mod tick;
mod written;

use std::sync::Arc;

pub use catalogue::GAME;

use crate::geometry::Size;
use crate::rules::IfRuled;

#[derive(Clone)]
pub struct Zzt {
    /// The board in play, or the one that the set-up is describing.
    board: board::Board,
    board_index: usize,
    start_board: u8,
    /// Each board as it was last put away. Snapshots share them.
    boards: Arc<Vec<Arc<board::Board>>>,
    scripts: Arc<programs::Scripts>,
    natures: [nature::Nature; 1 << u8::BITS],
    name: inventory::Word,
    inventory: inventory::Inventory,
    player: player::Player,
    random: random::Generator,
    /// Decides whose turn it is, and runs from 1 to 420.
    counter: i16,
    /// The time of day in hundredths of a second, within the minute.
    clock: i16,
    paused: bool,
    display: display::Display,
    blinking: bool,
    bomb: elements::bomb::Rules,
    output: output::Output,
    written: IfRuled<written::Written>,
    /// Present until the set-up ends.
    setup: Option<edit::Setup>,
}

impl Zzt {
    fn new(seed: u32, size: Size) -> Self {
        Self {
            board: board::Board::new(size),
            board_index: 0,
            start_board: 0,
            boards: Default::default(),
            scripts: Default::default(),
            natures: std::array::from_fn(|id| nature::Nature::of(id::Id(id as u8))),
            name: Default::default(),
            inventory: Default::default(),
            player: Default::default(),
            random: random::Generator(seed),
            counter: 0,
            clock: edit::UNSET_CLOCK,
            paused: false,
            display: Default::default(),
            blinking: false,
            bomb: Default::default(),
            output: Default::default(),
            written: IfRuled::new(None),
            setup: Some(Default::default()),
        }
    }
}
