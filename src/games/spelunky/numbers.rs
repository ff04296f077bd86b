//! The numbers of each kind. The game fixes them, and a scene can set them.

use super::order::{KINDS, Kind};
use super::physics::figure::Figure;
use crate::catalogue::{Kind as Range, Setting, SettingGroup};

/// What a number means. Speeds are pixels a step, times are steps, and distances are pixels.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stat {
    HitPoints,
    WalkSpeed,
    RunSpeed,
    SwimSpeed,
    FlightSpeed,
    JumpSpeed,
    Gravity,
    /// In an item's first free step.
    FirstGravity,
    /// What a monster takes from the player, or anything else from a monster.
    Damage,
    PlayerDamage,
    DamselDamage,
    ArrowDamage,
    WhipDamage,
    StompDamage,
    /// How near the player must be for it to notice him.
    Sight,
    /// With which the player throws it.
    ThrowSpeed,
    ThrowRise,
    /// With which it throws the player.
    FlingSpeed,
    /// An item must be faster than this to hurt.
    HitSpeed,
    PlayerHitSpeed,
    BreakSpeed,
    LodgeSpeed,
    StunTime,
    SleepTime,
    /// After a hit, in which it cannot be hit again.
    GraceTime,
    SafeFall,
    FuseTime,
}

const STATS: usize = Stat::FuseTime as usize + 1;

/// What a kind has that does not state its own. Any other is 0.
const USUAL: [(Stat, f64); 4] =
    [(Stat::HitPoints, 1.0), (Stat::Damage, 1.0), (Stat::HitSpeed, 2.0), (Stat::StunTime, 200.0)];

impl Stat {
    const fn range(self) -> Range {
        use Stat::*;
        match self {
            HitPoints | FuseTime => Range::Whole(1, 999),
            StunTime | SleepTime => Range::Whole(0, 999),
            Damage | PlayerDamage | DamselDamage | ArrowDamage | WhipDamage | StompDamage => {
                Range::Whole(0, 20)
            }
            GraceTime | SafeFall => Range::Whole(1, 100),
            Sight => Range::Whole(0, 320),
            Gravity | FirstGravity => Range::Real(0.0, 2.0),
            SwimSpeed => Range::Real(0.0, 4.0),
            WalkSpeed | FlightSpeed => Range::Real(0.0, 8.0),
            RunSpeed | JumpSpeed | ThrowRise | HitSpeed | PlayerHitSpeed | BreakSpeed => {
                Range::Real(0.0, 12.0)
            }
            ThrowSpeed | FlingSpeed | LodgeSpeed => Range::Real(0.0, 16.0),
        }
    }

    /// The game's value, and the name and the label of the setting that changes it.
    pub const fn is(self, original: f64, name: &'static str, label: &'static str) -> Number {
        Number { stat: self, original, name, label, range: self.range() }
    }
}

#[derive(Clone, Copy)]
pub struct Number {
    pub stat: Stat,
    pub original: f64,
    pub name: &'static str,
    label: &'static str,
    range: Range,
}

impl Number {
    /// In place of the most that its stat allows.
    pub const fn up_to(self, most: f64) -> Self {
        let range = match self.range {
            Range::Whole(least, _) => Range::Whole(least, most as i32),
            _ => Range::Real(0.0, most),
        };
        Self { range, ..self }
    }

    pub const fn setting(&self, kind: Kind) -> Setting {
        Setting::new(SettingGroup::Rule, self.name, self.label, self.range).of(kind.name())
    }

    /// Each kind that a setting holds for.
    pub fn named(name: &str) -> impl Iterator<Item = (Kind, &'static Self)> {
        Self::all().filter(move |(_, number)| number.name == name)
    }

    fn all() -> impl Iterator<Item = (Kind, &'static Self)> {
        KINDS.iter().flat_map(|&kind| {
            let numbers = kind.spec().numbers.iter().chain(kind.spec().shared_numbers);
            numbers.map(move |number| (kind, number))
        })
    }
}

/// Every number as it is now.
#[derive(Clone)]
pub struct Numbers([[f64; STATS]; KINDS.len()]);

impl Default for Numbers {
    fn default() -> Self {
        let mut usual = [0.0; STATS];
        USUAL.into_iter().for_each(|(stat, value)| usual[stat as usize] = value);
        let mut numbers = Self([usual; KINDS.len()]);
        Number::all().for_each(|(kind, number)| numbers.set(kind, number.stat, number.original));
        numbers
    }
}

impl Numbers {
    #[inline]
    pub fn of_kind(&self, kind: Kind, stat: Stat) -> f64 {
        self.0[kind as usize][stat as usize]
    }

    #[inline]
    pub fn of(&self, figure: &Figure, stat: Stat) -> f64 {
        self.of_kind(figure.kind, stat)
    }

    #[inline]
    pub fn whole(&self, figure: &Figure, stat: Stat) -> i32 {
        self.of(figure, stat) as i32
    }

    pub fn set(&mut self, kind: Kind, stat: Stat, value: f64) {
        self.0[kind as usize][stat as usize] = value;
    }
}
