//! The 128 IDs: their traits, and what a new world and its editor give each of them.

use Trait::*;

use super::direction::Direction;

/// As a glyph in the look table: the ID has a rule of its own.
pub const RULE: u8 = 0;
/// As a glyph in the look table: the param is the glyph.
pub const PARAM: u8 = 255;

#[derive(Clone, Copy)]
#[repr(u16)]
pub enum Trait {
    /// Other things can stand on it.
    Floor = 1 << 0,
    /// A floor that leads to another board.
    Entrance = 1 << 1,
    /// Takes a turn in the scan.
    Active = 1 << 2,
    SlidesNorthSouth = 1 << 3,
    SlidesEastWest = 1 << 4,
    /// Given, it grants both axes. Asked for, either will do.
    Pushable = SlidesNorthSouth as u16 | SlidesEastWest as u16,
    /// Hurts a player who walks into it, and dies.
    Foe = 1 << 5,
    /// Hurts a player who walks into it, and stays.
    Harmful = 1 << 6,
    /// Destroyed by explosions.
    Fragile = 1 << 7,
    /// Set off by explosions.
    Volatile = 1 << 8,
    /// One of the plain floors that "Fire burns fakes" means.
    Fake = 1 << 9,
    Water = 1 << 10,
    Creature = 1 << 11,
    /// Puts out a Fire that lies on it.
    Quenching = 1 << 12,
}

#[derive(Clone, Copy)]
pub struct Defaults {
    pub color: u8,
    pub param: u8,
    pub glyph: u8,
    pub damage: u8,
}

macro_rules! ids {
    ($(
        $number:literal $id:ident $color:tt $param:tt $glyph:tt $damage:tt [$($trait:ident)*];
    )*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Id {
            $($id = $number),*
        }

        static IDS: [Id; Id::COUNT] = [$(Id::$id),*];
        static TRAITS: [u16; Id::COUNT] = [$(0 $(| $trait as u16)*),*];
        pub static DEFAULTS: [Defaults; Id::COUNT] =
            [$(Defaults { color: $color, param: $param, glyph: $glyph, damage: $damage }),*];
    };
}

impl Id {
    pub const COUNT: usize = 128;

    pub fn from_number(number: u8) -> Option<Self> {
        IDS.get(usize::from(number)).copied()
    }

    #[inline]
    pub fn is(self, wanted: Trait) -> bool {
        TRAITS[self as usize] & wanted as u16 != 0
    }

    /// The way that flowing water flows.
    pub fn current(self) -> Option<Direction> {
        (self as u8).checked_sub(Self::NorthWater as u8).and_then(Direction::from_number)
    }

    pub fn defaults(self) -> Defaults {
        DEFAULTS[self as usize]
    }
}

// Where the editor uses its current colour, the default here is grey.
ids! {
    //                        colour param glyph damage
      0 Space                      7    0    32    0  [Floor];
      1 Normal                     7    0   178    0  [];
      2 Solid                      7    0   219    0  [];
      3 Tree                      10    0     6    0  [];
      4 Line                       7    0  RULE    0  [];
      5 CustomBlock                7  177 PARAM    0  [];
      6 Breakaway                  7    0   177    0  [Fragile];
      7 CustomBreak                7  177 PARAM    0  [Fragile];
      8 Boulder                    7    0   233    0  [Pushable Fragile];
      9 Crate                      6    0   254    0  [Pushable Fragile];
     10 CustomPush                 7  177 PARAM    0  [Pushable Fragile];
     11 Box                        7    0   254    0  [Pushable];
     12 CustomBox                  7  177 PARAM    0  [Pushable];
     13 Fake                       7    0   178    0  [Floor Fake];
     14 Carpet                     7    0   177    0  [Floor Fake];
     15 Floor                      7    0   176    0  [Floor Fake];
     16 Tiles                      7    0   254    0  [Floor Fake];
     17 CustomFloor                7  177 PARAM    0  [Floor Fake];
     18 Web                        7    0  RULE    0  [Floor Fragile Fake];
     19 ThickWeb                   7    0  RULE    0  [Floor Fragile Fake];
     20 StillWater                25    0   176    0  [Floor Water Quenching];
     21 NorthWater                25    0    24    0  [Floor Water Quenching];
     22 SouthWater                25    0    25    0  [Floor Water Quenching];
     23 EastWater                 25    0    26    0  [Floor Water Quenching];
     24 WestWater                 25    0    27    0  [Floor Water Quenching];
     25 Ice                       59    0  RULE    0  [Floor Active Quenching];
     26 Lava                      76    0  RULE  100  [Floor Active Quenching];
     27 Chest                      6    0   160    0  [Fragile];
     28 Gem                        7    0     4    0  [Pushable Fragile];
     29 MagicGem                   7    0     4    0  [Pushable Fragile];
     30 Health                    12   10     3    0  [Pushable];
     31 Ring                      14    0     9    0  [Pushable];
     32 Potion                    11    0   150    0  [Pushable];
     33 Energizer                 15    0     7    0  [Active Pushable];
     34 Goop                      24    0   176    0  [Floor];
     35 Ammo                       3    5  RULE    0  [Pushable];
     36 Bomb                       8    0    11    0  [Pushable Volatile];
     37 LitBomb                    8  128  RULE    0  [Active Pushable Volatile];
     38 Explosion                239   32   177    5  [Active Harmful];
     39 Key                        7    0    12    0  [Pushable];
     40 Lock                       7    0    10    0  [];
     41 Door                       7    0  RULE    0  [];
     42 OpenDoor                   7    0  RULE    0  [Active];
     43 Stairs                     7    0   162    0  [Floor Entrance];
     44 Cave                       7    0   161    0  [Floor Entrance];
     45 ClockwiseRotator           7    0  RULE    0  [Active];
     46 CounterClockwiseRotator    7    0  RULE    0  [Active];
     47 Gate                       8    0    22    0  [];
     48 OpenGate                   8    0   196    0  [Floor Active];
     49 Transport                  7    0  RULE    0  [Active];
     50 Coin                      14    0     7    0  [Pushable];
     51 NorthMovingWall            7  177 PARAM    0  [Active];
     52 SouthMovingWall            7  177 PARAM    0  [Active];
     53 EastMovingWall             7  177 PARAM    0  [Active];
     54 WestMovingWall             7  177 PARAM    0  [Active];
     55 Pouch                      7   17   159    0  [Pushable Fragile];
     56 Pusher                     7    0  RULE    0  [Active];
     57 SliderNorthSouth           7    0    18    0  [SlidesNorthSouth];
     58 SliderEastWest             7    0    29    0  [SlidesEastWest];
     59 Lazer                      7    0  RULE   10  [Active Harmful];
     60 LazerGun                   4    0   206    0  [Active];
     61 Bullet                    15    4  RULE   10  [Active Fragile];
     62 Missile                    8    0  RULE    5  [Active Harmful Volatile];
     63 Fire                      12    0  RULE    5  [Floor Active];
     64 Unused64                   7    0    63    0  [];
     65 Forest                     2    0   178    0  [];
     66 Life                      11    0  RULE    0  [Active Pushable];
     67 Whirlpool1                31    0   151    0  [Floor Entrance Active];
     68 Whirlpool2                31    0   152    0  [Floor Entrance Active];
     69 Whirlpool3                31    0   153    0  [Floor Entrance Active];
     70 Whirlpool4                31    0   154    0  [Floor Entrance Active];
     71 InvisibleWall              7    0    32    0  [];
     72 RicochetPanel              9    0  RULE    0  [];
     73 Ricochet                  10    0    42    0  [];
     74 Mine                      12   48  RULE    0  [Active];
     75 Spike                      8    0  RULE   10  [Harmful];
     76 CustomHurt                 7  177 PARAM   10  [Harmful];
     77 Text                       7  177 PARAM    0  [];
     78 ShootingFire              14    0  RULE   10  [Active Foe Fragile];
     79 Seeker                    10  127  RULE   10  [Active Pushable Foe Fragile];
     80 Snake                      2   32   235   10  [Active Pushable Foe Fragile Creature];
     81 Eye                       15   26   236    0  [Active Pushable Volatile Creature];
     82 Thief                     12    2     5    0  [Active Pushable Fragile Creature];
     83 Slime                     10    1    42   10  [Active Creature];
     84 Runner                     4    0     2   10  [Active Pushable Foe Fragile Creature];
     85 Ghost                      7    2   234   10  [Active Pushable Creature];
     86 Dragon                     4   65    21   10  [Active Creature];
     87 Fish                      14    2   224   10  [Active Pushable Fragile Creature];
     88 Shark                      7   66   127   10  [Active Foe Fragile Creature];
     89 Spider                     7    2   149   10  [Active Pushable Foe Fragile Creature];
     90 Goblin                     2  129     5   10  [Active Pushable Foe Fragile Creature];
     91 Tiger                     11   34   227   10  [Active Pushable Foe Fragile Creature];
     92 BulletGun                 15   66  RULE    0  [Active];
     93 SpinningGun               15   66  RULE    0  [Active];
     94 Bear                       6   12   172   10  [Active Pushable Foe Fragile Creature];
     95 BearCub                    6   10   173   10  [Active Pushable Foe Fragile Creature];
     96 Unused96                   7    0    63    0  [];
     97 MissileGun                 8  194  RULE    0  [Active];
     98 Unused98                   7    0    63    0  [];
     99 Unused99                   7    0    63    0  [];
    100 Unused100                  7    0    63    0  [];
    101 Unused101                  7    0    63    0  [];
    102 Unused102                  7    0    63    0  [];
    103 Unused103                  7    0    63    0  [];
    104 Unused104                  7    0    63    0  [];
    105 Unused105                  7    0    63    0  [];
    106 Unused106                  7    0    63    0  [];
    107 Unused107                  7    0    63    0  [];
    108 Unused108                  7    0    63    0  [];
    109 Unused109                  7    0    63    0  [];
    110 Unused110                  7    0    63    0  [];
    111 Unused111                  7    0    63    0  [];
    112 Unused112                  7    0    63    0  [];
    113 Unused113                  7    0    63    0  [];
    114 Unused114                  7    0    63    0  [];
    115 Unused115                  7    0    63    0  [];
    116 Unused116                  7    0    63    0  [];
    117 Unused117                  7    0    63    0  [];
    118 Unused118                  7    0    63    0  [];
    119 Unused119                  7    0    63    0  [];
    120 Unused120                  7    0    63    0  [];
    121 Unused121                  7    0    63    0  [];
    122 Sensor                     7    1  RULE    0  [Pushable];
    123 PushableRobot              7    1  RULE    0  [Pushable];
    124 Robot                      7    1  RULE    0  [];
    125 Sign                       6    1   226    0  [];
    126 Scroll                    15    1   232    0  [Pushable];
    127 Player                    27    0  RULE    0  [Pushable];
}
