//! What terrain and traps do, and what becomes of them.

use std::fmt::{self, Formatter};

use super::{Cause, One, Wound};
use crate::games::spelunky::prelude::{Facing, Kind, Real, Side};
use crate::ruleset::EventKind;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mechanism {
    // Terrain.
    Broken { by: Kind },
    Crashed,
    Dissolved,
    WornAway,
    Undermined,
    Unsupported,
    StartedFalling,
    CameLoose { steps: i32 },
    Strained { left: Real },
    Read { steps: i32 },

    // Traps.
    Fired { at: Kind },
    ShotByTrap { at: Kind, speed: Real },
    FellFromTrap,
    Thrust { seen: Kind, way: Facing },
    Speared(Wound),
    Impaled { speed: Real },
    SpikesFell,
    Sprung { rise: i32, speed: Real },
    Charged { way: Side, sight: i32 },
    Stopped { steps: i32 },
    Rolled { way: Facing, speed: Real },
}

impl Cause for Mechanism {
    const KIND: EventKind = EventKind::Change;

    fn word(self, it: &str, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Broken { by } => write!(out, "{:#} destroys this {it}.", One(by)),
            Self::Crashed => write!(out, "This {it} runs into something, and is destroyed."),
            Self::Dissolved => write!(out, "This {it} is in liquid, and is destroyed."),
            Self::WornAway => write!(out, "This {it} has no strength left, and is gone."),
            Self::Undermined => write!(out, "This {it} has no solid under it, and is destroyed."),
            Self::Unsupported => {
                write!(out, "Nothing beside this {it} holds it up, so it is gone.")
            }
            Self::StartedFalling => write!(out, "This {it} has no solid under it, and falls."),
            Self::CameLoose { steps } => {
                write!(out, "This {it} has borne the player for {steps} steps, and comes loose.")
            }
            Self::Strained { left } => {
                write!(out, "The player jumps in this {it}: its strength falls to {left}.")
            }
            Self::Read { steps } => {
                write!(out, "The player touches this {it}, so its text shows for {steps} steps.")
            }
            Self::Fired { at } => write!(
                out,
                "{:#} has a speed in this {it}'s beam, so it fires its one Arrow.",
                One(at)
            ),
            Self::ShotByTrap { at, speed } => {
                write!(out, "An Arrow Trap shoots this {it} at {speed}, set off by {}.", One(at))
            }
            Self::FellFromTrap => write!(out, "This {it} was in a trap that had not fired."),
            Self::Thrust { seen, way } => write!(
                out,
                "{:#} is level with the trap, so it thrusts spears to the {}.",
                One(seen),
                way.name()
            ),
            Self::Speared(wound) => write!(out, "Spears reach this {it}: its {wound}."),
            Self::Impaled { speed } => {
                write!(out, "This {it} falls on Spikes at {speed} (over 2 kills).")
            }
            Self::SpikesFell => {
                write!(out, "These {it} have no solid under them, and are removed.")
            }
            Self::Sprung { rise, speed } => write!(
                out,
                "A Spring Trap raises the {it} by {rise} pixels, and throws it up at {speed}."
            ),
            Self::Charged { way, sight } => write!(
                out,
                "The player is in line with this {it}, less than {sight} pixels away, so it \
                 charges {}.",
                way.name()
            ),
            Self::Stopped { steps } => {
                write!(out, "This {it} has struck, and waits {steps} steps.")
            }
            Self::Rolled { way, speed } => write!(
                out,
                "This {it} sets off at {speed} to the {}, where the player is.",
                way.name()
            ),
        }
    }
}
