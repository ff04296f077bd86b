//! Causes in English. A [`Cause`] is a whole sentence, and each of its parts a clause.

use std::fmt::{Display, Formatter, Result};

use super::*;
use crate::games::megazeux::elements::fire::burns_out_on;
use crate::games::megazeux::output::{Message, SOUND_NAMES};
use crate::games::megazeux::tick::WORK;

/// A `Display` that writes the sentence beside the first pattern that matches.
macro_rules! wording {
    ($($worded:ty { $($pattern:pat => $text:literal $(, $argument:expr)*;)* })*) => {$(
        impl Display for $worded {
            fn fmt(&self, out: &mut Formatter) -> Result {
                match *self {
                    $($pattern => write!(out, $text $(, $argument)*),)*
                }
            }
        }
    )*};
}

fn either(is_first: bool, first: &'static str, second: &'static str) -> &'static str {
    if is_first { first } else { second }
}

fn fired(fires: bool) -> &'static str {
    either(fires, "fired", "held its fire")
}

/// A Fire's second roll, against the chance to burn out.
struct BurnOut(u8, Chances);

/// Why a thing was spared, with the thing.
struct Stood(Spared, Id);

wording! {
    Cause {
        Self::Frame { id, frame } => "This {id} went to frame {frame}.";
        Self::Counted { id, waited, delay } =>
            "This {id} had counted to {waited}, and acts at {delay}.";
        Self::Paced { id, acts: true } => "This {id} took its turn.";
        Self::Paced { id, acts: false } => "This {id} is slow, and sat one out.";
        Self::Turned { id, direction } => "This {id} turned {direction}.";
        Self::Chose { id, direction, motive } => "This {id} turned {direction}: {motive}.";
        Self::TurnsLeft { id, turns } => "This {id} has {turns} turns left.";
        Self::Expired { id } => "This {id} had no turns left.";
        Self::Spent { id } => "This {id} struck the player, and was spent.";
        Self::Played { number } => "Sound {number} played: {}.",
            SOUND_NAMES.get(usize::from(number)).unwrap_or(&"a world's own");

        Self::Placed { id } => "A program put this {id} here.";
        Self::PlacedBeneath { id } => "A program put {id} beneath this cell's top.";
        Self::NotOverPlayer { id } => "A program cannot put {id} where the player is.";
        Self::Rewritten { id } => "A program made this {id} of what was here.";
        Self::Recolored { id, color } => "A program gave this {id} the colour c{color:02x}.";
        Self::Removed { id } => "A program removed this {id}.";
        Self::Copied { id } => "A program copied this {id} here.";
        Self::Switched { id } => "A program switched this {id} with the thing that was here.";
        Self::Leapt { id } => "The {id} went straight here.";
        Self::SlidUnder => "The Sensor slid under the player.";
        Self::Summoning => "A program put the player here.";
        Self::Travelled { board } => "The player arrived on board {board}.";

        Self::Moved { id, direction, motive } => "The {id} moved {direction}: {motive}.";
        Self::Aimless { id } => "This {id} stood still: its direction is none of the four.";
        Self::AtEdge { id, direction } => "This {id} met the board's edge to the {direction}.";
        Self::CannotCross { id, direction, floor } =>
            "This {id} tried to go {direction}, but it cannot cross {floor}.";
        Self::Blocked { id, direction, obstacle } =>
            "The {obstacle} to the {direction} blocked this {id}.";
        Self::Rebounded { id, back } => "This {id} was blocked, and turned {back}.";
        Self::Pushed { by, id, direction } => "The {by} pushed the {id} {direction}.";
        Self::SensorDragged => "The pushed player dragged their Sensor from here.";
        Self::Transported { id, direction } => "A Transport sent the {id} {direction}.";
        Self::NoExit { id, direction } =>
            "The Transport to the {direction} had no exit for this {id}.";
        Self::NoExitForPlayer { direction } =>
            "This Transport has no exit for a player going {direction}.";
        Self::LostInTransport { id } => "The {id} was pushed into a Transport and lost.";
        Self::Carried { rotator, id } => "The {rotator} carried the {id} round.";
        Self::RingTurned { rotator, id } =>
            "The {rotator} turned its full ring, and the {id} with it.";
        Self::RotatorOnEdge => "A rotator on the board's edge moves nothing.";

        Self::Walked { direction, motive } => "The player moved {direction}: {motive}.";
        Self::Collected { id: Id::LOCK } => "The player spent a key on this Lock.";
        Self::Collected { id: Id::FOREST } => "The player cleared this Forest.";
        Self::Collected { id: id @ (Id::GHOST | Id::FISH) } =>
            "The player walked into, and destroyed, this {id}.";
        Self::Collected { id } => "The player picked up this {id}.";
        Self::Trampled { id } => "The player walked into this {id}, which destroys it.";
        Self::Immovable { id } => "The player touched this {id}, and it did not give way.";
        Self::Hurt { harm, amount, health } =>
            "{harm}: {amount} damage, from a health of {health}.";
        Self::Invincible { harm } => "{harm}, but the player is invincible.";
        Self::Firewalked { floor } => "The player stood on {floor}, but Firewalker is active.";
        Self::Robbed { stolen, held } => "A Thief took {stolen} of the player's {held} gems.";
        Self::WindRolled { roll } => "The wind rolled {roll} of 9 (blows below 4).";
        Self::SentHome => "The player was hurt, and Restart if hurt is on, so they started again.";
        Self::Died => "The player had no health left, lost a life, and began the next one here.";
        Self::MovedAtGameOver =>
            "The player had no lives left, and the world moves them here when that happens.";
        Self::Reappeared =>
            "The player had vanished, so a new one appeared on the first free cell.";

        Self::Flickered { first, stage, second, chances: Chances { pause, spread, .. } } =>
            "This Fire rolled {first} of 256 (pauses below {pause}) and {} Stage {stage}, \
             then rolled {second} (spreads below {spread}).",
            either(u16::from(first) < pause, "stayed at", "went to");
        Self::PutOut { floor: Id::ICE } =>
            "This Fire lay on Ice, so it went out and left Still Water.";
        Self::PutOut { floor } => "This Fire lay on {floor}, so it went out.";
        Self::BurnedOut { roll, chances } =>
            "{}, and Fire burns forever is off, so it became Floor.", BurnOut(roll, chances);
        Self::BurnsForever { roll, chances } =>
            "{}, but Fire burns forever is on.", BurnOut(roll, chances);
        Self::BurnedOn { roll, chances } =>
            "{}, so it spread and burned on.", BurnOut(roll, chances);
        Self::Caught { spark, fuel, id } => "{spark}, and {fuel} is on, so this {id} caught.";
        Self::Spared { spark, spared, id } => "{spark}, but {}.", Stood(spared, id);

        Self::MayGlint { roll } => "This Ice rolled {roll} of 256 (glints on 0).";
        Self::Bubbled { roll, pause, frame } =>
            "This Lava rolled {roll} of 256 (pauses below {pause}) and shows frame {frame}.";
        Self::Swirled { id, next } => "This {id} turned into {next}.";
        Self::ForestTrodden =>
            "The player touched this Forest, and Forest to floor is on, so it became Floor.";
        Self::WallShown => "The player touched this Invisible Wall, and it showed.";

        Self::NoKey { id: Id::LOCK } => "The player has no key of this Lock's colour.";
        Self::NoKey { id } => "This {id} is locked, and the player has no key of its colour.";
        Self::Opened { id } => "The player opened this {id}.";
        Self::DoorHadNoRoom => "This Door had no room to open, so it shut.";
        Self::DoorWaited { waited, wait } => "This Open Door waited: {waited} of {wait}.";
        Self::DoorWaitEnded => "This Open Door's wait ended.";
        Self::DoorBlocked => "This door was blocked, and will retry.";
        Self::DoorShut => "This Open Door swung shut.";
        Self::GateCounted { timer } => "This Open Gate's timer fell to {timer}.";
        Self::GateShut => "This Open Gate's timer ran out, so it shut.";
        Self::ChestEmptied => "The player emptied this Chest.";
        Self::ChestLeft => "The player left what is in this Chest.";

        Self::BlastFell { sides, size } =>
            "Blast rolled 0 of {sides} here, and then a size of {size}.";
        Self::BoulderFell { sides } => "Avalanche rolled 0 of {sides} here.";
        Self::Killed { id } => "Kill enemies destroyed this {id}.";
        Self::Banished => "Banish dragons made a Ghost of this Dragon.";
        Self::Summoned { id } => "Summon dragons made a Dragon of this {id}.";

        Self::BombLit => "The player touched this Bomb, and Collect bombs is off, so it lit.";
        Self::BombLaid => "The player laid a Lit Bomb, which waits until they step off it.";
        Self::NoBombOn { floor } => "The player cannot lay a bomb on {floor}.";
        Self::FuseBurned { burnt, length } =>
            "This Lit Bomb's fuse burned to {burnt} of {length}.";
        Self::MineCounted { count } => "This Mine counted to {count}; it blinks at 0.";
        Self::Ignited { trigger, size } => "{trigger}, so it became an Explosion of size {size}.";
        Self::ExplosionAged { stage } => "This Explosion went to stage {stage}.";
        Self::Engulfed { blow, damage, size } => "{blow} and {damage}, with size {size}.";
        Self::Ended { remains } =>
            "This Explosion ended, and Explosions leave is set to {}.",
            Remains::NAMES[remains as usize];
        Self::EndedOn { floor } => "This Explosion ended, and leaves nothing on {floor}.";

        Self::Arrived(blow) => "{blow}.";
        Self::Destroyed(blow) => "{blow} and destroyed it.";
        Self::Wounded(blow) => "{blow} and cost it a spare hit.";
        Self::Withstood(blow @ Blow::Blast { .. }) => "{blow}, which withstands explosions.";
        Self::Withstood(blow) => "{blow}, and did no harm.";
        Self::SparedAlly(blow) => "{blow}, but Enemy bullets hurt enemies is off.";
        Self::StoppedBy { blow, id } => "{blow}, and this {id} stopped it.";
        Self::FlewOn { direction } => "This Bullet flew on {direction}.";
        Self::FlewIn { side, direction } => "{side} flew in, going {direction}.";
        Self::Ricocheted { side, id, direction } =>
            "{side} met this {id}, and left {direction} as neutral.";
        Self::FlameFlickered => "This Shooting Fire flickered.";
        Self::FlameLanded => "This Shooting Fire was stopped, and became Fire.";
        Self::FlameLost { floor } =>
            "This Shooting Fire was stopped, and leaves no Fire on {floor}.";

        Self::GunRested { id, roll, rate } =>
            "This {id} rolled {roll} of 16 (acts up to {rate}), and rested.";
        Self::GunDecided { id, roll, rate, wits, intelligence, faces, fires } =>
            "This {id} rolled {roll} of 16 (acts up to {rate}), then {wits} of 4 \
             (does the opposite above {intelligence}). It {} the player, and {}.",
            either(faces, "faced", "did not face"), fired(fires);
        Self::MissileGunFacedAway => "This Missile Gun did not face the player.";
        Self::MissileGunDecided { roll, rate, fires } =>
            "This Missile Gun faced the player, rolled {roll} of 2 at rate {rate}, and {}.",
            fired(fires);
        Self::MissileGunSpent => "This Missile Gun fired its only Missile.";

        Self::BearSlept { distance, reach } =>
            "The player was {distance} cells off; this Bear wakes at {reach}.";
        Self::Mood { flees } => "This Bear Cub is in a mood to {}.", either(flees, "flee", "come");
        Self::MayBreathe { roll, rate } =>
            "The Dragon rolled {roll} of 16 (breathes fire below {rate}).";
        Self::MaySpit { id, roll, rate } => "This {id} rolled {roll} of 32 (fires up to {rate}).";
        Self::BurstStep { step, burst } => "This Goblin began step {step}; it rests after {burst}.";
        Self::RestEnded => "This Goblin's rest ended.";
        Self::SlimeWaited { count, delay } =>
            "This Slime waited: it had counted {count}, and spreads at {delay}.";
        Self::SlimeSpread { from, id } => "The Slime to the {from} spread over this {id}.";
        Self::SlimeHardened => "This Slime spread, and hardened into Breakaway.";
        Self::SlimeTouched => "The player touched this Slime, and it hardened.";
    }

    Message {
        message => "The game said \"{}\"", message.words();
    }

    Motive {
        Self::Aimed { roll, sides, intelligence, flees } =>
            "it rolled {roll} of {sides} (seeks below {intelligence}) and {}",
            either(
                roll < intelligence,
                either(flees, "fled from the player", "sought the player"),
                "wandered",
            );
        Self::Facing => "it faces that way";
        Self::Seeking => "it seeks the player";
        Self::Strayed => "it rolled 0 of 8 and wandered";
        Self::Drifting => "it follows the current";
        Self::TurnedRight => "it was blocked, and turned right";
        Self::TurnedLeft => "it was blocked ahead and to its right, and turned left";
        Self::Opening => "it is opening";
        Self::Swinging => "it is swinging";
        Self::KeyHeld => "that key was held";
        Self::Slid => "they slid on Ice";
        Self::Carried => "the current carried them";
        Self::Blown => "the wind blew them";
        Self::KnockedBack => "a Lazer undid their last step";
        Self::Walking => "that is the way it walks";
        Self::Commanded => "a program said so";
    }

    Harm {
        Self::StruckBy(id) => "A {id} struck the player";
        Self::WalkedInto(id) => "The player walked into the {id}";
        Self::StoodOn(floor) => "The player began the cycle standing on {floor}";
        Self::Blow(blow) => "{blow}";
        Self::PointBlank(blow) => "{blow} at point-blank range";
        Self::Scorched(spark) => "{spark} and reached the player";
        Self::Poisoned => "The player was poisoned";
        Self::OutOfTime => "The time limit ran out";
        Self::Rule => "A rule hurt the player";
        Self::GameOver => "A game over leaves 1 health";
    }

    Blow {
        Self::Bullet { side, id } => "{side} hit this {id}";
        Self::Blast { from, id } => "The Explosion to the {from} reached this {id}";
        Self::Beam { start, from } =>
            "The lazer clock reached {start}, so the Lazer Gun to the {from} fired";
        Self::Launch { id, from } => "A {id} was launched from the {from}";
    }

    Side {
        Self::PLAYER => "A player's Bullet";
        Self::ENEMY => "An enemy Bullet";
        _ => "A neutral Bullet";
    }

    Damage {
        Self::Destroyed => "destroyed it";
        Self::SetOff => "set it off";
        Self::Covered => "covered it";
    }

    Trigger {
        Self::Fuse => "This Lit Bomb's fuse ran out";
        Self::Detonate => "Detonate reached this Bomb";
        Self::DeadEnd => "This Missile had nowhere to go";
        Self::Touched(id) => "The player touched this {id}";
        Self::ReachedPlayer(id) => "This {id} reached the player";
        Self::Blow(blow) => "{blow}";
    }

    Spark {
        Self { from, roll, chance } =>
            "The Fire to the {from} rolled {roll} of 256 (spreads below {chance})";
    }

    BurnOut {
        Self(roll, chances) => "This Fire rolled {roll} of 256 (burns out {} {})",
            either(burns_out_on(chances).start > 0, "on", "below"), chances.burn_out;
    }

    Fuel {
        fuel => "Fire burns {}", ["space", "fakes", "brown", "trees"][fuel as usize];
    }

    Stood {
        Self(Spared::NotBrown, id) =>
            "this {id} is not brown (c06), and no other setting burns it";
        Self(Spared::Fireproof, id) => "no {id} burns, not even a brown one";
        Self(Spared::Off(fuel), id) => "{fuel} is off, so this {id} stood";
        Self(Spared::BothOff(one, other), id) =>
            "{one} and {other} are off, so this brown {id} stood";
        Self(Spared::Unasked { off, on }, id) =>
            "{off} is off and the DOS rules never ask {on}, so this brown {id} stood";
        Self(Spared::Firewalker, _) => "Firewalker is active";
        Self(Spared::Documented, _) => "documented Fire hurts only a player who stands on it";
    }

    Halt {
        Self::EndlessRicochet => "MegaZeux would crash here: a Bullet ricochets for ever";
        Self::EndlessTransport =>
            "MegaZeux would hang here, pushing through Transport after Transport";
        Self::Overwork =>
            "one tick's pushes and ricochets may pass at most {WORK} cells, and this one's pass more";
    }
}
