//! What hurts the player.

use std::fmt::{self, Formatter};

use super::{Cause, One};
use crate::games::spelunky::prelude::{Kind, Real};
use crate::ruleset::EventKind;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hurt {
    Bitten { by: Kind, lost: i32, immunity: i32 },
    Burnt { by: Kind, lost: i32 },
    Eaten { by: Kind },
    Struck { by: Kind, speed: Real, needed: Real, lost: i32 },
    Blasted { lost: i32, across: Real },
    FlungIntoBlock { lost: i32 },
    LandedHard { steps: i32, safe: i32, lost: i32 },
    InLava { lost: i32 },
    Shot { by: Kind, lost: i32, steps: i32 },
    Speared { lost: i32 },
    Smashed { lost: i32 },
    Impaled { steps: i32, safe: i32, lost: i32 },
    Haunted,
    Crushed,
    Died,
}

impl Cause for Hurt {
    const KIND: EventKind = EventKind::Hurt;

    fn word(self, _: &str, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Bitten { by, lost, immunity } => write!(
                out,
                "{:#} touches the player: he loses {lost} life, and is immune for {immunity} \
                 steps.",
                One(by)
            ),
            Self::Burnt { by, lost } => {
                write!(out, "A {by} burns the player: he loses {lost} life, and is stunned.")
            }
            Self::Eaten { by } => write!(out, "A {by} eats the player, whatever life he has."),
            Self::Struck { by, speed, needed, lost } => write!(
                out,
                "The {by} hits the player at {speed} across (over {needed} hurts): he loses \
                 {lost} life, and is stunned."
            ),
            Self::Blasted { lost, across } => write!(
                out,
                "An explosion takes {lost} life from the player, and throws him at {across} \
                 across (a roll from 4 to 6)."
            ),
            Self::FlungIntoBlock { lost } => {
                write!(out, "The player, who was thrown, hits a block and loses {lost} life.")
            }
            Self::LandedHard { steps, safe, lost } => write!(
                out,
                "The player lands after falling for {steps} steps (over {safe} hurts): he loses \
                 {lost} life, and is stunned."
            ),
            Self::InLava { lost } => {
                write!(out, "The player is in lava, and loses {lost} life a step.")
            }
            Self::Shot { by, lost, steps } => write!(
                out,
                "A {by} hits the player: he loses {lost} life, and is stunned for {steps} steps."
            ),
            Self::Speared { lost } => {
                write!(out, "Spears reach the player: he loses {lost} life a step.")
            }
            Self::Smashed { lost } => {
                write!(out, "A Smash Trap reaches the player: he loses {lost} life a step.")
            }
            Self::Impaled { steps, safe, lost } => write!(
                out,
                "The player falls on Spikes for {steps} steps (over {safe} hurts, or any while he \
                 is stunned): he loses {lost} life."
            ),
            Self::Haunted => write!(out, "The Ghost takes the player, whatever life he has."),
            Self::Crushed => write!(out, "The player is inside a block, and is crushed."),
            Self::Died => write!(out, "The player has no life left, and dies."),
        }
    }
}
