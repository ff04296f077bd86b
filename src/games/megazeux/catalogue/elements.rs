//! Every ID's names, its heading in the palette, and the named parts of its param.

use std::fmt;

use crate::catalogue::{Element, Kind};
use crate::games::megazeux::elements::*;
use crate::games::megazeux::id::Id;
use crate::games::megazeux::param::{Bits, Part};

const TERRAIN: &str = "Terrain";
const WALLS: &str = "Walls";
const BLOCKS: &str = "Blocks";
const ITEMS: &str = "Items";
const PASSAGES: &str = "Passages";
const MACHINES: &str = "Machines";
const HAZARDS: &str = "Hazards";
const CREATURES: &str = "Creatures";
const OBJECTS: &str = "Objects";
const UNLISTED: &str = "";

const GLYPH: Part = Part::byte("glyph", "Glyph").written_as(Kind::Glyph);
const BOARD: Part = Part::byte("destination", "Leads to board");
/// Picks one of the scene's `robot`, `sensor` or `scroll` lines.
const NUMBER: Part = Part::byte("number", "Number");
/// A further Player, which only stands there.
const DUPLICATE: Part = Part::outside_param("duplicate", "Duplicate", Kind::Switch);

macro_rules! elements {
    ($(
        $id:ident $group:ident $label:literal $name:literal
        $(or $($alias:literal)+)? $([$($part:expr),*])?;
    )*) => {
        /// In the order of their IDs.
        pub static ELEMENTS: [Element; Id::COUNT] = [$(
            Element::new(Id::$id as u16, $name, $label, $group)
                $(.aliases(&[$($alias),+]))?
                $(.fields(&[$($part.field),*]))?
        ),*];

        /// Where in the param each of an element's fields lies.
        static BITS: [&[Bits]; Id::COUNT] = [$(&[$($($part.bits),*)?]),*];
    };
}

impl Id {
    pub fn element(self) -> &'static Element {
        &ELEMENTS[self as usize]
    }

    pub fn parts(self) -> impl Iterator<Item = Part> {
        let fields = self.element().fields.iter();
        fields.zip(BITS[self as usize]).map(|(&field, &bits)| Part { field, bits })
    }
}

impl fmt::Display for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.element().label)
    }
}

elements! {
    Space TERRAIN "Space" "space" or "empty" "blank";
    Normal WALLS "Normal" "normal" or "normal-wall" "wall";
    Solid WALLS "Solid" "solid" or "solid-wall";
    Tree TERRAIN "Tree" "tree";
    Line WALLS "Line" "line" or "line-wall";
    CustomBlock WALLS "Custom Block" "custom-block" or "customblock" [GLYPH];
    Breakaway WALLS "Breakaway" "breakaway" or "breakable";
    CustomBreak WALLS "Custom Break" "custom-break" or "custombreak" [GLYPH];
    Boulder BLOCKS "Boulder" "boulder";
    Crate BLOCKS "Crate" "crate";
    CustomPush BLOCKS "Custom Push" "custom-push" or "custompush" [GLYPH];
    Box BLOCKS "Box" "box";
    CustomBox BLOCKS "Custom Box" "custom-box" or "custombox" [GLYPH];
    Fake TERRAIN "Fake" "fake" or "fake-wall";
    Carpet TERRAIN "Carpet" "carpet";
    Floor TERRAIN "Floor" "floor";
    Tiles TERRAIN "Tiles" "tiles";
    CustomFloor TERRAIN "Custom Floor" "custom-floor" or "customfloor" [GLYPH];
    Web TERRAIN "Web" "web";
    ThickWeb TERRAIN "Thick Web" "thick-web" or "thickweb";
    StillWater TERRAIN "Still Water" "still-water" or "water" "stillwater";
    NorthWater TERRAIN "North Water" "north-water" or "n-water" "nwater";
    SouthWater TERRAIN "South Water" "south-water" or "s-water" "swater";
    EastWater TERRAIN "East Water" "east-water" or "e-water" "ewater";
    WestWater TERRAIN "West Water" "west-water" or "w-water" "wwater";
    Ice TERRAIN "Ice" "ice" [animations::FRAME];
    Lava TERRAIN "Lava" "lava" [animations::FRAME];
    Chest ITEMS "Chest" "chest" [chest::CONTENTS, chest::VALUE];
    Gem ITEMS "Gem" "gem";
    MagicGem ITEMS "Magic Gem" "magic-gem" or "magicgem";
    Health ITEMS "Health" "health" [item::AMOUNT];
    Ring ITEMS "Ring" "ring" [potion::EFFECT];
    Potion ITEMS "Potion" "potion" [potion::EFFECT];
    Energizer ITEMS "Energizer" "energizer" [animations::FRAME];
    Goop TERRAIN "Goop" "goop";
    Ammo ITEMS "Ammo" "ammo" [item::AMOUNT];
    Bomb ITEMS "Bomb" "bomb" [bomb::STRENGTH];
    LitBomb HAZARDS "Lit Bomb" "lit-bomb" or "litbomb" [bomb::FUSE, bomb::LIT_STRENGTH];
    Explosion HAZARDS "Explosion" "explosion" [explosion::SIZE, explosion::STAGE];
    Key ITEMS "Key" "key";
    Lock PASSAGES "Lock" "lock";
    Door PASSAGES "Door" "door" [door::ORIENTATION, door::OPENS, door::LOCKED];
    OpenDoor PASSAGES "Open Door" "open-door" or "opendoor"
        [door::ORIENTATION, door::OPENS, door::PHASE, door::WAIT];
    Stairs PASSAGES "Stairs" "stairs" [BOARD];
    Cave PASSAGES "Cave" "cave" [BOARD];
    ClockwiseRotator MACHINES "Clockwise Rotator" "clockwise-rotator" or "cw-rotate" "cwrotate"
        [animations::FRAME];
    CounterClockwiseRotator MACHINES "Counter-clockwise Rotator" "counter-clockwise-rotator"
        or "ccw-rotate" "ccwrotate"
        [animations::FRAME];
    Gate PASSAGES "Gate" "gate" [gate::LOCKED];
    OpenGate PASSAGES "Open Gate" "open-gate" or "opengate" [gate::TIMER];
    Transport PASSAGES "Transport" "transport" or "transporter"
        [transport::DIRECTION, transport::FRAME];
    Coin ITEMS "Coin" "coin";
    NorthMovingWall MACHINES "North Moving Wall" "north-moving-wall"
        or "n-moving-wall" "nmovingwall" [GLYPH];
    SouthMovingWall MACHINES "South Moving Wall" "south-moving-wall"
        or "s-moving-wall" "smovingwall" [GLYPH];
    EastMovingWall MACHINES "East Moving Wall" "east-moving-wall" or "e-moving-wall" "emovingwall"
        [GLYPH];
    WestMovingWall MACHINES "West Moving Wall" "west-moving-wall" or "w-moving-wall" "wmovingwall"
        [GLYPH];
    Pouch ITEMS "Pouch" "pouch" [item::POUCH_GEMS, item::POUCH_COINS];
    Pusher MACHINES "Pusher" "pusher" [pusher::DIRECTION];
    SliderNorthSouth BLOCKS "Slider NS" "slider-ns" or "sliderns";
    SliderEastWest BLOCKS "Slider EW" "slider-ew" or "sliderew";
    Lazer HAZARDS "Lazer" "lazer" or "laser" [lazer::ORIENTATION, lazer::LIFETIME, lazer::FRAME];
    LazerGun MACHINES "Lazer Gun" "lazer-gun" or "laser-gun" "lazergun"
        [lazer::DIRECTION, lazer::START, lazer::DURATION];
    Bullet HAZARDS "Bullet" "bullet" [bullet::DIRECTION, bullet::SIDE];
    Missile HAZARDS "Missile" "missile" [pusher::DIRECTION];
    Fire TERRAIN "Fire" "fire" [fire::STAGE];
    Unused64 UNLISTED "Unused 64" "unused-64";
    Forest TERRAIN "Forest" "forest";
    Life ITEMS "Life" "life" [animations::FRAME];
    Whirlpool1 PASSAGES "Whirlpool 1" "whirlpool-1" or "whirlpool" [BOARD];
    Whirlpool2 UNLISTED "Whirlpool 2" "whirlpool-2" [BOARD];
    Whirlpool3 UNLISTED "Whirlpool 3" "whirlpool-3" [BOARD];
    Whirlpool4 UNLISTED "Whirlpool 4" "whirlpool-4" [BOARD];
    InvisibleWall WALLS "Invisible Wall" "invisible-wall" or "invis-wall" "inviswall";
    RicochetPanel MACHINES "Ricochet Panel" "ricochet-panel" or "ricochetpanel" [bullet::SLANT];
    Ricochet MACHINES "Ricochet" "ricochet";
    Mine HAZARDS "Mine" "mine" [mine::SIZE, mine::FRAME, mine::COUNT];
    Spike HAZARDS "Spike" "spike" [pusher::DIRECTION];
    CustomHurt HAZARDS "Custom Hurt" "custom-hurt" or "customhurt" [GLYPH];
    Text WALLS "Text" "text" [GLYPH];
    ShootingFire HAZARDS "Shooting Fire" "shooting-fire" or "shootingfire"
        [projectile::FIRE_DIRECTION, projectile::FIRE_FRAME];
    Seeker HAZARDS "Seeker" "seeker" [projectile::LIFETIME];
    Snake CREATURES "Snake" "snake"
        [snake::DIRECTION, snake::INTELLIGENCE, snake::SLOW, snake::TOGGLE];
    Eye CREATURES "Eye" "eye" [eye::INTELLIGENCE, eye::SIZE, eye::SLOW, eye::TOGGLE];
    Thief CREATURES "Thief" "thief"
        [thief::INTELLIGENCE, thief::DELAY, thief::GREEDY, thief::COUNT];
    Slime CREATURES "Slime" "slime" or "slime-blob" "slimeblob"
        [slime::DELAY, slime::HURTS, slime::INVINCIBLE, slime::COUNT];
    Runner CREATURES "Runner" "runner"
        [runner::DIRECTION, runner::DELAY, runner::SPARE_HITS, runner::COUNT];
    Ghost CREATURES "Ghost" "ghost"
        [ghost::INTELLIGENCE, ghost::DELAY, ghost::INVINCIBLE, ghost::COUNT];
    Dragon CREATURES "Dragon" "dragon"
        [dragon::RATE, dragon::MOVES, dragon::SPARE_HITS, dragon::COUNT];
    Fish CREATURES "Fish" "fish"
        [fish::INTELLIGENCE, fish::SLOW, fish::DRIFTS, fish::HURTS, fish::SPARE_HIT, fish::READY];
    Shark CREATURES "Shark" "shark" [spitter::INTELLIGENCE, spitter::WEAPON, spitter::RATE];
    Spider CREATURES "Spider" "spider"
        [spider::INTELLIGENCE, spider::TERRAIN, spider::SLOW, spider::SPARE_HIT, spider::TOGGLE];
    Goblin CREATURES "Goblin" "goblin"
        [goblin::INTELLIGENCE, goblin::REST, goblin::RESTING, goblin::COUNT];
    Tiger CREATURES "Tiger" "tiger" or "spitting-tiger" "spittingtiger"
        [spitter::INTELLIGENCE, spitter::WEAPON, spitter::RATE];
    BulletGun MACHINES "Bullet Gun" "bullet-gun" or "bulletgun"
        [gun::DIRECTION, gun::RATE, gun::INTELLIGENCE, gun::WEAPON];
    SpinningGun MACHINES "Spinning Gun" "spinning-gun" or "spinninggun"
        [gun::DIRECTION, gun::RATE, gun::INTELLIGENCE, gun::WEAPON];
    Bear CREATURES "Bear" "bear" [bear::RANGE, bear::DELAY, bear::SPARE_HIT, bear::COUNT];
    BearCub CREATURES "Bear Cub" "bear-cub" or "bearcub"
        [bear::CUB_INTELLIGENCE, bear::MOOD, bear::FLEEING, bear::MOOD_COUNT];
    Unused96 UNLISTED "Unused 96" "unused-96";
    MissileGun MACHINES "Missile Gun" "missile-gun" or "missilegun"
        [gun::DIRECTION, gun::RATE, gun::RELOADS];
    Unused98 UNLISTED "Unused 98" "unused-98";
    Unused99 UNLISTED "Unused 99" "unused-99";
    Unused100 UNLISTED "Unused 100" "unused-100";
    Unused101 UNLISTED "Unused 101" "unused-101";
    Unused102 UNLISTED "Unused 102" "unused-102";
    Unused103 UNLISTED "Unused 103" "unused-103";
    Unused104 UNLISTED "Unused 104" "unused-104";
    Unused105 UNLISTED "Unused 105" "unused-105";
    Unused106 UNLISTED "Unused 106" "unused-106";
    Unused107 UNLISTED "Unused 107" "unused-107";
    Unused108 UNLISTED "Unused 108" "unused-108";
    Unused109 UNLISTED "Unused 109" "unused-109";
    Unused110 UNLISTED "Unused 110" "unused-110";
    Unused111 UNLISTED "Unused 111" "unused-111";
    Unused112 UNLISTED "Unused 112" "unused-112";
    Unused113 UNLISTED "Unused 113" "unused-113";
    Unused114 UNLISTED "Unused 114" "unused-114";
    Unused115 UNLISTED "Unused 115" "unused-115";
    Unused116 UNLISTED "Unused 116" "unused-116";
    Unused117 UNLISTED "Unused 117" "unused-117";
    Unused118 UNLISTED "Unused 118" "unused-118";
    Unused119 UNLISTED "Unused 119" "unused-119";
    Unused120 UNLISTED "Unused 120" "unused-120";
    Unused121 UNLISTED "Unused 121" "unused-121";
    Sensor OBJECTS "Sensor" "sensor" [NUMBER];
    PushableRobot OBJECTS "Pushable Robot" "pushable-robot" or "pushablerobot" "robot-pushable"
        [NUMBER];
    Robot OBJECTS "Robot" "robot" [NUMBER];
    Sign OBJECTS "Sign" "sign" [NUMBER];
    Scroll OBJECTS "Scroll" "scroll" [NUMBER];
    Player OBJECTS "Player" "player" [DUPLICATE];
}
