//! What appeared, went, or became something else.

use std::fmt::{self, Formatter};

use super::{Aim, Cause, Flight, Melting, One, Smash, Speeds, Wound};
use crate::games::spelunky::prelude::{Facing, Kind, Real, Side};
use crate::ruleset::EventKind;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    // Cells.
    BlockBlasted { frame: usize },
    Drained { is_water: bool, side: Side },

    // The player.
    Arrived { room: usize },
    EnteredExit,
    LeftLevel,
    Recovered,
    BouncedOff(Kind),
    Flung { by: Kind, way: Facing },

    // What he does with a thing.
    Lifted,
    Thrown { speed: Real, own_speed: Real, aim: Aim, across: Real, down: Real },
    ThrownLit { steps: i32 },
    Lit { steps: i32 },
    TakenOutUnlit,
    TakenOutAgain,
    PutAway,
    PutInStock,
    DroppedTeetering { steps: i32 },
    DroppedLimp,
    CarriedOut,
    CarriedIn,

    // Items.
    FirstFreeStep { first: Real, later: Real, is_on_floor: bool },
    Lodged { speed: Real, needed: Real },
    Struck { victim: Kind, speeds: Speeds, breaks: bool },
    StruckInVain { victim: Kind, breaks: bool },
    StruckDamsel { breaks: bool },
    StruckPlayer,
    CaughtInLava { sinking: Real },
    MeltedInLava { depth: i32 },
    Broke(Smash),
    HeldFind { find: Kind, odds: u32 },
    RemainsOf(Kind),
    LeftBy(Kind),

    // Bombs and explosions.
    LitByBlast { steps: i32 },
    LitByMagmaMan { steps: i32 },
    Exploded,
    SetOff(Kind),
    BlastEnded,
    DestroyedByBlast,
    ThrownByBlast { across: Real, down: Real },
    Maimed { damage: i32, across: Real },

    // The Damsel.
    DamselHit { by: Kind, wound: Wound },
    DamselGotUp,
    DamselReachedExit,
    DamselLeft,
    DamselCrushed,
    DamselDiedInLava,
    DamselDiedOnLanding,

    // What is done to a monster.
    Hit { by: Kind, wound: Wound, stuns: bool },
    OnlyStunned { by: Kind },
    BowledOver { by: Kind, wound: Wound },
    Whipped(Wound),
    StunnedByWhip(Wound),
    Hacked { by: Kind, wound: Wound, stuns: bool },
    Stomped { fall: i32, wound: Wound },
    Bitten { by: Kind, wound: Wound },
    Burnt { by: Kind, wound: Wound },
    Eaten { by: Kind },
    Crushed,
    Scalded,
    SankInLava,
    Died,
    CameToRestDead,

    // What a monster does.
    Woke,
    Alerted { distance: i32, sight: i32 },
    SensedPlayer { distance: i32, sight: i32 },
    FlungPlayer,
    StartedEating(Kind),
    SleptOffMeal { steps: i32 },
    TookWing(Flight),
    Fed { hit_points: i32 },
    Crumbled,

    // Fish.
    GaveChase { sight: i32 },
    StartedHunting,
    FishDied { leaves_blood: bool },
    Stranded { x: Real, y: Real },

    // Magma.
    ThrownUp { odds: u32 },
    DropSpent { steps: i32 },
    DropUnseen,
    Quenched,
    FormedMan,
    FormedFromDrop { hit_points: i32 },
    Melted(Melting),
    MeltedFromMan(Melting),
    Burst,
    BurstFromMan,
    BurnedOut,
    Smothered,
}

impl Cause for Change {
    const KIND: EventKind = EventKind::Change;

    fn word(self, it: &str, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::BlockBlasted { frame } => write!(
                out,
                "Frame {frame} of an explosion touches this Block and removes it, so liquids \
                 start to drain."
            ),
            Self::Drained { is_water, side } => write!(
                out,
                "This {} drains away: a block has broken, and there is neither block nor liquid \
                 {}.",
                if is_water { "Water" } else { "Lava" },
                beside(side)
            ),
            Self::Arrived { room } => write!(out, "The player arrives in room {room}."),
            Self::EnteredExit => write!(out, "The player enters the exit."),
            Self::LeftLevel => write!(out, "The player is through the exit, and the level ends."),
            Self::Recovered => write!(out, "The player's stun time has run out."),
            Self::BouncedOff(monster) => {
                write!(out, "The player lands on {}, and bounces off.", One(monster))
            }
            Self::Flung { by, way } => {
                write!(out, "A {by} seizes the player, and throws him to the {}.", way.name())
            }
            Self::Lifted => {
                write!(out, "The player crouches with empty hands, and lifts this {it}.")
            }
            Self::Thrown { speed, own_speed, aim, across, down } => write!(
                out,
                "The player throws this {it} at {speed} plus his own speed of {own_speed}{}. It \
                 leaves at {across} across, {} at {}.",
                aim.name(),
                if down < 0.0 { "rising" } else { "falling" },
                down.abs()
            ),
            Self::ThrownLit { steps } => {
                write!(out, "The player throws this {it}, lit. It explodes in {steps} steps.")
            }
            Self::Lit { steps } => {
                write!(out, "The player lights this {it}. It explodes in {steps} steps.")
            }
            Self::TakenOutUnlit => write!(out, "The player takes out this {it}, unlit."),
            Self::TakenOutAgain => {
                write!(out, "The player takes out the {it} that he put away. It is made anew.")
            }
            Self::PutAway => {
                write!(out, "The player puts this {it} away, to take out a bomb or a rope.")
            }
            Self::PutInStock => write!(out, "The player puts this {it} back in his stock."),
            Self::DroppedTeetering { steps } => {
                write!(out, "The player has teetered for {steps} steps, and drops this {it}.")
            }
            Self::DroppedLimp => write!(out, "The player goes limp, and drops this {it}."),
            Self::CarriedOut => write!(
                out,
                "The player carries this {it} into the exit. The next room starts with a new one \
                 in his hands."
            ),
            Self::CarriedIn => write!(
                out,
                "The player carried his {it} through the exit, so this new one is in his hands."
            ),
            Self::FirstFreeStep { first, later, is_on_floor } => write!(
                out,
                "In this {it}'s first free step its own gravity of {first} {}. From now on it has \
                 {later}.",
                if is_on_floor { "goes unused on the floor" } else { "acts" }
            ),
            Self::Lodged { speed, needed } => write!(
                out,
                "This {it} meets the wall at {speed}, which is over {needed}, and lodges in it."
            ),
            Self::Struck { victim, speeds, breaks } => write!(
                out,
                "At {} across and {} vertically (over {} hurts), this {it} strikes the nearest \
                 monster, {}, and {}.",
                speeds.across,
                speeds.down,
                speeds.needed,
                One(victim),
                fate(breaks)
            ),
            Self::StruckInVain { victim, breaks } => write!(
                out,
                "This {it} strikes the {victim}, does no harm to one already stunned, and {}.",
                fate(breaks)
            ),
            Self::StruckDamsel { breaks } => {
                write!(out, "This {it} strikes the Damsel, and {}.", fate(breaks))
            }
            Self::StruckPlayer => write!(out, "This {it} hits the player."),
            Self::CaughtInLava { sinking } => write!(
                out,
                "This {it} touches lava, so it stops, and sinks {sinking} of a pixel a step."
            ),
            Self::MeltedInLava { depth } => {
                write!(out, "This {it} has sunk {depth} pixels under the lava, and is destroyed.")
            }
            Self::Broke(smash) => write!(out, "This {it} breaks: {smash}."),
            Self::HeldFind { find, odds } => {
                write!(out, "This {it} held {} (a roll of 1 in {odds}).", One(find))
            }
            Self::RemainsOf(fish) => write!(
                out,
                "This {it} is what is left of a {fish} whose middle was out of the water."
            ),
            Self::LeftBy(monster) => write!(out, "A dead {monster} leaves this {it}."),
            Self::LitByBlast { steps } => write!(
                out,
                "An explosion touches this {it}, and sets its fuse to {steps} steps (a roll from \
                 4 to 8)."
            ),
            Self::LitByMagmaMan { steps } => write!(
                out,
                "A Magma Man lights this {it}, with a fuse of {steps} steps (a roll from 8 to \
                 12)."
            ),
            Self::Exploded => write!(out, "This {it}'s fuse runs out, and it explodes."),
            Self::SetOff(by) => {
                write!(out, "{:#} sets off this {it}, which lasts 13 steps.", One(by))
            }
            Self::BlastEnded => write!(out, "This {it} has shown all 10 frames, and is gone."),
            Self::DestroyedByBlast => {
                write!(out, "An explosion touches this {it}, and destroys it.")
            }
            Self::ThrownByBlast { across, down } => write!(
                out,
                "An explosion cannot destroy this {it}, but adds {across} across (a roll from 4 \
                 to 6) and {down} down to its speed."
            ),
            Self::Maimed { damage, across } => write!(
                out,
                "An explosion takes {damage} hit points from this {it}, and throws it at {across} \
                 across (a roll from 4 to 6)."
            ),
            Self::DamselHit { by, wound } => {
                write!(out, "A fast {by} strikes the Damsel: her {wound}.")
            }
            Self::DamselGotUp => {
                write!(out, "The Damsel's timer has run out, so she gets up and runs.")
            }
            Self::DamselReachedExit => {
                write!(out, "The Damsel has reached an exit alive, and leaves by it.")
            }
            Self::DamselLeft => write!(out, "The Damsel is safely through the exit."),
            Self::DamselCrushed => write!(out, "The Damsel is inside a block, and is crushed."),
            Self::DamselDiedInLava => write!(out, "The Damsel is in lava, and dies."),
            Self::DamselDiedOnLanding => {
                write!(out, "The Damsel lands with no hit points, and dies.")
            }
            Self::Hit { by, wound, stuns } => write!(
                out,
                "A fast {by} strikes this {it}: its {wound}{}.",
                if stuns { ", and it is stunned" } else { "" }
            ),
            Self::OnlyStunned { by } => {
                write!(out, "A fast {by} stuns this {it}, but takes no hit point.")
            }
            Self::BowledOver { by, wound } => {
                write!(out, "A flung {by} strikes this {it}: its {wound}.")
            }
            Self::Whipped(wound) => write!(out, "The whip touches this {it}: its {wound}."),
            Self::StunnedByWhip(wound) => write!(out, "The whip stuns this {it}, and its {wound}."),
            Self::Hacked { by, wound, stuns } => write!(
                out,
                "The player's {by} touches this {it}: its {wound}{}.",
                if stuns { ", and it is stunned" } else { "" }
            ),
            Self::Stomped { fall, wound } => write!(
                out,
                "The player stomps on this {it} after falling for {fall} steps: its {wound}."
            ),
            Self::Bitten { by, wound } => {
                write!(out, "A {by} bites this {it}: its {wound}, and it charges.")
            }
            Self::Burnt { by, wound } => {
                write!(out, "A {by} burns this {it}: its {wound}, and it is stunned.")
            }
            Self::Eaten { by } => write!(out, "A {by} eats this {it}."),
            Self::Crushed => write!(out, "This {it} is inside a block, and is crushed."),
            Self::Scalded => write!(out, "This {it} is in lava, and loses all its hit points."),
            Self::SankInLava => write!(out, "This {it} has sunk under the lava, and is destroyed."),
            Self::Died => write!(out, "This {it} has no hit points left, and dies."),
            Self::CameToRestDead => {
                write!(out, "This {it} comes to rest with no hit points, and is dead.")
            }
            Self::Woke => write!(out, "This {it}'s stun timer has run out, and it wakes."),
            Self::Alerted { distance, sight } => write!(
                out,
                "A glance has found the player, {distance} pixels from this {it} (under {sight} \
                 alerts), so it charges."
            ),
            Self::SensedPlayer { distance, sight } => write!(
                out,
                "The player is {distance} pixels from this {it} (under {sight} alerts), so it \
                 charges."
            ),
            Self::FlungPlayer => write!(out, "This {it} touches the player, and throws him."),
            Self::StartedEating(Kind::Player) => {
                write!(out, "This {it} touches the player, and starts to eat.")
            }
            Self::StartedEating(meal) => {
                write!(out, "This {it} touches a {meal}, and starts to eat.")
            }
            Self::SleptOffMeal { steps } => {
                write!(out, "This {it} has eaten, and lies stunned for {steps} steps.")
            }
            Self::TookWing(reason) => write!(out, "This {it} flies, because {reason}."),
            Self::Fed { hit_points } => write!(
                out,
                "A drop of blood touches this {it}: its hit points rise by 1 to {hit_points}."
            ),
            Self::Crumbled => write!(out, "This {it} crumbles, and leaves a Skull and a Cape."),
            Self::GaveChase { sight } => write!(
                out,
                "The player is swimming less than {sight} pixels from this {it}, so it gives \
                 chase."
            ),
            Self::StartedHunting => write!(out, "This {it}'s prey is in the water, so it hunts."),
            Self::FishDied { leaves_blood } => write!(
                out,
                "This {it} has no hit points left. It dies, and leaves {}.",
                if leaves_blood { "blood" } else { "three plain bones" }
            ),
            Self::Stranded { x, y } => write!(
                out,
                "This {it}'s middle, at {x}, {y}, is not in water, so it turns into a Fish Bone."
            ),
            Self::ThrownUp { odds } => {
                write!(out, "A lava spout throws up this Magma drop (a roll of 1 in {odds}).")
            }
            Self::DropSpent { steps } => {
                write!(out, "This Magma drop has lasted its {steps} steps, and is gone.")
            }
            Self::DropUnseen => write!(out, "This Magma drop has left the view, and is gone."),
            Self::Quenched => write!(out, "This Magma drop touches liquid, and is gone."),
            Self::FormedMan => write!(out, "This drop has landed, and forms a Magma Man."),
            Self::FormedFromDrop { hit_points } => write!(
                out,
                "This {it} forms from a drop, with {hit_points} hit points. He burns one a step."
            ),
            Self::Melted(reason) => write!(out, "This {it} {reason}, and melts into a drop."),
            Self::MeltedFromMan(reason) => write!(out, "This drop is a Magma Man who {reason}."),
            Self::Burst => write!(out, "An explosion bursts this {it} into two drops."),
            Self::BurstFromMan => {
                write!(out, "This drop comes from a Magma Man that an explosion burst.")
            }
            Self::BurnedOut => write!(out, "This {it} has burned his last hit point, and dies."),
            Self::Smothered => write!(out, "This {it} is in a block, and dies."),
        }
    }
}

fn fate(breaks: bool) -> &'static str {
    if breaks { "breaks" } else { "flies on" }
}

fn beside(side: Side) -> &'static str {
    match side {
        Side::Left => "to its left",
        Side::Right => "to its right",
        Side::Ceiling => "above it",
        Side::Floor => "below it",
    }
}
