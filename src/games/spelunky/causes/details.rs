//! The parts of causes, each worded as a phrase.

use std::fmt::{self, Display, Formatter};

use crate::games::spelunky::order::Kind;
use crate::games::spelunky::physics::real::Real;

/// A kind, after "a" or "an". Written as `{:#}` it starts a sentence.
#[derive(Clone, Copy)]
pub struct One(pub Kind);

impl Display for One {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let has_vowel =
            self.0.spec().label.starts_with(['A', 'E', 'I', 'O']) || self.0 == Kind::UdjatEye;
        let article =
            [["a", "an"], ["A", "An"]][usize::from(out.alternate())][usize::from(has_vowel)];
        write!(out, "{article} {}", self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wound {
    pub damage: i32,
    pub left: i32,
}

impl Display for Wound {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "hit points fall by {} to {}", self.damage, self.left)
    }
}

/// An item's, and the one that either must pass for it to hurt.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Speeds {
    pub across: Real,
    pub down: Real,
    pub needed: Real,
}

/// What broke a Jar or a Skull.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Smash {
    Ceiling,
    /// With the way out from it: -1, 0 or 1.
    Wall {
        away: i32,
    },
    Floor {
        limit: Real,
    },
    Block,
    Lava,
    Strike {
        limit: Real,
    },
    Whip,
    Blast,
    Bullet,
}

impl Display for Smash {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Ceiling => write!(out, "it hit the ceiling too fast"),
            Self::Wall { .. } => write!(out, "it hit a wall too fast"),
            Self::Floor { limit } => write!(out, "it landed faster than {limit}"),
            Self::Block => write!(out, "it is inside a block"),
            Self::Lava => write!(out, "it has sunk under the lava"),
            Self::Strike { limit } => write!(out, "it struck someone at a speed over {limit}"),
            Self::Whip => write!(out, "the front of a swing touched it"),
            Self::Bullet => write!(out, "a bullet touched it"),
            Self::Blast => write!(out, "an explosion touched it"),
        }
    }
}

/// Why an item passes through the Damsel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sparing {
    Dead,
    Leaving,
    JustHit { steps: i32 },
    Held,
}

impl Display for Sparing {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Dead => write!(out, "she is dead"),
            Self::Leaving => write!(out, "she is leaving"),
            Self::JustHit { steps } => write!(out, "she was hit less than {steps} steps ago"),
            Self::Held => write!(out, "the player holds her"),
        }
    }
}

named! {
    /// Why the player cannot lift a thing.
    Hindrance {
        Awake = "neither stunned nor dead", Leaving = "leaving", InBlock = "inside a block",
        Huge = "too big",
    }
}

named! {
    /// What shaped a throw.
    Aim {
        Plain = "", Up = ", with up held", Down = ", with down held",
        AlongFloor = ", cut to 0.6 of that because down is held",
        Flattened = ", and 1 more because a block overhead flattens the throw",
        Pitched = ", and the mitt makes the throw harder",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rest {
    Rolled { odds: u32 },
    AtEdge,
    NoWall,
}

impl Display for Rest {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Rolled { odds } => write!(out, "rolls its 1 in {odds}"),
            Self::NoWall => write!(out, "has no wall ahead"),
            Self::AtEdge => write!(out, "has no ground ahead"),
        }
    }
}

/// Why a Bat or a Vampire flies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flight {
    PlayerAbove,
    PlayerBelow { range: i32 },
    Rolled { odds: u32 },
    LiquidBelow,
    NoPerch,
}

impl Display for Flight {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::PlayerAbove => write!(out, "the player is above it"),
            Self::PlayerBelow { range } => {
                write!(out, "the player is below it, less than {range} away")
            }
            Self::Rolled { odds } => write!(out, "it rolled its 1 in {odds} during a leap"),
            Self::LiquidBelow => write!(out, "there is liquid below it"),
            Self::NoPerch => write!(out, "it has no block to hang from"),
        }
    }
}

/// Why a Magma Man becomes a drop.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Melting {
    NoFloor,
    Rolled { odds: u32 },
}

impl Display for Melting {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::NoFloor => write!(out, "has no floor"),
            Self::Rolled { odds } => write!(out, "rolled 1 in {odds} on setting off"),
        }
    }
}
