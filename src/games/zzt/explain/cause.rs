//! What led to an action. A rule hands one to each action, which reports it with the outcome.

use crate::games::zzt::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    // Creatures
    BearNoticed { range: i16 },
    Prowled { roll: u8, intelligence: u8 },
    Rushing,
    TigerFired { tiger: Pos, roll: u8, most: u8 },
    HeadCrawled,
    LeaderCrawled { leader: Slot },
    HeadBit,
    CentipedeTurned,
    Leaderless,
    SlimeSpread { slime: Pos, delay: u8 },
    SlimeEnclosed,
    SlimeTouched,

    // Shots
    BulletFlew,
    BulletStopped { obstacle: Id, at: Pos },
    BulletHit,
    PointBlank { shooter: Id, from: Pos },
    StarSteered { life: u8 },
    StarSpent,

    // The Bomb
    LitBombPushed { fuse: u8 },
    Blast { bomb: Pos },
    BlastOnEnergized { bomb: Pos },
    BlastColored { bomb: Pos, roll: u8 },
    BombSpent,
    CleanUp { bomb: Pos },

    // Machines
    BlinkedOn { wall: Pos },
    BlinkedOff { wall: Pos },
    TrappedByRay { wall: Pos },
    Conveyed { conveyor: Id, at: Pos },
    RoomForCopy { duplicator: Pos },
    Copied { duplicator: Pos, source: Pos },
    GunFired { gun: Pos, roll: u8, rate: u8, aim: u8, intelligence: u8 },
    PusherAdvanced,
    Transported { transporter: Pos, step: Step },

    // The player
    KeyHeld { step: Step },
    PauseEnded { step: Step },
    CloneStepped { clone: Pos, step: Step },
    PlayerPushed { step: Step },
    PlayerShot { step: Step },
    Touched,
    Taken,
    TookAmmo { shots: i16 },
    TookGem { points: i16 },
    TookEnergizer { ticks: i16 },
    DoorUnlocked,
    PathCleared,
    ScrollRead,
    TookPassage { passage: Pos, board: u8, has_twin: bool },
    CrossedEdge { way: Step },
    TimeUp { limit: i16 },
    SentBack { entry: Pos },

    // Objects
    Walking { step: Step },
    Thud { obstacle: Id, step: Step },
    Sent { sender: Id, from: Pos },
    ProgramWent { step: Step },
    ProgramPushed { at: Pos, step: Step },
    ProgramFired { at: Pos, step: Step },
    ProgramPut { at: Pos },
    ProgramChanged { at: Pos },
    ProgramReplacedItself { at: Pos },

    // What many elements do
    Pushed { pusher: Id, at: Pos, step: Step },
    Crushed { by: Id, step: Step },
    Attack { attacker: Id, from: Pos, victim: Id, at: Pos },
    Flashed,
    MessageExpired,

    // Written rules
    Written,
    ShotAnswered { at: Pos },
}
