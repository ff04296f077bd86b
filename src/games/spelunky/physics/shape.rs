//! Poses and their hit boxes. These are the game's measurements, and owe nothing to our art.

use super::area::Offsets;

#[rustfmt::skip]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pose {
    Only, New, Stand, Walk, Run, Swim, Hang, Exit,
    // The player's.
    Teeter, LookUp, RunLookUp, Crouch, Crawl, Jump, Fall, Push, Climb, Flip, Whip,
    // Of a limp body.
    Dazed, Dead, Rebound, Drop, Tumble, TumbleStill, TumbleLeft, TumbleRight, Carried, CarriedDead,
    // Each of one kind, or two.
    Yell, EatPlayer, EatCaveman, EatDamsel, Sleepy, Throw, Leap, Fly, Flying, Forming,
    EatShopkeeper, Sit, Drowning, Rise, Fire, Opening, Open, Float, Spit, Hurt, Dying, Fade, Lit,
    RopeUp, RopeDown, Spreading, Cracked, Worn, Brittle,
    // Of a kind whose hit box differs with its side.
    Left, Right, FlyLeft, FlyRight, SwimLeft, SwimRight, TurnLeft, TurnRight, StandLeft,
    StandRight, WalkLeft, WalkRight, RoarLeft, RoarRight,
}

#[derive(Debug)]
pub struct Shape {
    pub pose: Pose,
    /// The hit box of each.
    pub frames: &'static [Offsets],
    /// It holds every frame.
    pub envelope: Offsets,
    /// Only a walking monster's tests for water and lava use these.
    pub width: u8,
    pub height: u8,
}

/// A shape that is no rectangle: how far it reaches to the left and to the right in each row.
pub struct Outline {
    pub first_row: i8,
    pub rows: &'static [[i8; 2]],
}

/// Of a frame that touches nothing.
pub const NO_BOX: Offsets = [i8::MAX, i8::MAX, i8::MIN, i8::MIN];

impl Shape {
    pub const fn new(pose: Pose, frames: &'static [Offsets]) -> Self {
        Self { pose, frames, envelope: envelope(frames), width: 16, height: 16 }
    }

    pub const fn sized(self, width: u8, height: u8) -> Self {
        Self { width, height, ..self }
    }
}

const fn envelope(frames: &[Offsets]) -> Offsets {
    const fn least(a: i8, b: i8) -> i8 {
        if a < b { a } else { b }
    }
    const fn most(a: i8, b: i8) -> i8 {
        if a > b { a } else { b }
    }
    let [frame, others @ ..] = frames else { return NO_BOX };
    let [left, top, right, bottom] = envelope(others);
    [least(left, frame[0]), least(top, frame[1]), most(right, frame[2]), most(bottom, frame[3])]
}
