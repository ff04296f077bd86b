//! The game's own view. It is part of the rules, because most things stop outside it.

use super::physics::area::Area;
use super::physics::figure::Figure;
use super::physics::real::Real;
use super::physics::tiles::{Awake, CELL};
use crate::geometry::Size;

pub const SIZE: Size = Size::new(320, 240);
/// How far outside the view an item still moves.
pub const ITEM_MARGIN: i32 = 16;
pub const SLEEP_MARGIN: i32 = 96;

const SIDE_BORDER: i32 = 128;
const TOP_BORDER: i32 = 96;
const SHAKE_STEPS: u8 = 5;
const SHAKE_PIXELS: i32 = 3;

#[derive(Clone)]
pub struct View {
    pub x: i32,
    pub y: i32,
    room: Size,
    shakes_left: u8,
    last_shake_was_up: bool,
    /// How near to the top or the bottom the player may come in this step.
    top_border: i32,
    /// The room's pixels, while the view is stretched over them.
    whole_room: Option<Area>,
}

impl View {
    /// It starts on the board's first cell.
    pub fn new(room: Size) -> Self {
        Self {
            x: CELL,
            y: CELL,
            room,
            shakes_left: 0,
            last_shake_was_up: false,
            top_border: TOP_BORDER,
            whole_room: None,
        }
    }

    /// A view that follows nobody, and that no scene has placed, must stop nothing.
    pub fn cover_room(&mut self, covers: bool) {
        let Size { width, height } = self.room;
        self.whole_room = covers.then_some(Area::new(CELL, CELL, width - CELL, height - CELL));
    }

    /// Its right and bottom are the first pixels beyond it, as in the game's own tests.
    #[inline]
    pub fn area(&self) -> Area {
        let own = Area::new(self.x, self.y, self.x + SIZE.width, self.y + SIZE.height);
        self.whole_room.map_or(own, |room| own.joined(room))
    }

    /// Whether a position is less than so far before the view's start and past its end.
    #[inline]
    pub fn is_near(&self, figure: &Figure, before: i32, past: i32) -> bool {
        self.is_around((figure.x, figure.y), before, past)
    }

    #[inline]
    pub fn is_around(&self, (x, y): (Real, Real), before: i32, past: i32) -> bool {
        let Area { left, top, right, bottom } = self.area();
        (x > left - before && x < right + past) && (y > top - before && y < bottom + past)
    }

    pub fn start_shaking(&mut self) {
        self.shakes_left = SHAKE_STEPS;
    }

    pub fn shake(&mut self, player: &Figure) {
        self.top_border = TOP_BORDER;
        if self.shakes_left == 0 {
            return;
        }
        self.shakes_left -= 1;
        self.last_shake_was_up = !self.last_shake_was_up && self.y > 0;
        self.y += if self.last_shake_was_up { -SHAKE_PIXELS } else { SHAKE_PIXELS };
        if player.y < TOP_BORDER || player.y > self.room.height - TOP_BORDER {
            self.top_border = 0;
        }
    }

    pub fn follow(&mut self, player: &Figure) {
        let (x, y) = (player.x.round(), player.y.round());
        self.x = self.x.clamp(x + SIDE_BORDER - SIZE.width, x - SIDE_BORDER);
        self.y = self.y.clamp(y + self.top_border - SIZE.height, y - self.top_border);
        self.x = self.x.min(self.room.width - SIZE.width).max(0);
        self.y = self.y.min(self.room.height - SIZE.height).max(0);
    }

    /// Shows as much of the board as it can, and then the player.
    pub fn open_on(&mut self, player: &Figure) {
        (self.x, self.y) = (0, 0);
        self.follow(player);
    }

    pub fn awake(&self, player: Option<&Figure>) -> Awake {
        let near_view = self.area().grown(SLEEP_MARGIN);
        // QUIRK(things_stay_awake_far_below_and_right_of_the_player): the area kept awake around
        // him ends at twice his coordinates. No recording depends on sleep.
        let near_player = player.map_or(near_view, |player| {
            let (x, y) = (player.x.round(), player.y.round());
            Area::new(x - CELL, y - CELL, 2 * x, 2 * y)
        });
        Awake([near_view, near_player])
    }
}
