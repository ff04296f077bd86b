//! Bodies against blocks: contact, the whole-pixel movement rule, and bounces.

use crate::games::spelunky::prelude::*;

/// A sideways move looks past this many of the body's top rows.
const HEADROOM: i32 = 5;

named! {
    /// In the order that a smash trap rolls and tries them.
    Side { Right = "right", Floor = "down", Left = "left", Ceiling = "up" }
}

impl Side {
    pub fn reversed(self) -> Self {
        Self::ALL[(self as usize + 2) % Self::ALL.len()]
    }

    /// One pixel that way.
    pub fn step(self) -> (i32, i32) {
        [(1, 0), (0, 1), (-1, 0), (0, -1)][self as usize]
    }
}

impl From<Facing> for Side {
    fn from(facing: Facing) -> Self {
        facing.pick(Self::Left, Self::Right)
    }
}

#[derive(Clone, Copy)]
pub struct Contacts {
    pub left: bool,
    pub right: bool,
    pub ceiling: bool,
    pub floor: bool,
}

impl Contacts {
    pub fn side(self) -> bool {
        self.left || self.right
    }

    pub fn toward(self, facing: Facing) -> bool {
        facing.pick(self.left, self.right)
    }

    pub fn any(self) -> bool {
        self.side() || self.ceiling || self.floor
    }

    /// The pixel that takes a body away from a wall on one side only.
    pub fn away_from_wall(self) -> i32 {
        i32::from(self.left) - i32::from(self.right)
    }
}

/// How far a speed carries in this step. No remainder is kept: the clock hands out odd pixels.
#[inline(always)]
pub fn whole_pixels(speed: Real, clock: u32) -> i32 {
    let whole = speed.abs().floor();
    let fraction = speed.abs() - whole;
    // No run is long enough for a smaller fraction to earn a pixel.
    let has_extra = fraction > 1e-9 && clock.is_multiple_of((Real(1.0) / fraction).round() as u32);
    let distance = whole + i32::from(has_extra);
    if speed < 0.0 { -distance } else { distance }
}

impl Figure {
    #[inline]
    pub fn body_area(&self) -> Area {
        Area::at(self.x, self.y, self.body)
    }

    /// A half rounds to the even pixel, so this is not always the body's area, grown.
    #[inline]
    fn body_grown(&self, by: i8) -> Area {
        let [left, top, right, bottom] = self.body;
        Area::at(self.x, self.y, [left - by, top - by, right + by, bottom + by])
    }

    /// The line of pixels so far out from a side of the body.
    #[inline(always)]
    pub fn edge(&self, side: Side, distance: i8) -> Area {
        let [left, top, right, bottom] = self.body;
        let line = match side {
            Side::Left => [left - distance, top, left - distance, bottom],
            Side::Right => [right + distance, top, right + distance, bottom],
            Side::Ceiling => [left, top - distance, right, top - distance],
            Side::Floor => [left, bottom + distance, right, bottom + distance],
        };
        Area::at(self.x, self.y, line)
    }

    pub fn has_contact(&self, tiles: &Tiles, side: Side, distance: i8) -> bool {
        tiles.reaches_block(self.edge(side, distance))
    }

    pub fn contacts(&self, tiles: &Tiles) -> Contacts {
        let (body, around) = (self.body_area(), self.body_grown(1));
        let has = |line| tiles.reaches_block(line);
        Contacts {
            left: has(Area { left: around.left, right: around.left, ..body }),
            right: has(Area { left: around.right, right: around.right, ..body }),
            ceiling: has(Area { top: around.top, bottom: around.top, ..body }),
            floor: has(Area { top: around.bottom, bottom: around.bottom, ..body }),
        }
    }

    pub fn is_embedded(&self, tiles: &Tiles) -> bool {
        tiles.reaches_block(self.body_area())
    }

    pub fn is_on_top(&self, tiles: &Tiles) -> bool {
        tiles.reaches(Terrain::TOP, self.edge(Side::Floor, 1))
    }

    pub fn is_in_top(&self, tiles: &Tiles) -> bool {
        tiles.reaches(Terrain::TOP, self.body_area())
    }

    /// Moves by its speeds. Being stopped does not change them.
    pub fn advance(&mut self, tiles: &Tiles, clock: u32) {
        self.shift(tiles, whole_pixels(self.vx, clock), whole_pixels(self.vy, clock), false);
    }

    /// Adds its speeds to its position, fractions and all, whatever is in the way.
    pub fn drift(&mut self) {
        (self.x, self.y) = (self.x + self.vx, self.y + self.vy);
    }

    /// The same, by a speed that is not its own.
    pub fn drift_on(&mut self, heading: Real, speed: f64) {
        let (across, down) = heading.step();
        (self.x, self.y) = (self.x + across * speed, self.y + down * speed);
    }

    /// Takes a speed on a heading.
    pub fn head(&mut self, heading: Real, speed: f64) {
        let (across, down) = heading.step();
        self.launch(across * speed, down * speed);
    }

    /// What a sideways move looks at. For a body of fewer rows than are left out, it is below it.
    #[inline]
    pub fn look_ahead(&self, side: Side) -> Area {
        let edge = self.edge(side, 1);
        let top = edge.top + HEADROOM;
        Area { top: top.min(edge.bottom), bottom: top.max(edge.bottom), ..edge }
    }

    /// Sideways first, and a pixel at a time.
    pub fn shift(&mut self, tiles: &Tiles, across: i32, down: i32, stops_on_tops: bool) {
        let side = if across < 0 { Side::Left } else { Side::Right };
        for _ in 0..across.abs() {
            if tiles.reaches_block(self.look_ahead(side)) {
                break;
            }
            self.x += across.signum();
        }
        let side = if down < 0 { Side::Ceiling } else { Side::Floor };
        let may_land = stops_on_tops && down > 0;
        for _ in 0..down.abs() {
            if self.has_contact(tiles, side, 1)
                || may_land && self.is_on_top(tiles) && !self.is_in_top(tiles)
            {
                break;
            }
            self.y += down.signum();
        }
    }

    pub fn bounce_off_wall(&mut self) {
        self.vx = -self.vx * 0.5;
    }

    pub fn bounce_off_ceiling(&mut self) {
        if self.vy < 0.0 {
            self.vy = -self.vy * 0.8;
        }
    }

    /// Even an upward speed is lost.
    pub fn bounce_off_floor(&mut self) {
        self.vy = if self.vy > 1.0 { -self.vy * 0.5 } else { Real::ZERO };
        self.drag();
    }

    /// Its speed across moves 0.1 toward 0, and ends when it is under `least`.
    pub fn coast(&mut self, least: f64) {
        self.vx = (self.vx - Facing::left_if(self.vx < 0.0).by(0.1)).unless_under(least);
    }

    pub fn drag(&mut self) {
        self.vx = self.vx.unless_under(0.1) * 0.3;
    }
}
