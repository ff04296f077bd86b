//! What the small and the big monsters do, and what their shots do.

use std::fmt::{self, Formatter};

use super::{Cause, One, Wound};
use crate::games::spelunky::prelude::Kind;
use crate::ruleset::EventKind;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Became(Kind),
    Dropped { reason: &'static str },
    StartedDrowning { steps: i32 },
    Drowned,
    PutOut,
    TookAim,
    BlewUp { by: Kind },

    // The Monkey.
    Clung { steps: i32 },
    Stole(Kind),
    Robbed(Kind),
    Tripped,
    Tossed,

    // The big ones.
    Attacked { with: Kind, steps: i32 },
    Roared,
    ShakenLoose { odds: u32 },
    Gasped(Wound),
    ScentedSwimmer,
    Provoked,
    Rearmed,
    Haunted,

    // Shots.
    Shot { by: Kind, wound: Wound },
    Faded,
    LeftRoom,
}

impl Cause for Deed {
    const KIND: EventKind = EventKind::Change;

    fn word(self, it: &str, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Became(kind) => write!(out, "This {it} gives way to {}.", One(kind)),
            Self::Dropped { reason } => write!(out, "This {it} drops, because {reason}."),
            Self::StartedDrowning { steps } => {
                write!(out, "This {it} is in liquid, and drowns in {steps} steps.")
            }
            Self::Drowned => write!(out, "This {it} has drowned."),
            Self::PutOut => write!(out, "Water puts this {it} out, and leaves a plain Frog."),
            Self::TookAim => write!(out, "The player is under this {it}, so it stops to fire."),
            Self::BlewUp { by } => {
                write!(out, "A fast {by} strikes this {it}, which blows up at once.")
            }
            Self::Clung { steps } => write!(
                out,
                "This {it} clings to the player, and plays a trick in {steps} steps (a roll)."
            ),
            Self::Stole(loot) => write!(out, "This {it} steals a {loot}, and jumps off."),
            Self::Robbed(loot) => write!(out, "A Monkey robs the player of a {loot}."),
            Self::Tripped => write!(out, "The Monkey trips the player (a roll of 1 in 4)."),
            Self::Tossed => write!(out, "A Monkey touches this {it}, and tosses it."),
            Self::Attacked { with, steps } => {
                write!(out, "This {it} attacks with a {with}, and can again in {steps} steps.")
            }
            Self::Roared => {
                write!(out, "The player is ahead of this {it} and level with it, so it roars.")
            }
            Self::ShakenLoose { odds } => {
                write!(out, "A Yeti King's roar shakes this {it} loose (a roll of 1 in {odds}).")
            }
            Self::Gasped(wound) => write!(out, "This {it} is out of the water: its {wound}."),
            Self::ScentedSwimmer => {
                write!(out, "The player is swimming, so this {it} gives chase from any distance.")
            }
            Self::Provoked => {
                write!(out, "The player is near this {it}, or in his column, so he charges.")
            }
            Self::Rearmed => write!(out, "This {it} touches a Shotgun, and takes it."),
            Self::Haunted => {
                write!(out, "The Ghost touches this {it}, and turns it into a Diamond.")
            }
            Self::Shot { by, wound } => write!(out, "A {by} touches this {it}: its {wound}."),
            Self::Faded => write!(out, "This {it} has shown all its frames, and is gone."),
            Self::LeftRoom => write!(out, "This {it} has left the room, and is gone."),
        }
    }
}
