//! Each cause in words, as the first clause of a sentence.

use super::Report;
use crate::games::zzt::prelude::*;

impl Report {
    pub(super) fn clause(&self, cause: Cause) -> String {
        use Cause::*;
        match cause {
            BearNoticed { range } => {
                format!("The player is near its row or column (its range is {range}, 8 less P1)")
            }
            Prowled { roll, intelligence } => {
                let choice =
                    if roll > intelligence { "took a random way" } else { "steered by the player" };
                format!(
                    "It rolled {roll} of 10 (it seeks at its P1 of {intelligence} or less) and {choice}"
                )
            }
            Rushing => "It is rushing".into(),
            TigerFired { tiger, roll, most } => format!(
                "The Tiger at {tiger} rolled {roll} of 10 (it fires at {most} or less) and fired"
            ),
            HeadCrawled => "The way was open".into(),
            LeaderCrawled { leader } => format!("Its leader, stat {leader}, crawled on"),
            HeadBit => "The Head in front of it bit the player".into(),
            CentipedeTurned => "The centipede had nowhere to go and turned round".into(),
            Leaderless => "It went two turns without a leader".into(),
            SlimeSpread { slime, delay } => {
                format!("The Slime at {slime} had counted up to its P2 of {delay} and spread")
            }
            SlimeEnclosed => "The Slime had nowhere to spread".into(),
            SlimeTouched => "The player touched the Slime".into(),

            BulletFlew => "Nothing was in its way".into(),
            BulletStopped { obstacle, at } => {
                let spared = if obstacle.traits().is_destructible {
                    ", which only the player's shots harm"
                } else {
                    ""
                };
                format!("It hit the {} at {at}{spared}", self.label(obstacle))
            }
            BulletHit => "A Bullet hit it".into(),
            PointBlank { shooter, from } => {
                format!("The {} at {from} shot it at point-blank range", self.label(shooter))
            }
            StarSteered { life } => {
                format!("Its P2 fell to {life}, which is even, and it steered by the player")
            }
            StarSpent => "Its P2 ran down to 0".into(),

            LitBombPushed { fuse } => format!("The player pushed a Bomb whose P1 is {fuse}, not 0"),
            Blast { bomb } => format!("The blast of the Bomb at {bomb} reached this cell"),
            BlastOnEnergized { bomb } => format!(
                "The blast of the Bomb at {bomb} reached this cell, and an energizer is no shield"
            ),
            BlastColored { bomb, roll } => {
                let color = color::NAMES[usize::from(color::BLUE + roll)];
                format!("{} and rolled {roll} of 7, which is {color}", self.clause(Blast { bomb }))
            }
            BombSpent => "The Bomb's P1 fell to 0".into(),
            CleanUp { bomb } => format!("The spent Bomb at {bomb} cleaned up around it"),

            BlinkedOn { wall } => format!("The Blink Wall at {wall} switched on"),
            BlinkedOff { wall } => format!("The Blink Wall at {wall} switched off"),
            TrappedByRay { wall } => {
                format!("The Blink Wall at {wall} switched on with no room to stand aside")
            }
            Conveyed { conveyor, at } => format!("The {} at {at} turned", self.label(conveyor)),
            RoomForCopy { duplicator } => {
                format!("The Duplicator at {duplicator} made room for its copy")
            }
            Copied { duplicator, source } => {
                format!("The Duplicator at {duplicator} copied {source}")
            }
            GunFired { gun, roll, rate, aim, intelligence } => format!(
                "The Spinning Gun at {gun} rolled {roll} of 9 (it fires below {rate}), \
                 then {aim} of 9 (it aims at {intelligence} or less), and fired"
            ),
            PusherAdvanced => "The way ahead was clear".into(),
            Transported { transporter, step } => {
                format!("The Transporter at {transporter} sent something {step}")
            }

            KeyHeld { step } => format!("The key for {step} was held"),
            PauseEnded { step } => format!("The key for {step} ended the pause"),
            CloneStepped { clone, step } => format!("The clone at {clone} tried to step {step}"),
            PlayerPushed { step } => format!("The player pushed {step}"),
            PlayerShot { step } => format!("The player shot {step}"),
            Touched => "The player touched it".into(),
            Taken => "The player took it".into(),
            TookAmmo { shots } => format!("The player took {shots} shots"),
            TookGem { points } => format!("The player took it for 1 health and {points} points"),
            TookEnergizer { ticks } => {
                format!("The player took it and is energized for {ticks} turns")
            }
            DoorUnlocked => "The player spent the Key of its colour".into(),
            PathCleared => "The player cleared a path".into(),
            ScrollRead => "The player read the Scroll".into(),
            TookPassage { passage, board, has_twin } => {
                let landing = if has_twin { "its twin" } else { "no twin" };
                format!(
                    "The Passage at {passage} found {landing} of its colour on board {board} (P3)"
                )
            }
            CrossedEdge { way } => format!("The player crossed the {way} edge"),
            TimeUp { limit } => format!("The board's time limit of {limit} seconds ran out"),
            SentBack { entry } => {
                format!("This board sends a hurt player back to {entry} and pauses")
            }

            Walking { step } => format!("It is set to walk {step}"),
            Thud { obstacle, step } => {
                format!("It walked into the {} to the {step}", self.label(obstacle))
            }
            Sent { sender, from } => {
                format!("The {} at {from}", self.label(sender))
            }
            ProgramWent { step } => format!("Its program told it to go {step}"),
            ProgramPushed { at, step } => format!("The program at {at} pushed {step}"),
            ProgramFired { at, step } => format!("The program at {at} fired {step}"),
            ProgramPut { at } => format!("The program at {at} ran #put"),
            ProgramChanged { at } => format!("The program at {at} ran #change"),
            ProgramReplacedItself { at } => format!("The program at {at} ran #die or #become"),

            Pushed { pusher, at, step } => {
                format!("The {} at {at} pushed {step}", self.label(pusher))
            }
            Crushed { by, step } => format!(
                "The {} was pushed {step} and crushed what could not give way",
                self.label(by)
            ),
            Attack { attacker, from, victim, at } => format!(
                "The {} at {from} ran into the {} at {at}",
                self.label(attacker),
                self.label(victim)
            ),
            Flashed => "The game flashed a message".into(),
            MessageExpired => "The message's time ran out".into(),

            Written => "A written rule ran".into(),
            ShotAnswered { at } => format!("It hit {at}, where a written rule answered"),
        }
    }
}
