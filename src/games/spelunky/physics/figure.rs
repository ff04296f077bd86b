//! What the player and every object have: a position, speeds, a pose, and so a hit box.

use super::area::{Area, Offsets};
use super::real::Real;
use super::shape::{NO_BOX, Pose, Shape};
use super::tiles::{Cell, Terrain, Tiles};
use crate::games::spelunky::numbers::{Numbers, Stat};
use crate::games::spelunky::order::Kind;
use crate::games::spelunky::spec::{Family, Spec};

named! {
    Facing { Left = "left", Right = "right" }
}

impl Facing {
    pub fn left_if(condition: bool) -> Self {
        if condition { Self::Left } else { Self::Right }
    }

    pub fn right_if(condition: bool) -> Self {
        Self::left_if(!condition)
    }

    pub fn reversed(self) -> Self {
        Self::left_if(self == Self::Right)
    }

    /// So far in this direction.
    pub fn by(self, distance: f64) -> Real {
        self.pick(Real(-distance), Real(distance))
    }

    pub fn sign(self) -> i32 {
        self.pick(-1, 1)
    }

    pub fn pick<T>(self, left: T, right: T) -> T {
        if self == Self::Left { left } else { right }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Figure {
    pub kind: Kind,
    pub x: Real,
    pub y: Real,
    pub vx: Real,
    pub vy: Real,
    pub facing: Facing,
    /// What meets blocks. It has nothing to do with the hit box.
    pub body: Offsets,
    pub shape: &'static Shape,
    pub frame: f64,
    /// Frames a step.
    pub rate: f64,
    /// The hit box of the player or the Damsel follows their facing late in each step.
    pub is_mirrored: bool,
    /// It turns the hit box of a Fish Bone or an Arrow.
    pub angle: Real,
    /// Its limp body has met the floor.
    pub has_rebounded: bool,
    pub is_swimming: bool,
}

impl Figure {
    pub fn new(kind: Kind, x: Real, y: Real) -> Self {
        Self {
            kind,
            x,
            y,
            vx: Real::ZERO,
            vy: Real::ZERO,
            facing: Facing::Right,
            body: kind.spec().body,
            shape: &kind.spec().shapes[0],
            frame: 0.0,
            rate: kind.spec().animation_rate,
            is_mirrored: false,
            angle: Real::ZERO,
            has_rebounded: false,
            is_swimming: false,
        }
    }

    #[inline]
    pub fn spec(&self) -> &'static Spec {
        self.kind.spec()
    }

    pub fn launch(&mut self, vx: impl Into<Real>, vy: impl Into<Real>) {
        (self.vx, self.vy) = (vx.into(), vy.into());
    }

    pub fn stop(&mut self) {
        self.launch(0.0, 0.0);
    }

    pub fn is_still(&self) -> bool {
        self.vx == 0.0 && self.vy == 0.0
    }

    /// Whether it would hurt what it struck.
    #[inline]
    pub fn is_fast(&self, numbers: &Numbers) -> bool {
        let speed = numbers.of(self, Stat::HitSpeed);
        self.vx.abs() > speed || self.vy.abs() > speed
    }

    pub fn turn_round(&mut self) {
        self.facing = self.facing.reversed();
    }

    pub fn middle(&self) -> (Real, Real) {
        (self.x + self.spec().inset, self.y + self.spec().inset)
    }

    /// A point, given from its position.
    pub fn at(&self, across: i32, down: i32) -> (Real, Real) {
        (self.x + across, self.y + down)
    }

    /// Whether such a point is in this terrain.
    #[inline]
    pub fn senses(&self, tiles: &Tiles, terrain: Terrain, across: i32, down: i32) -> bool {
        tiles.has(terrain, self.x + across, self.y + down)
    }

    pub fn senses_block(&self, tiles: &Tiles, across: i32, down: i32) -> bool {
        self.senses(tiles, Terrain::BLOCK, across, down)
    }

    /// A copy that is so much further on.
    pub fn shifted(&self, across: i32, down: i32) -> Self {
        Self { x: self.x + across, y: self.y + down, ..*self }
    }

    /// The one at its middle.
    pub fn pixel(&self) -> (i32, i32) {
        let (x, y) = self.middle();
        (x.round(), y.round())
    }

    /// The one that holds its middle.
    pub fn cell(&self) -> Cell {
        let (x, y) = self.pixel();
        Cell::holding(x, y)
    }

    pub fn distance_to(&self, x: Real, y: Real) -> Real {
        Real::length(self.x - x, self.y - y)
    }

    pub fn area(&self, reach: i8) -> Area {
        Area::around(self.x, self.y, reach)
    }

    pub fn striking_area(&self) -> Area {
        self.area(self.spec().reach)
    }

    pub fn pose(&self) -> Pose {
        self.shape.pose
    }

    /// The frame counter runs on, unless the new pose has no such frame.
    pub fn take_pose(&mut self, pose: Pose) {
        if pose != self.pose()
            && let Some(shape) = self.spec().shapes.iter().find(|shape| shape.pose == pose)
        {
            self.shape = shape;
            if self.frame_index() >= shape.frames.len() {
                self.frame = 0.0;
            }
        }
    }

    /// The pose of a limp player or Damsel.
    pub fn take_limp_pose(&mut self, is_dead: bool) {
        self.take_pose(match (self.vx == 0.0, self.has_rebounded) {
            (true, _) if is_dead => Pose::Dead,
            (true, _) => Pose::Dazed,
            (false, true) if self.vy < 0.0 => Pose::Rebound,
            (false, true) => Pose::Drop,
            (false, false) if self.vx < 0.0 => Pose::TumbleLeft,
            (false, false) => Pose::TumbleRight,
        });
    }

    pub fn frame_index(&self) -> usize {
        self.frame as usize
    }

    /// Tells whether the pose has finished. This is the game's one exact comparison.
    #[inline]
    pub fn animate(&mut self) -> bool {
        let length = self.shape.frames.len() as f64;
        self.frame += self.rate;
        let has_finished = self.frame >= length;
        if has_finished {
            self.frame -= length;
        }
        has_finished
    }

    /// What points and areas are tested against.
    #[inline]
    pub fn envelope(&self) -> Area {
        let [left, top, right, bottom] = self.shape.envelope;
        if self.is_mirrored {
            self.placed([-right - 2, top, -left, bottom])
        } else {
            self.placed(self.shape.envelope)
        }
    }

    /// What touches other objects, unless there is an outline within it.
    #[inline]
    pub fn frame_box(&self) -> Option<Area> {
        let offsets @ [left, top, right, bottom] = *self.shape.frames.get(self.frame_index())?;
        let mirrored = || [-right, top, -left, bottom];
        (offsets != NO_BOX)
            .then(|| self.placed(if self.is_mirrored { mirrored() } else { offsets }))
    }

    #[inline]
    fn placed(&self, offsets: Offsets) -> Area {
        if self.angle.0 == 0.0 { Area::at(self.x, self.y, offsets) } else { self.turned(offsets) }
    }

    fn turned(&self, offsets: Offsets) -> Area {
        let [left, top, right, bottom] = offsets.map(f64::from);
        let (across, down) = self.angle.step();
        let mut area = Area::new(i32::MAX, i32::MAX, i32::MIN, i32::MIN);
        for (x, y) in [(left, top), (right, top), (left, bottom), (right, bottom)] {
            let (x, y) = (self.x + (across * x - down * y), self.y + (down * x + across * y));
            let (x, y) = (x.round(), y.round());
            area = area.joined(Area::new(x, y, x, y));
        }
        area
    }

    /// The rectangles that make up what touches: the rows of its outline, or else its frame box.
    pub fn hit_shape(&self) -> impl Iterator<Item = Area> + use<> {
        let (x, y) = (self.x.round(), self.y.round());
        let (first_row, rows) =
            (self.spec().outline)(self).map_or((0, &[][..]), |it| (it.first_row, it.rows));
        let whole = if rows.is_empty() { self.frame_box() } else { None };
        let rows =
            rows.iter().zip(i32::from(first_row)..).filter(|([left, right], _)| left <= right);
        // The outline of a swing's part is given for a player who faces right.
        let is_flipped = self.facing == Facing::Left && self.spec().family == Family::Whip;
        rows.map(move |(&[left, right], row)| {
            let (left, right) = if is_flipped { (-right - 1, -left - 1) } else { (left, right) };
            Area::new(left.into(), row, right.into(), row).shifted(x, y)
        })
        .chain(whole)
    }

    #[inline(never)]
    pub fn touches_area(&self, area: Area) -> bool {
        self.hit_shape().any(|part| part.meets(area))
    }

    pub fn touches(&self, other: &Self) -> bool {
        let boxes = self.frame_box().zip(other.frame_box());
        boxes.is_some_and(|(own, others)| {
            own.meets(others)
                && self.hit_shape().any(|part| part.meets(others) && other.touches_area(part))
        })
    }
}
