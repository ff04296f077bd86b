//! Why things happen, as values: the rolls, settings and things that decided each event.
//! Rules report these, and `wording` puts them into sentences when someone asks.

mod wording;

pub use super::board::Remains;
pub use super::elements::bullet::Side;
pub use super::settings::Chances;
use super::{Direction, Id};

/// `id` is the thing in the event's cell, unless a comment says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub enum Cause {
    // Any element
    Frame { id: Id, frame: u8 },
    Counted { id: Id, waited: u8, delay: u8 },
    Paced { id: Id, acts: bool },
    Turned { id: Id, direction: Direction },
    Chose { id: Id, direction: Direction, motive: Motive },
    TurnsLeft { id: Id, turns: u8 },
    Expired { id: Id },
    Spent { id: Id },
    Played { number: u16 },

    // Moving
    Moved { id: Id, direction: Direction, motive: Motive },
    Aimless { id: Id },
    AtEdge { id: Id, direction: Direction },
    CannotCross { id: Id, direction: Direction, floor: Id },
    Blocked { id: Id, direction: Direction, obstacle: Id },
    Rebounded { id: Id, back: Direction },
    Pushed { by: Id, id: Id, direction: Direction },
    SensorDragged,
    Transported { id: Id, direction: Direction },
    NoExit { id: Id, direction: Direction },
    NoExitForPlayer { direction: Direction },
    LostInTransport { id: Id },
    Carried { rotator: Id, id: Id },
    RingTurned { rotator: Id, id: Id },
    RotatorOnEdge,

    // The player
    Walked { direction: Direction, motive: Motive },
    Collected { id: Id },
    Trampled { id: Id },
    Immovable { id: Id },
    Hurt { harm: Harm, amount: i32, health: i32 },
    Invincible { harm: Harm },
    Firewalked { floor: Id },
    Robbed { stolen: i32, held: i32 },
    WindRolled { roll: u8 },
    SentHome,
    Died,
    MovedAtGameOver,
    Reappeared,

    // Fire
    Flickered { first: u8, stage: u8, second: u8, chances: Chances },
    PutOut { floor: Id },
    BurnedOut { roll: u8, chances: Chances },
    BurnsForever { roll: u8, chances: Chances },
    BurnedOn { roll: u8, chances: Chances },
    Caught { spark: Spark, fuel: Fuel, id: Id },
    Spared { spark: Spark, spared: Spared, id: Id },

    // Terrain
    MayGlint { roll: u8 },
    Bubbled { roll: u8, pause: u8, frame: u8 },
    Swirled { id: Id, next: Id },
    ForestTrodden,
    WallShown,

    // Locks, doors, gates and chests
    NoKey { id: Id },
    Opened { id: Id },
    DoorHadNoRoom,
    DoorWaited { waited: u8, wait: u8 },
    DoorWaitEnded,
    DoorBlocked,
    DoorShut,
    GateCounted { timer: u8 },
    GateShut,
    ChestEmptied,
    ChestLeft,

    // Potions
    BlastFell { sides: u8, size: u8 },
    BoulderFell { sides: u8 },
    Killed { id: Id },
    Banished,
    Summoned { id: Id },

    // Bombs and explosions
    BombLit,
    BombLaid,
    NoBombOn { floor: Id },
    FuseBurned { burnt: u8, length: u8 },
    MineCounted { count: u8 },
    Ignited { trigger: Trigger, size: u8 },
    ExplosionAged { stage: u8 },
    Engulfed { blow: Blow, damage: Damage, size: u8 },
    Ended { remains: Remains },
    EndedOn { floor: Id },

    // Shots
    Arrived(Blow),
    Destroyed(Blow),
    Wounded(Blow),
    Withstood(Blow),
    SparedAlly(Blow),
    StoppedBy { blow: Blow, id: Id },
    FlewOn { direction: Direction },
    FlewIn { side: Side, direction: Direction },
    Ricocheted { side: Side, id: Id, direction: Direction },
    FlameFlickered,
    FlameLanded,
    FlameLost { floor: Id },

    // Guns
    GunRested { id: Id, roll: u8, rate: u8 },
    GunDecided { id: Id, roll: u8, rate: u8, wits: u8, intelligence: u8, faces: bool, fires: bool },
    MissileGunFacedAway,
    MissileGunDecided { roll: u8, rate: u8, fires: bool },
    MissileGunSpent,

    // Programs. The log knows which line of which robot is running.
    Placed { id: Id },
    PlacedBeneath { id: Id },
    NotOverPlayer { id: Id },
    Rewritten { id: Id },
    Recolored { id: Id, color: u8 },
    Removed { id: Id },
    Copied { id: Id },
    Switched { id: Id },
    Leapt { id: Id },
    SlidUnder,
    Summoning,
    Travelled { board: u8 },

    // Creatures
    BearSlept { distance: u32, reach: u32 },
    Mood { flees: bool },
    MayBreathe { roll: u8, rate: u8 },
    MaySpit { id: Id, roll: u8, rate: u8 },
    BurstStep { step: u8, burst: u8 },
    RestEnded,
    SlimeWaited { count: u8, delay: u8 },
    SlimeSpread { from: Direction, id: Id },
    SlimeHardened,
    SlimeTouched,
}

/// Why a thing heads the way that it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motive {
    /// A roll below the intelligence seeks the player. Any other wanders.
    Aimed {
        roll: u8,
        sides: u8,
        intelligence: u8,
        flees: bool,
    },
    Facing,
    Seeking,
    Strayed,
    Drifting,
    TurnedRight,
    TurnedLeft,
    Opening,
    Swinging,
    KeyHeld,
    Slid,
    Carried,
    Blown,
    KnockedBack,
    /// A robot, in its walk direction.
    Walking,
    Commanded,
}

/// What costs the player health.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Harm {
    StruckBy(Id),
    WalkedInto(Id),
    StoodOn(Id),
    Blow(Blow),
    PointBlank(Blow),
    Scorched(Spark),
    Poisoned,
    OutOfTime,
    GameOver,
    /// A written rule, which gives its own account.
    Rule,
}

/// Something from afar that reaches a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub enum Blow {
    Bullet { side: Side, id: Id },
    Blast { from: Direction, id: Id },
    Beam { start: u8, from: Direction },
    /// Of the projectile with this ID.
    Launch { id: Id, from: Direction },
}

/// What a blast does to a thing whose cell it takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damage {
    Destroyed,
    SetOff,
    Covered,
}

/// What makes an Explosion of a thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    Fuse,
    Detonate,
    DeadEnd,
    Touched(Id),
    ReachedPlayer(Id),
    Blow(Blow),
}

/// A spreading Fire, as its neighbour sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spark {
    pub from: Direction,
    pub roll: u8,
    pub chance: u16,
}

/// One of the board settings that let Fire burn something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fuel {
    Space,
    Fakes,
    Brown,
    Trees,
}

/// Why a spreading Fire leaves a neighbour alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub enum Spared {
    NotBrown,
    Fireproof,
    Off(Fuel),
    BothOff(Fuel, Fuel),
    /// The DOS bug.
    Unasked { off: Fuel, on: Fuel },
    Firewalker,
    /// The page's Fire never hurts a neighbour.
    Documented,
}

/// Why a run cannot go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    EndlessRicochet,
    EndlessTransport,
    Overwork,
}
