//! Everyday business.

use std::fmt::{self, Formatter};

use super::{Cause, Rest};
use crate::games::spelunky::prelude::{Facing, Kind, Real};
use crate::ruleset::EventKind;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Routine {
    Spouted { roll: i32, odds: u32 },

    // The player.
    SwungWhip,
    Swam,
    CaughtCorner,
    CaughtArrow,
    Flipped,
    Swung(Kind),
    CaughtWall,
    CaughtTrunk,
    Entangled,
    Slid { kept: Real },
    Jetted { fuel: i32 },
    Pushed,

    // Items.
    OffWall { across: Real },
    OffCeiling { down: Real },
    OffFloor { fall: Real, across: Real },
    SlowFuseEnded { steps: i32 },
    Yelled,

    // Monsters.
    Rested { reason: Rest, steps: i32 },
    SetOff(Facing),
    Paused { steps: i32 },
    Leapt { speed: Real },
    Hopped { way: Facing, speed: Real },
}

impl Cause for Routine {
    const KIND: EventKind = EventKind::Routine;

    fn word(self, it: &str, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Spouted { roll, odds } => write!(
                out,
                "This Lava spouts {}: it rolled {roll} of {odds}, and 0 gives Magma.",
                if roll == 0 { "a Magma drop" } else { "a harmless flame" }
            ),
            Self::SwungWhip => write!(out, "The player swings his whip."),
            Self::Swung(weapon) => write!(out, "The player swings his {weapon}."),
            Self::CaughtWall => write!(out, "The player's gloves catch hold of the wall."),
            Self::CaughtTrunk => write!(out, "The player catches hold of a tree's trunk."),
            Self::Entangled => {
                write!(out, "The player is in a Web, and keeps a fifth of his speed.")
            }
            Self::Slid { kept } => {
                write!(out, "The player is on Ice, and keeps {kept} of his speed.")
            }
            Self::Jetted { fuel } => {
                write!(out, "The jetpack lifts the player. It has fuel for {fuel} more steps.")
            }
            Self::Pushed => write!(out, "The player pushes this {it} by a pixel."),
            Self::Hopped { way, speed } => {
                write!(out, "This {it} jumps to the {}, rising at {speed} (a roll).", way.name())
            }
            Self::Swam => write!(out, "The player is in water, and swims."),
            Self::CaughtCorner => write!(out, "The player catches hold of a block's corner."),
            Self::CaughtArrow => write!(out, "The player catches hold of a lodged Arrow."),
            Self::Flipped => write!(out, "The player crawls over an edge, and flips down to hang."),
            Self::OffWall { across } => {
                write!(out, "This {it} bounces off a wall at half its speed: {across} across.")
            }
            Self::OffCeiling { down } => {
                write!(out, "This {it} bounces off the ceiling, and falls at {down}.")
            }
            Self::OffFloor { fall, across } => write!(
                out,
                "This {it} lands at {fall} and bounces at half that. The floor cuts its speed \
                 across to {across}."
            ),
            Self::SlowFuseEnded { steps } => write!(
                out,
                "This {it}'s slow fuse has burned out. The quick one takes {steps} steps."
            ),
            Self::Yelled => write!(out, "The {it}'s timer has run out, and she calls for help."),
            Self::Rested { reason, steps } => write!(
                out,
                "This {it} {reason}, and rests for {steps} steps (a roll from 20 to 50)."
            ),
            Self::SetOff(way) => {
                write!(out, "This {it} has rested, and a roll of 1 in 2 sends it {}.", way.name())
            }
            Self::Paused { steps } => {
                write!(out, "This {it} pauses for {steps} steps (a roll from 20 to 40).")
            }
            Self::Leapt { speed } => {
                write!(out, "This {it} leaps at {speed} (a roll from 3 to 6).")
            }
        }
    }
}
