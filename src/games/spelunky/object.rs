//! Any thing in the room but the player.

use std::ops::{Deref, DerefMut};

use super::causes::Wound;
use super::chance::Chance;
use super::prelude::*;

const WATER_GRAVITY: f64 = 0.2;
const PITCHED_GRAVITY: f64 = 0.1;

/// No two things of a run share one, and within a room an older thing has a lower one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Id(pub u32);

impl Id {
    pub const PLAYER: Self = Self(0);
    pub const FIRST: Self = Self(1);
}

named! {
    State {
        Idle = "idle", Walk = "walk", Charge = "charge", Throw = "throw", Stunned = "stunned",
        Dead = "dead", Eating = "eating", Sleepy = "sleepy", Crouch = "crouch", Leap = "leap",
        Fly = "fly", Hang = "hang", Patrol = "patrol", Chase = "chase", Pause = "pause",
        Hunt = "hunt", Yell = "yell", Run = "run", Thrown = "thrown", Exit = "exit",
        Flying = "flying", Forming = "forming", Unlit = "unlit", Lit = "lit", Wait = "wait",
        Hop = "hop", Drowning = "drowning", Crawl = "crawl", Spit = "spit", Search = "search",
        Prowl = "prowl", Fire = "fire", Climb = "climb", Cling = "cling", Turn = "turn",
        Roar = "roar", Rising = "rising", Floating = "floating", Spreading = "spreading",
        Chasing = "chasing", Fading = "fading", Sinking = "sinking", Loose = "loose",
        Unrolling = "unrolling", Shut = "shut", Open = "open",
    }
}

/// What a thing is in, which decides its gravity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Air,
    Water,
    /// Or on spikes. It has no gravity.
    Lava,
    /// Thrown with the mitt.
    Pitched,
}

/// It counts down at the start of each step: set to n in step t, it fires in step t + n.
#[derive(Clone, Copy, Debug, Default)]
pub struct Alarm(pub i32);

impl Alarm {
    pub fn is_running(self) -> bool {
        self.0 > 0
    }

    /// Tells whether it fires.
    pub fn count_down(&mut self) -> bool {
        count_down(&mut self.0) && self.0 == 0
    }
}

/// Tells whether there was anything left to take.
pub fn count_down(count: &mut i32) -> bool {
    let is_running = *count > 0;
    *count -= i32::from(is_running);
    is_running
}

#[derive(Clone, Copy, Debug)]
pub struct Object {
    figure: Figure,
    pub id: Id,
    pub state: State,
    pub hp: i32,
    /// A plain count, which only its state's rules change.
    pub timer: i32,
    /// While it runs, a monster is spared some harm. A Monkey cannot cling.
    pub guard: i32,
    /// Steps until it can attack again, or a UFO's sway.
    pub reload: i32,
    /// Steps until a Shopkeeper can turn, or a Monkey catch a vine.
    pub wait: i32,
    /// A web's or thin ice's.
    pub strength: Real,
    /// A point that it keeps: where it began the step or was thrown from, or its offset from
    /// what it rides on.
    pub anchor: (Real, Real),
    /// What a sticky Bomb rides on.
    pub host: Option<Id>,
    /// For a thing that a level's letter would make, its cell's age among the terrain.
    pub home: Option<u32>,
    /// The way that a smash trap charges, or that a Monkey climbs.
    pub way: Side,
    /// As its last turn left it.
    pub medium: Medium,
    /// A Magma drop's, which is rolled.
    pub gravity_in_tenths: u8,
    /// A fish's, in degrees.
    pub heading: Real,
    /// Each kind has its own use for it, such as a Bomb's quick fuse.
    pub alarm: Alarm,
    pub slow_fuse: Alarm,
    /// While it runs, a thrown item spares the player.
    pub safety: Alarm,
    /// Steps until the next glance.
    pub glance_wait: u8,
    /// Steps for which the Damsel cannot be struck again.
    pub grace: u8,
    /// A scene gave it these hit points, so no setting changes them.
    pub has_stated_hp: bool,
    pub is_held: bool,
    /// An item that has had no free turn.
    pub is_fresh: bool,
    /// An Arrow has lodged, or a smash trap has struck.
    pub is_stuck: bool,
    /// A Shopkeeper has his gun, a bow its arrows, or a Mantrap a Shopkeeper.
    pub is_loaded: bool,
    pub is_sticky: bool,
    /// It came with a cell or another thing, so no letter of a level stands for it.
    pub is_implied: bool,
    pub is_invincible: bool,
    /// The Damsel can leave the dead state, but never runs again.
    pub has_died: bool,
    pub is_asleep: bool,
    /// No test finds it, though it finishes the turn that it is in.
    pub is_gone: bool,
}

impl Object {
    /// As the game makes it. It gets its id when it is added to a room.
    pub fn new(kind: Kind, (x, y): (Real, Real), numbers: &Numbers, chance: &mut Chance) -> Self {
        let mut object = Self {
            figure: Figure::new(kind, x, y),
            id: Id::FIRST,
            state: State::Idle,
            hp: numbers.of_kind(kind, HitPoints) as i32,
            timer: 0,
            guard: 0,
            reload: 0,
            wait: 0,
            strength: Real(numbers.of_kind(kind, Strength)),
            anchor: (x, y),
            host: None,
            home: None,
            way: Side::Ceiling,
            medium: Medium::Air,
            gravity_in_tenths: 0,
            heading: Real::ZERO,
            alarm: Alarm(0),
            slow_fuse: Alarm(0),
            safety: Alarm(0),
            glance_wait: 0,
            grace: 0,
            has_stated_hp: false,
            is_held: false,
            is_fresh: true,
            is_stuck: false,
            is_loaded: false,
            is_sticky: false,
            is_implied: false,
            is_invincible: false,
            has_died: false,
            is_asleep: false,
            is_gone: false,
        };
        object.alarm =
            Alarm(if kind == Kind::FrogBomb { numbers.whole(&object, FuseTime) } else { 0 });
        (kind.spec().start)(&mut object, chance);
        object
    }

    pub fn is_active(&self) -> bool {
        !self.is_gone && !self.is_asleep
    }

    pub fn is_limp(&self) -> bool {
        matches!(self.state, State::Stunned | State::Dead)
    }

    /// A trap stuns it, or leaves its body.
    pub fn is_sturdy(&self) -> bool {
        self.spec().is_stunnable && self.kind != Kind::Vampire
    }

    pub fn stun(&mut self, numbers: &Numbers) {
        (self.state, self.timer) = (State::Stunned, numbers.whole(self, StunTime));
    }

    pub fn lose(&mut self, hit_points: i32) {
        self.hp = self.hp.saturating_sub(hit_points);
    }

    /// Once it has lost this much.
    pub fn wound(&self, damage: i32) -> Wound {
        Wound { damage, left: self.hp }
    }

    /// What its medium leaves of its gravity.
    pub fn gravity(&self, numbers: &Numbers) -> Real {
        Real(match self.medium {
            Medium::Air => numbers.of(self, Gravity),
            Medium::Water => WATER_GRAVITY,
            Medium::Lava => 0.0,
            Medium::Pitched => PITCHED_GRAVITY,
        })
    }

    /// Notes where it begins the step.
    pub fn drop_anchor(&mut self) {
        self.anchor = (self.x, self.y);
    }

    pub fn go_back(&mut self) {
        (self.x, self.y) = self.anchor;
    }

    /// Takes a state, and the pose that goes with it.
    pub fn enter(&mut self, state: State, pose: Pose) {
        self.state = state;
        self.take_pose(pose);
    }
}

impl Deref for Object {
    type Target = Figure;

    fn deref(&self) -> &Figure {
        &self.figure
    }
}

impl DerefMut for Object {
    fn deref_mut(&mut self) -> &mut Figure {
        &mut self.figure
    }
}
