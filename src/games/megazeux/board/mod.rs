//! A board: all that the engine keeps for each board, and that waits while another is played.

mod cells;
mod due;
mod extension;
#[cfg(feature = "robotic")]
mod robots;
mod settings;

use std::sync::Arc;

pub use cells::{Cell, Layer, Place};
pub use due::Due;
pub use extension::Written;
pub use settings::{BoardSettings, OverlayMode, Remains, SCREEN};

use self::cells::Stored;
use self::extension::Extension;
use super::direction::Direction;
use super::id::{TRAITS, Traits};
use super::output::Banner;
use crate::geometry::Size;
use crate::rules::IfRuled;
use crate::ruleset::CellSet;
use crate::screen::Character;

const LAST_LAZER_TIME: i32 = 7;
pub const SMILEY: u8 = 2;

#[derive(Clone)]
pub struct Board {
    size: Size,
    cells: Vec<[Stored; 2]>,
    /// The third layer beneath the player. It is blank whenever they arrive on a board.
    pub spare: Layer,
    traits: Traits,
    /// The cells whose top is active, so that a scan visits no other.
    active: CellSet,
    /// The cells that something was put on since the scan began.
    marked: CellSet,
    /// The cells that a rotator filled, and that nothing was put on since.
    spun: CellSet,
    pub extension: IfRuled<Extension>,

    pub settings: BoardSettings,
    /// Snapshots share one until a program changes it.
    pub scenery: Arc<Scenery>,
    pub banner: Banner,
    /// The player's.
    pub facing: Direction,
    /// The player's.
    pub last_step: Option<Direction>,
    /// Counts from -7 to 7. Each Lazer Gun fires at one value.
    pub lazer_clock: i32,
    #[cfg(feature = "robotic")]
    pub cast: super::robotic::Cast,
    #[cfg(feature = "robotic")]
    pub stage: super::robotic::Stage,
}

/// What a board holds for the eye alone.
#[derive(Clone)]
pub struct Scenery {
    /// By the number in a robot's param.
    pub robot_glyphs: [u8; 256],
    pub sensor_glyphs: [u8; 256],
    /// One for each cell, or none at all.
    pub overlay: Vec<Overlaid>,
    /// The texts of Signs and Scrolls, with their numbers.
    pub scrolls: Vec<(u8, Arc<[u8]>)>,
}

#[derive(Clone, Copy)]
pub struct Overlaid {
    pub character: Character,
    /// An accented letter's code means the game's picture.
    pub is_sprite: bool,
}

impl Scenery {
    pub fn scroll(&self, number: u8) -> Option<&[u8]> {
        self.scrolls.iter().rfind(|(known, _)| *known == number).map(|(_, text)| &text[..])
    }
}

impl Board {
    pub fn new(size: Size) -> Self {
        let area = size.area() as usize;
        let no_cells = CellSet::new(area);
        Self {
            size,
            cells: vec![[Stored::of(Layer::BLANK); 2]; area],
            spare: Layer::BLANK,
            traits: TRAITS.clone(),
            active: no_cells.clone(),
            marked: no_cells.clone(),
            spun: no_cells,
            extension: IfRuled::new(None),
            settings: BoardSettings::default(),
            scenery: Arc::new(Scenery {
                robot_glyphs: [SMILEY; 256],
                sensor_glyphs: [b'S'; 256],
                overlay: Vec::new(),
                scrolls: Vec::new(),
            }),
            banner: Banner::default(),
            facing: Direction::South,
            last_step: None,
            lazer_clock: LAST_LAZER_TIME,
            #[cfg(feature = "robotic")]
            cast: Default::default(),
            #[cfg(feature = "robotic")]
            stage: Default::default(),
        }
    }

    pub fn advance_lazer_clock(&mut self) {
        let now = self.lazer_clock;
        self.lazer_clock = if now == LAST_LAZER_TIME { -now } else { now + 1 };
    }

    pub fn footprint(&self) -> usize {
        let extension = self.extension.get().map_or(0, Extension::footprint);
        #[cfg(feature = "robotic")]
        let extension = extension + self.cast.footprint() + size_of_val(&*self.scenery.overlay);
        size_of_val(&*self.cells) + 3 * self.active.footprint() + extension
    }
}
