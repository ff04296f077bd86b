//! What could have happened, and did not.

use std::fmt::{self, Formatter};

use super::{Cause, Hindrance, One, Sparing, Speeds};
use crate::games::spelunky::prelude::{Kind, Real};
use crate::ruleset::EventKind;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    // The view.
    Asleep { margin: i32 },
    OutsideView { margin: i32 },
    StrandedOffScreen,

    // The player's hands.
    CannotLift(Hindrance),
    CannotPutAway,
    LeftAtExit,
    NoRoomForRope,
    NoArrows,
    Reloading { steps: i32 },
    Unripe { steps: i32 },

    // Terrain and traps.
    Jammed,
    CaughtInWeb,
    ShortFallOnSpikes { steps: i32, safe: i32 },

    // Monsters.
    JumpCalledOff { odds: u32 },
    Guarded { steps: i32 },
    StruckTooLow,
    StillReeling,

    // Strikes.
    TooSlow { victim: Kind, speeds: Speeds },
    FlewOn { victim: Kind, is_invincible: bool },
    AnotherIsNearer { distance: Real },
    AlreadyStunned { by: Kind },
    SparedDamsel(Sparing),
    JustThrown { steps: i32 },
    HarmlessToPlayer,
    EmptyJar,

    // The whip, and explosions.
    OnlyNudged,
    OnlyStartled,
    Unlashed,
    BlastOnInvincible,
    BlastOnLeaving,
}

impl Cause for Refusal {
    const KIND: EventKind = EventKind::Refusal;

    fn word(self, it: &str, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Asleep { margin } => {
                write!(out, "This {it} is over {margin} pixels outside the view, so it sleeps.")
            }
            Self::OutsideView { margin } => write!(
                out,
                "This {it} is {margin} or more pixels outside the view, so it hangs where it is \
                 and keeps its speed."
            ),
            Self::StrandedOffScreen => write!(
                out,
                "This {it} is out of the water, but stays a fish while it is off the screen."
            ),
            Self::CannotLift(hindrance) => {
                write!(out, "The player cannot lift this {it}, which is {}.", hindrance.name())
            }
            Self::CannotPutAway => write!(out, "The player cannot put this {it} away."),
            Self::LeftAtExit => {
                write!(out, "This {it} cannot go through the exit, and is left behind.")
            }
            Self::NoRoomForRope => {
                write!(out, "There is no place for a rope here, so none is fixed.")
            }
            Self::NoArrows => write!(out, "The player has no arrow for his bow."),
            Self::Reloading { steps } => {
                write!(out, "The player cannot shoot for {steps} more steps.")
            }
            Self::Unripe { steps } => {
                write!(out, "This {it} is too new to collect, for {steps} more steps.")
            }
            Self::Jammed => write!(out, "The player pushes this {it}, but a solid is behind it."),
            Self::CaughtInWeb => write!(out, "This {it} touches a Web, and loses its speed."),
            Self::ShortFallOnSpikes { steps, safe } => write!(
                out,
                "Spikes spare the player: he has fallen for {steps} steps, and only over {safe} \
                 hurts."
            ),
            Self::JumpCalledOff { odds } => {
                write!(out, "This {it} calls off its jump (a roll of 1 in {odds}).")
            }
            Self::Guarded { steps } => {
                write!(out, "This {it} is on guard for {steps} more steps, and loses nothing.")
            }
            Self::StruckTooLow => {
                write!(out, "The swing is too low to hurt this {it}: it must reach the head.")
            }
            Self::StillReeling => {
                write!(out, "This {it} is dead or still reeling from a strike, and loses nothing.")
            }
            Self::TooSlow { victim, speeds } => write!(
                out,
                "This {it} touches the {victim} but is too slow to hurt: {} across and {} \
                 vertically, where one must be over {}.",
                speeds.across, speeds.down, speeds.needed
            ),
            Self::FlewOn { victim, is_invincible } => write!(
                out,
                "This {it} flies on: the nearest monster is {}{}.",
                One(victim),
                if is_invincible { " that is invincible" } else { ", whom it cannot hit" }
            ),
            Self::AnotherIsNearer { distance } => write!(
                out,
                "This {it} spares the monster that it touches: another's top left corner is \
                 nearer, {distance} pixels away."
            ),
            Self::AlreadyStunned { by } => write!(
                out,
                "A fast {by} strikes this {it}, who is already stunned and so loses nothing."
            ),
            Self::SparedDamsel(reason) => {
                write!(out, "This {it} passes through the Damsel, because {reason}.")
            }
            Self::JustThrown { steps } => write!(
                out,
                "This {it} cannot hurt the player, who threw it less than {steps} steps ago."
            ),
            Self::HarmlessToPlayer => write!(
                out,
                "This {it} is within the player's reach, but cannot hurt him: of all items, only \
                 Rocks and Arrows do."
            ),
            Self::EmptyJar => {
                write!(out, "This {it} was empty: all seven rolls for its contents failed.")
            }
            Self::OnlyNudged => write!(out, "The whip cannot hurt a {it}, and only nudges him."),
            Self::OnlyStartled => {
                write!(out, "The whip makes the {it} hop, but does not hurt her.")
            }
            Self::Unlashed => write!(out, "The whip's lash does nothing to a {it}."),
            Self::BlastOnInvincible => {
                write!(out, "An explosion does nothing to this {it}, who is invincible.")
            }
            Self::BlastOnLeaving => {
                write!(out, "An explosion does nothing to this {it}, who is leaving.")
            }
        }
    }
}
