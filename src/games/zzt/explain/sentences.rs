//! Each fact in words.

use super::Report;
use crate::games::zzt::inventory::Word;
use crate::games::zzt::output::SOUND_NAMES;
use crate::games::zzt::prelude::*;

impl Report {
    pub(super) fn sentence(&self) -> String {
        use Fact::*;
        match self.fact {
            Became { cause, old, new } => {
                format!("{}, so {}.", self.clause(cause), self.change(old, new))
            }
            Gone { cause, id } => {
                format!("{}, so the {} is gone.", self.clause(cause), self.label(id))
            }
            Moved { cause, id, from, to } => {
                let way = if from.is_beside(to) {
                    (to - from).to_string()
                } else {
                    format!("from {from} to {to}")
                };
                format!("{}, so the {} moved {way}.", self.clause(cause), self.label(id))
            }
            Hurt { cause, before, after } => format!(
                "{}, so the player's health fell from {before} to {after}.",
                self.clause(cause)
            ),
            Shielded { cause } => {
                format!("{}, who is energized and took no harm.", self.clause(cause))
            }
            Scored { id, at, points } => {
                format!("The {} at {at} added {points} to the score.", self.label(id))
            }
            InTheWay { cause, obstacle } => {
                format!("{}, but the {} is in the way.", self.clause(cause), self.label(obstacle))
            }
            InTheWayOf { cause, obstacle, mover } => format!(
                "{}, but the {} is in the {}'s way.",
                self.clause(cause),
                self.label(obstacle),
                self.label(mover)
            ),
            CannotEnter { cause, obstacle, step } => format!(
                "{}, but it cannot enter the {} to the {step}.",
                self.clause(cause),
                self.label(obstacle)
            ),
            HeldInPlace { cause, obstacle, id } => format!(
                "{}, but the {} beyond held the {} in place.",
                self.clause(cause),
                self.label(obstacle),
                self.label(id)
            ),
            NoStatLeft { cause, id } => format!(
                "{}, but the board has all 151 stats, so no {} came.",
                self.clause(cause),
                self.label(id)
            ),
            NoRoomForShot { cause, obstacle, shot } => format!(
                "{}, but the {} left no room for a {}.",
                self.clause(cause),
                self.label(obstacle),
                self.label(shot)
            ),
            FiredPointBlank { cause } => format!("{} at point-blank range.", self.clause(cause)),
            Played { sound } => {
                let name = SOUND_NAMES.get(usize::from(sound)).unwrap_or(&"not one of ZZT's");
                format!("Sound {sound} played: {name}.")
            }
            Flashed { message } => format!("The game flashed \"{message}\""),
            MessageExpired => "The message's time ran out.".into(),

            BearAsleep { range } => {
                format!("The player is out of the Bear's range of {range}, which is 8 less P1.")
            }
            RuffianRolledPace { roll, least, is_resting } => {
                let change = if is_resting { "wakes" } else { "stops" };
                format!("The Ruffian rolled {roll} of 17 (it {change} at {least} or more).")
            }
            RuffianWoke { roll, intelligence, step } => format!(
                "The Ruffian woke, rolled {roll} of 9 (it seeks at {intelligence} or less) \
                 and faced {step}."
            ),
            RuffianInLine { roll, intelligence } => format!(
                "In line with the player, the Ruffian rolled {roll} of 9 \
                 (it seeks at {intelligence} or less)."
            ),
            RuffianStopped { obstacle } => {
                format!("The {} ahead brought the Ruffian to rest.", self.label(obstacle))
            }
            TigerHeldFire { tiger, roll, most } => {
                format!("The Tiger at {tiger} rolled {roll} of 10 (it fires at {most} or less).")
            }
            NoAim => "It would have fired, but the player is over 2 cells off its lines.".into(),
            HeadInLine { roll, intelligence } => format!(
                "In line with the player, the Head rolled {roll} of 10 \
                 (it seeks below {intelligence})."
            ),
            HeadRolledStraying { roll, limit } => {
                format!("The Head rolled {roll} of 10 (it strays below {limit}, a quarter of P2).")
            }
            HeadBlocked { step, side } => {
                format!("Blocked to the {step}, the Head rolled for a side and tried {side} first.")
            }
            SegmentWaits => "The Segment has no leader, and waits one turn for a Head.".into(),
            SegmentJoined { leader } => {
                format!("The Segment had no leader, so it joined stat {leader}.")
            }
            SlimeCounted { count, delay } => {
                format!("The Slime counted to {count}. It spreads after its P2 of {delay}.")
            }
            Ricocheted { step } => format!("A Ricochet turned the Bullet {step}."),
            StarWaited { life } => {
                format!("The Star's P2 fell to {life}. It moves when that is even.")
            }

            BombUnlit => "The Bomb's P1 is 0, so it waits for a touch.".into(),
            BombLit { fuse } => format!(
                "A touch lit the Bomb: its P1 went from 0 to {fuse}. Lighting does not push it."
            ),
            BombHasNoTurns => {
                "Its cycle is 0, so it takes no turns and will never count down.".into()
            }
            DummyLit { fuse } => format!(
                "This Bomb has no stat, so the touch set the dummy stat's P1 to {fuse}. \
                 The dummy takes no turns, so the Bomb will never explode."
            ),
            DummyPushed => {
                "This Bomb has no stat, so the push went to the dummy stat's cell.".into()
            }
            FuseBurned { fuse, cycle } => {
                format!("The Bomb's P1 fell to {fuse}. Its cycle is {cycle}, and it explodes at 1.")
            }
            Exploded => "The Bomb's P1 fell to 1, so it exploded.".into(),
            OutOfReach { id, bomb, distance, reach } => format!(
                "The {} is out of reach of the Bomb at {bomb}: \
                 dx² + 2·dy² is {distance}, and must be below {reach}.",
                self.label(id)
            ),
            LeftItsFloor { id, floor } => format!(
                "The {} left the {} that it stood on, so no Breakable is made.",
                self.label(id),
                self.label(floor)
            ),
            BlastLightsNothing { cause } => {
                format!("{}, but only a touch lights a Bomb.", self.clause(cause))
            }
            Indestructible { cause, id } => format!(
                "{}, but the {} is not destructible, so it stays.",
                self.clause(cause),
                self.label(id)
            ),
            NotCleanedUp { cause, id } => format!(
                "{}, but that takes only Breakables, so the {} stays.",
                self.clause(cause),
                self.label(id)
            ),

            BlinkWallCounted { left } => {
                format!("The Blink Wall's P3 fell to {left}. It switches after 1.")
            }
            ConveyorJammed { cause, id } => format!(
                "{}, but there is no room ahead of the {}.",
                self.clause(cause),
                self.label(id)
            ),
            DuplicatorCounted { phase } => {
                format!("The Duplicator's P1 rose to {phase}. It works after 5.")
            }
            DuplicatorTouched { duplicator } => format!(
                "The player stands where the Duplicator at {duplicator} puts its copy, \
                 so it touched its source instead."
            ),
            DuplicatorBlocked { obstacle } => {
                format!("The {} leaves the Duplicator no room for a copy.", self.label(obstacle))
            }
            PlayerNotCopied => "A Duplicator never copies the player.".into(),
            GunHeldFire { gun, roll, rate } => {
                format!("The Spinning Gun at {gun} rolled {roll} of 9 (it fires below {rate}).")
            }
            PusherHeldBack { obstacle } => {
                format!("The {} ahead holds the Pusher back.", self.label(obstacle))
            }
            TransporterFacesAway { step } => {
                format!("The Transporter does not face {step}, so it carried nothing.")
            }
            TransporterHasNoExit { step } => {
                format!("The Transporter found no free exit to the {step}.")
            }

            Paused => "P paused the game until the player steps.".into(),
            StillPaused => "The game is paused until the player steps.".into(),
            Resumed { counter } => {
                format!("The pause ended, and the counter rolled {counter} of 100.")
            }
            NotFacing => "The player has not faced any way yet, so nothing was shot.".into(),
            ShotsForbidden => "This board allows no shots.".into(),
            NoAmmo => "The player has no ammo to shoot.".into(),
            TooManyShots { limit } => {
                format!("This board's limit of {limit} shots in flight has been reached.")
            }
            TorchLit { ticks } => format!("The player lit a torch, which lasts {ticks} turns."),
            TorchBurningAlready => "A torch is burning already.".into(),
            TorchOut => "The torch burned out.".into(),
            EnergizerWoreOff => "The energizer wore off.".into(),
            KeyHeldAlready => "The player can carry only one Key of a colour.".into(),
            DoorLocked => "The player has no Key of this Door's colour.".into(),
            Arrived { cause, at, board } => {
                format!("{}, so play goes on at {at} of board {board}.", self.clause(cause))
            }
            EdgeBarred { obstacle, at, board, way } => format!(
                "The {} at {at} of board {board} blocks the way {way}.",
                self.label(obstacle)
            ),

            Shimmered => "The Scroll took its next colour.".into(),
            Tested { holds } => format!("The condition was {holds}."),
            ProgramStopped => "Its program has stopped until a message comes.".into(),
            TurnUsedUp { commands } => format!("Its turn ended after {commands} commands."),
            ProgramFailed { error } => format!("Its program met an error: {error}."),
            Jumped { cause, label } => {
                format!("{}, so its program jumped to that label.", self.sending(cause, label))
            }
            Locked { cause, label, lock } => {
                format!("{}, but it is locked (P2 is {lock}).", self.sending(cause, label))
            }
            NoSuchLabel { cause, label } => format!(
                "{}, but its program has no such label below its first line.",
                self.sending(cause, label)
            ),
            StandInNotified { cause } => {
                format!("{}, but it has no stat, so stat 1 got the event.", self.clause(cause))
            }
            Zapped { message } => format!("#zap {message} made a comment of a label."),
            Restored { message } => format!("#restore {message} made a label of a comment."),
            Bound { other } => format!("#bind made it share the program of the stat at {other}."),
            FlagSet { at, flag } => format!("The program at {at} set the flag {flag}."),
            FlagCleared { at, flag } => format!("The program at {at} cleared the flag {flag}."),
            CounterChanged { at, counter, before, after } => {
                format!("The program at {at} changed {counter} from {before} to {after}.")
            }
            CounterTooLow { counter, before, after } => format!(
                "{counter} would go from {before} to {after}, so the rest of the line ran instead."
            ),
            GameEnded { at } => format!("The program at {at} ran #endgame, so health is 0."),
            GlyphSet { glyph } => format!("#char set its P1 to {glyph}."),
            PutOutOfBounds => "#put cannot reach the bottom row, or off the board.".into(),
            PlayerNotReplaced { cause } => {
                format!("{}, but nothing can be placed on a Player.", self.clause(cause))
            }
            WindowOpened { title } => format!("Its program opened the window \"{title}\"."),
        }
    }

    fn sending(&self, cause: Cause, label: Word) -> String {
        let and = if matches!(cause, Cause::Sent { .. }) { "" } else { " and" };
        format!("{}{and} sent {label}", self.clause(cause))
    }

    fn change(&self, old: Id, new: Id) -> String {
        let (was, is) = (self.label(old), self.label(new));
        let article = match new {
            Id::AMMO | Id::WATER | Id::FOREST => "some",
            _ if is.starts_with(['A', 'E', 'I', 'O', 'U']) => "an",
            _ => "a",
        };
        match (old, new) {
            (_, Id::EMPTY) => format!("the {was} is gone"),
            (Id::EMPTY, _) => format!("{article} {is} appeared"),
            _ if old == new => format!("the {was} was recoloured"),
            _ => format!("the {was} became {article} {is}"),
        }
    }
}
