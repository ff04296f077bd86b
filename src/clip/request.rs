//! What is asked for, and the defaults for what is left out.

use serde::{Deserialize, Serialize};

use super::ticks_in;
use crate::engine::Simulation;
use crate::geometry::{Rect, Size};
use crate::scene::Tick;

const SHORTEST_DEFAULT_SECONDS: u32 = 5;
const LONGEST_DEFAULT_SECONDS: u32 = 120;
/// A larger view is cropped to where things happen.
const LARGEST_WHOLE_VIEW: Size = Size::new(400, 280);
/// A picture up to this size is doubled.
const LARGEST_DOUBLED: Size = Size::new(256, 220);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Format {
    #[default]
    Gif,
    Png,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Crop {
    /// The scene's `show` line, or else what the game would show.
    View,
    /// The part of the view that changes. A view that moves is kept whole.
    Action,
    Cells(Rect),
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct Request {
    pub format: Format,
    /// A PNG has no use for it.
    pub first: Option<Tick>,
    pub last: Option<Tick>,
    /// The tick that a link or the playground is at. Only the defaults depend on it.
    pub present: Tick,
    pub crop: Option<Crop>,
    pub scale: Option<i32>,
    /// Leaves out the counters, messages and watches below the board.
    pub bare: bool,
    /// Writes the scene's captions below the board.
    pub captions: bool,
}

/// Both ticks are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Span {
    pub first: Tick,
    pub last: Tick,
}

impl Span {
    pub fn ticks(self) -> Tick {
        self.last.saturating_sub(self.first).saturating_add(1)
    }
}

impl Request {
    pub fn span(&self, simulation: &Simulation) -> Span {
        if self.format == Format::Png {
            let tick = self.last.unwrap_or(self.present);
            return Span { first: tick, last: tick };
        }
        let first = self.first.unwrap_or(0);
        if let Some(last) = self.last {
            return Span { first, last };
        }

        let (scene, second) = (simulation.scene(), ticks_in(simulation, 1));
        let longest = ticks_in(simulation, LONGEST_DEFAULT_SECONDS);
        if self.present >= first.saturating_add(second) {
            let first = self.first.unwrap_or(self.present.saturating_sub(longest));
            return Span { first, last: self.present };
        }
        let last = match scene.loop_tick() {
            Some(end) if end > first => end,
            // The last line gets a second in which to be seen.
            _ => (scene.last_tick() + second)
                .max(first.saturating_add(ticks_in(simulation, SHORTEST_DEFAULT_SECONDS))),
        };
        Span { first, last: last.min(first.saturating_add(longest)) }
    }

    pub(super) fn crop(&self, simulation: &Simulation) -> Crop {
        let is_framed = simulation.scene().shown_cells().is_some()
            || fits(simulation.default_view().size(), LARGEST_WHOLE_VIEW);
        self.crop.unwrap_or(if is_framed { Crop::View } else { Crop::Action })
    }

    pub(super) fn scale(&self, picture: Size) -> i32 {
        self.scale.unwrap_or(if fits(picture, LARGEST_DOUBLED) { 2 } else { 1 })
    }
}

impl Crop {
    /// The board's pixels to look at in this tick.
    pub(super) fn area(self, simulation: &Simulation) -> Rect {
        match self {
            Self::View | Self::Action => simulation.default_view(),
            Self::Cells(cells) => cells
                .intersection(simulation.world().size().bounds())
                .to_pixels(simulation.catalogue().cell),
        }
    }
}

fn fits(size: Size, room: Size) -> bool {
    size.width <= room.width && size.height <= room.height
}
