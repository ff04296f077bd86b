//! What the world is set to. `catalogue::settings` gives each its name.

use super::elements::fire;
use crate::geometry::Point;

#[derive(Clone)]
pub struct WorldSettings {
    pub fire: FireSettings,
    pub version: Version,
    pub enemy_bullets_hurt_enemies: bool,
    pub starting_health: i32,
    pub health_limit: i32,
    pub lives_limit: i32,
    pub on_death: OnDeath,
    pub death_cell: Point,
    pub on_game_over: OnGameOver,
    pub game_over_cell: Point,
    pub game_over_sound: bool,
    pub chest_answer: ChestAnswer,
}

/// Which Fire burns, and the numbers that a scene tries in place of that version's.
#[derive(Clone, Copy, Default)]
pub struct FireSettings {
    pub rules: FireRules,
    pub spread_chance: Option<u16>,
    pub burn_out_chance: Option<u16>,
    pub pause_chance: Option<u16>,
    pub damage: Option<u16>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum FireRules {
    /// The wiki's Fire page, to the letter.
    Documented,
    /// The engine since 2.80.
    #[default]
    Current,
    /// The engine before 2.80, on today's generator.
    Dos,
}

/// A Fire's, each out of 256 on every turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chances {
    pub pause: u16,
    pub spread: u16,
    pub burn_out: u16,
}

macro_rules! versions {
    ($($(#[$default:meta])? $version:ident $name:literal $number:literal;)*) => {
        /// The release that a world was saved by. Today's engine plays each by that one's rules.
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Version {
            $($(#[$default])? $version,)*
        }

        impl Version {
            pub const NAMES: &[&str] = &[$($name),*];

            /// As files have it.
            #[cfg(feature = "robotic")]
            pub const fn number(self) -> u16 {
                [$($number),*][self as usize]
            }

            /// The last release whose number is not above this one.
            #[cfg(feature = "files")]
            pub fn of_number(number: u16) -> Self {
                let mut versions = [$(Self::$version),*].into_iter();
                versions.rfind(|version| version.number() <= number).unwrap_or(Self::V100)
            }

            #[cfg(feature = "files")]
            pub fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }
    };
}

versions! {
    V100 "1.00" 0x0100;
    V251 "2.51" 0x0205; V251S1 "2.51s1" 0x0208; V260 "2.60" 0x0209; V262 "2.62" 0x0232;
    V265 "2.65" 0x0241; V268 "2.68" 0x0244; V269 "2.69" 0x0245; V269B "2.69b" 0x0246;
    V269C "2.69c" 0x0248; V270 "2.70" 0x0249;
    V280 "2.80" 0x0250; V281 "2.81" 0x0251; V282 "2.82" 0x0252; V283 "2.83" 0x0253;
    V284 "2.84" 0x0254; V290 "2.90" 0x025a; V291 "2.91" 0x025b; V292 "2.92" 0x025c;
    #[default] V293 "2.93" 0x025d;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OnDeath {
    Restart,
    Stay,
    Move,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OnGameOver {
    End,
    Move,
}

/// How a chest's offer of a potion or a ring is answered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ChestAnswer {
    Ask,
    Yes,
    No,
}

impl FireSettings {
    /// Those in force.
    #[inline]
    pub fn chances(&self) -> Chances {
        let own = fire::chances_in(self.rules);
        let spread = self.spread_chance.unwrap_or(own.spread);
        // Left to itself a Fire burns out only as it spreads, and on the page every time.
        let is_documented = self.rules == FireRules::Documented;
        let burn_out = if is_documented { spread } else { own.burn_out.min(spread) };
        Chances {
            pause: self.pause_chance.unwrap_or(own.pause),
            spread,
            burn_out: self.burn_out_chance.unwrap_or(burn_out),
        }
    }
}

impl Version {
    /// Before 2.80, MegaZeux ran on DOS.
    pub fn is_dos(self) -> bool {
        self <= Self::V270
    }
}

/// Those of a new world.
impl Default for WorldSettings {
    fn default() -> Self {
        Self {
            fire: FireSettings::default(),
            version: Version::V293,
            enemy_bullets_hurt_enemies: false,
            starting_health: 100,
            health_limit: 200,
            lives_limit: 99,
            on_death: OnDeath::Restart,
            death_cell: Point::default(),
            on_game_over: OnGameOver::End,
            game_over_cell: Point::default(),
            game_over_sound: true,
            chest_answer: ChestAnswer::Ask,
        }
    }
}
