//! The numbers of each element. The game fixes them, and a scene can set them.

use super::order::{KINDS, Kind};
use super::physics::figure::Figure;
use super::physics::tiles::Tile;
use crate::catalogue::Kind as Range;

/// Each with the end of its setting's name, the end of its label, and its range.
macro_rules! stats {
    ($($(#[$note:meta])* $stat:ident: $word:literal, $label:literal, $range:expr;)*) => {
        /// What a number means. Speeds are pixels a step, times are steps, and distances are pixels.
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub enum Stat { $($(#[$note])* $stat),* }

        const STATS: &[([&str; 2], Range)] = &[$(([$word, $label], $range)),*];
    };
}

const HARM: Range = Range::Whole(0, 20);
const TIME: Range = Range::Whole(0, 999);
const SPEED: Range = Range::Real(0.0, 12.0);

// A label is singular, since a changed number is announced as "LABEL is VALUE".
stats! {
    HitPoints: "hit-points", "health", Range::Whole(1, 999);
    WalkSpeed: "walk-speed", "walking speed", Range::Real(0.0, 8.0);
    RunSpeed: "charge-speed", "charging speed", SPEED;
    SwimSpeed: "swim-speed", "speed", Range::Real(0.0, 4.0);
    FlightSpeed: "flight-speed", "flying speed", Range::Real(0.0, 8.0);
    JumpSpeed: "jump-speed", "jumping speed", SPEED;
    Gravity: "gravity", "gravity", Range::Real(0.0, 2.0);
    /// In an item's first free step.
    FirstGravity: "first-gravity", "first gravity", Range::Real(0.0, 2.0);
    /// What a monster takes from the player, or anything else from a monster.
    Damage: "damage", "damage", HARM;
    PlayerDamage: "player-damage", "damage to the player", HARM;
    DamselDamage: "damsel-damage", "damage to the Damsel", HARM;
    ArrowDamage: "arrow-damage", "harm from an Arrow", HARM;
    WhipDamage: "whip-damage", "whip damage", HARM;
    StompDamage: "stomp-damage", "stomp damage", HARM;
    /// How near the player must be for it to notice him.
    Sight: "sight", "sight", Range::Whole(0, 320);
    /// With which the player throws it.
    ThrowSpeed: "throw-speed", "throwing speed", Range::Real(0.0, 16.0);
    ThrowRise: "throw-rise", "rise when thrown", SPEED;
    /// With which it throws the player.
    FlingSpeed: "throw-speed", "throwing speed", Range::Real(0.0, 16.0);
    /// An item must be faster than this to hurt.
    HitSpeed: "hit-speed", "hitting speed", SPEED;
    PlayerHitSpeed: "player-hit-speed", "speed to hurt the player", SPEED;
    BreakSpeed: "break-speed", "breaking speed", SPEED;
    LodgeSpeed: "lodge-speed", "speed to lodge", Range::Real(0.0, 16.0);
    ShotSpeed: "shot-speed", "shot speed", SPEED;
    Recoil: "recoil", "recoil", SPEED;
    StunTime: "stun-time", "stun time", TIME;
    SleepTime: "sleep-time", "sleep after a meal", TIME;
    /// After a hit, in which it cannot be hit again.
    GraceTime: "grace-time", "safe time after a hit", Range::Whole(1, 100);
    SafeFall: "safe-fall", "longest safe fall", Range::Whole(1, 100);
    FuseTime: "fuse-time", "fuse", Range::Whole(1, 999);
    /// Between two attacks.
    Reload: "reload-time", "pause between attacks", Range::Whole(0, 250);
    Worth: "value", "value", Range::Whole(0, 50_000);
    /// How many bombs, ropes or arrows it gives, or steps of flight.
    Supply: "supply", "supply", Range::Whole(0, 99);
    Strength: "strength", "strength", Range::Whole(1, 200);
    /// What it multiplies something by.
    Factor: "factor", "multiplier", Range::Real(0.0, 4.0);
    /// It happens one time in so many.
    Odds: "odds", "rarity", Range::Whole(1, 100);
    /// In cells or pieces.
    Length: "length", "length", Range::Whole(0, 32);
}

/// What an element has that does not state its own. Any other is 0.
const USUAL: [(Stat, f64); 7] = [
    (Stat::HitPoints, 1.0),
    (Stat::Damage, 1.0),
    (Stat::HitSpeed, 2.0),
    (Stat::StunTime, 200.0),
    (Stat::Gravity, 0.6),
    (Stat::ThrowSpeed, 8.0),
    (Stat::ThrowRise, 3.0),
];

impl Stat {
    /// The game's value.
    pub const fn is(self, original: f64) -> Number {
        Number { stat: self, original, most: 0.0, own_words: None }
    }
}

#[derive(Clone, Copy)]
pub struct Number {
    pub stat: Stat,
    pub original: f64,
    most: f32,
    own_words: Option<&'static [&'static str; 2]>,
}

impl Number {
    /// In place of the most that its stat allows.
    pub const fn up_to(self, most: f32) -> Self {
        Self { most, ..self }
    }

    /// A name and a label, in place of those made from its element's and its stat's.
    pub const fn called(self, words: &'static [&'static str; 2]) -> Self {
        Self { own_words: Some(words), ..self }
    }

    pub const fn range(&self) -> Range {
        match STATS[self.stat as usize].1 {
            range if self.most == 0.0 => range,
            Range::Whole(least, _) => Range::Whole(least, self.most as i32),
            _ => Range::Real(0.0, self.most as f64),
        }
    }

    /// Its setting's name and label, from its element's. They are made once, and kept for good.
    pub fn words(&self, name: &str, label: &str) -> [&'static str; 2] {
        if let Some(words) = self.own_words {
            return *words;
        }
        let [word, ending] = STATS[self.stat as usize].0;
        let possessive = if label.ends_with('s') { "'" } else { "'s" };
        [format!("{name}-{word}").leak(), format!("{label}{possessive} {ending}").leak()]
    }
}

/// Every number as it is now, by element.
#[derive(Clone)]
pub struct Numbers([[f64; STATS.len()]; Tile::ALL.len() + KINDS.len()]);

impl Default for Numbers {
    fn default() -> Self {
        let mut usual = [0.0; STATS.len()];
        USUAL.into_iter().for_each(|(stat, value)| usual[stat as usize] = value);
        let mut numbers = Self([usual; _]);
        for (element, number) in super::catalogue::numbers() {
            numbers.set(element, number.stat, number.original);
        }
        numbers
    }
}

impl Numbers {
    #[inline]
    pub fn of_element(&self, element: u16, stat: Stat) -> f64 {
        self.0[usize::from(element)][stat as usize]
    }

    pub fn of_tile(&self, tile: Tile, stat: Stat) -> f64 {
        self.of_element(tile as u16, stat)
    }

    #[inline]
    pub fn of_kind(&self, kind: Kind, stat: Stat) -> f64 {
        self.of_element(kind.element(), stat)
    }

    #[inline]
    pub fn of(&self, figure: &Figure, stat: Stat) -> f64 {
        self.of_kind(figure.kind, stat)
    }

    #[inline]
    pub fn whole(&self, figure: &Figure, stat: Stat) -> i32 {
        self.of(figure, stat) as i32
    }

    /// For the kinds that share the element's numbers too.
    pub fn set(&mut self, element: u16, stat: Stat, value: f64) {
        self.0[usize::from(element)][stat as usize] = value;
        if let Some(heir) = Kind::of_element(element).and_then(|kind| kind.spec().heir) {
            self.set(heir.element(), stat, value);
        }
    }
}
