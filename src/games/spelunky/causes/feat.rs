//! What comes of treasure, ropes, weapons and equipment.

use std::fmt::{self, Formatter};

use super::{Cause, One};
use crate::games::spelunky::prelude::{Kind, Real};
use crate::ruleset::EventKind;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feat {
    CameFrom(Kind),
    WasIn { holder: Kind, odds: u32 },
    UsedUp(Kind),

    // Treasure.
    Collected { sum: i32 },
    Earned { from: Kind, sum: i32 },
    Supplied { count: i32, of: &'static str },
    Opened,
    Unlocked,

    // Ropes.
    TakenFromStock,
    RopeThrown { speed: Real },
    Hooked,
    Unrolled { pieces: i32 },
    BurntAway,
    WentOut,

    // Weapons.
    PutDown,
    Fired { weapon: Kind, steps: i32 },
    Loosed { power: Real, speed: Real },
    Gathered,
    Snapped { odds: u32 },
    Teleported { cells: i32 },
    Displaced,

    // Equipment.
    PutOn,
    TakenOff { instead: Kind },
    WentWithPlayer,
    WorkedCape { is_open: bool },
    Sprang { factor: Real },
    OpenedParachute { steps: i32 },
    Discarded,
    Caught,
    StuckToBlock,
    StuckTo(Kind),
}

impl Cause for Feat {
    const KIND: EventKind = EventKind::Change;

    fn word(self, it: &str, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::CameFrom(source) => write!(out, "This {it} comes from {}.", One(source)),
            Self::WasIn { holder, odds } => {
                write!(out, "This {it} was in {} (a roll of 1 in {odds}).", One(holder))
            }
            Self::UsedUp(on) => write!(out, "This {it} touches {}, and is gone.", One(on)),
            Self::Collected { sum } => write!(out, "The player earns {sum} for this {it}."),
            Self::Earned { from, sum } => write!(
                out,
                "The player earns {sum} for the {from}. It is pending until it is counted."
            ),
            Self::Supplied { count, of } => write!(out, "This {it} gives the player {count} {of}."),
            Self::Opened => write!(out, "The player opens this {it}, with up and attack."),
            Self::Unlocked => write!(out, "The Key in the player's hands opens this {it}."),
            Self::TakenFromStock => write!(out, "The player takes out this {it}."),
            Self::RopeThrown { speed } => {
                write!(out, "The player throws this {it} straight up at {speed}.")
            }
            Self::Hooked => {
                write!(out, "This {it} catches in the middle of a column, and unrolls.")
            }
            Self::Unrolled { pieces } => write!(
                out,
                "This {it} has made {pieces} pieces, and is at its length or at a floor."
            ),
            Self::BurntAway => write!(out, "Fire has reached this {it}, and it burns away."),
            Self::WentOut => write!(out, "This {it} has no rope left to burn, and goes out."),
            Self::PutDown => write!(out, "The player crouches, and puts this {it} down."),
            Self::Fired { weapon, steps } => {
                write!(out, "The player fires his {weapon}, and can again in {steps} steps.")
            }
            Self::Loosed { power, speed } => {
                write!(out, "A bow drawn to a power of {power} shoots this {it} at {speed}.")
            }
            Self::Gathered => write!(out, "The player holds a bow, and gathers this {it}."),
            Self::Snapped { odds } => {
                write!(out, "This {it} breaks as it digs (a roll of 1 in {odds}).")
            }
            Self::Teleported { cells } => write!(
                out,
                "The teleporter moves the player {cells} cells (a roll), whatever is there."
            ),
            Self::Displaced => write!(out, "The player teleports into this {it}, and destroys it."),
            Self::PutOn => write!(out, "The player lifts this {it}, and has it from now on."),
            Self::TakenOff { instead } => {
                write!(out, "The player drops this {it}, to wear the {instead}.")
            }
            Self::WentWithPlayer => write!(out, "The player has vanished, so this {it} does too."),
            Self::WorkedCape { is_open } => write!(
                out,
                "The player {} his Cape. Open, it halves his speed up and down.",
                if is_open { "opens" } else { "shuts" }
            ),
            Self::Sprang { factor } => {
                write!(out, "Spring shoes multiply the player's jump by {factor}.")
            }
            Self::OpenedParachute { steps } => {
                write!(out, "The player has fallen for over {steps} steps, so his parachute opens.")
            }
            Self::Discarded => {
                write!(out, "The player is limp or has stopped falling, so this {it} is gone.")
            }
            Self::Caught => write!(out, "The player's mitt catches this {it}."),
            Self::StuckToBlock => {
                write!(out, "This {it} is lit and sticky, so it stays on the block.")
            }
            Self::StuckTo(host) => write!(out, "This {it} is sticky, so it rides on the {host}."),
        }
    }
}
