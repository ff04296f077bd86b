//! Every ID's names, its heading in the palette, and the named parts of its param.

use std::fmt;

use crate::games::megazeux::elements::*;
use crate::games::megazeux::id::Id;
use crate::games::megazeux::param::{Bits, Part};
use crate::ruleset::{Element, Kind};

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
        formatter.write_str(self.element().label)
    }
}

elements! {
    Space TERRAIN "Space" "space" or "empty" "blank";
    Normal WALLS "Normal" "normal" or "normal-wall" "wall";
    Solid WALLS "Solid" "solid" or "solid-wall";
    Tree TERRAIN "Tree" "tree";
    Line WALLS "Line" "line" or "line-wall";
    CustomBlock WALLS "Custom Block" "custom-block" or "customblock";
    Breakaway WALLS "Breakaway" "breakaway" or "breakable";
    CustomBreak WALLS "Custom Break" "custom-break" or "custombreak";
    Boulder BLOCKS "Boulder" "boulder";
    Crate BLOCKS "Crate" "crate";
    CustomPush BLOCKS "Custom Push" "custom-push" or "custompush";
    Box BLOCKS "Box" "box";
    CustomBox BLOCKS "Custom Box" "custom-box" or "custombox";
    Fake TERRAIN "Fake" "fake" or "fake-wall";
    Carpet TERRAIN "Carpet" "carpet";
    Floor TERRAIN "Floor" "floor";
    Tiles TERRAIN "Tiles" "tiles";
    CustomFloor TERRAIN "Custom Floor" "custom-floor" or "customfloor";
    Web TERRAIN "Web" "web";
    ThickWeb TERRAIN "Thick Web" "thick-web" or "thickweb";
    StillWater TERRAIN "Still Water" "still-water" or "water" "stillwater";
    NorthWater TERRAIN "North Water" "north-water" or "n-water" "nwater";
    SouthWater TERRAIN "South Water" "south-water" or "s-water" "swater";
    EastWater TERRAIN "East Water" "east-water" or "e-water" "ewater";
    WestWater TERRAIN "West Water" "west-water" or "w-water" "wwater";
    Ice TERRAIN "Ice" "ice";
    Lava TERRAIN "Lava" "lava";
    Chest ITEMS "Chest" "chest";
    Gem ITEMS "Gem" "gem";
    MagicGem ITEMS "Magic Gem" "magic-gem" or "magicgem";
    Health ITEMS "Health" "health";
    Ring ITEMS "Ring" "ring";
    Potion ITEMS "Potion" "potion";
    Energizer ITEMS "Energizer" "energizer";
    Goop TERRAIN "Goop" "goop";
    Ammo ITEMS "Ammo" "ammo";
    Bomb ITEMS "Bomb" "bomb";
    LitBomb HAZARDS "Lit Bomb" "lit-bomb" or "litbomb";
    Explosion HAZARDS "Explosion" "explosion";
    Key ITEMS "Key" "key";
    Lock PASSAGES "Lock" "lock";
    Door PASSAGES "Door" "door";
    OpenDoor PASSAGES "Open Door" "open-door" or "opendoor";
    Stairs PASSAGES "Stairs" "stairs";
    Cave PASSAGES "Cave" "cave";
    ClockwiseRotator MACHINES "Clockwise Rotator" "clockwise-rotator" or "cw-rotate" "cwrotate";
    CounterClockwiseRotator MACHINES "Counter-clockwise Rotator" "counter-clockwise-rotator" or "ccw-rotate" "ccwrotate";
    Gate PASSAGES "Gate" "gate";
    OpenGate PASSAGES "Open Gate" "open-gate" or "opengate";
    Transport PASSAGES "Transport" "transport" or "transporter";
    Coin ITEMS "Coin" "coin";
    NorthMovingWall MACHINES "North Moving Wall" "north-moving-wall" or "n-moving-wall" "nmovingwall";
    SouthMovingWall MACHINES "South Moving Wall" "south-moving-wall" or "s-moving-wall" "smovingwall";
    EastMovingWall MACHINES "East Moving Wall" "east-moving-wall" or "e-moving-wall" "emovingwall";
    WestMovingWall MACHINES "West Moving Wall" "west-moving-wall" or "w-moving-wall" "wmovingwall";
    Pouch ITEMS "Pouch" "pouch";
    Pusher MACHINES "Pusher" "pusher";
    SliderNorthSouth BLOCKS "Slider NS" "slider-ns" or "sliderns";
    SliderEastWest BLOCKS "Slider EW" "slider-ew" or "sliderew";
    Lazer HAZARDS "Lazer" "lazer" or "laser";
    LazerGun MACHINES "Lazer Gun" "lazer-gun" or "laser-gun" "lazergun";
    Bullet HAZARDS "Bullet" "bullet";
    Missile HAZARDS "Missile" "missile";
    Fire TERRAIN "Fire" "fire" [fire::STAGE];
    Unused64 UNLISTED "Unused 64" "unused-64";
    Forest TERRAIN "Forest" "forest";
    Life ITEMS "Life" "life";
    Whirlpool1 PASSAGES "Whirlpool 1" "whirlpool-1" or "whirlpool";
    Whirlpool2 UNLISTED "Whirlpool 2" "whirlpool-2";
    Whirlpool3 UNLISTED "Whirlpool 3" "whirlpool-3";
    Whirlpool4 UNLISTED "Whirlpool 4" "whirlpool-4";
    InvisibleWall WALLS "Invisible Wall" "invisible-wall" or "invis-wall" "inviswall";
    RicochetPanel MACHINES "Ricochet Panel" "ricochet-panel" or "ricochetpanel";
    Ricochet MACHINES "Ricochet" "ricochet";
    Mine HAZARDS "Mine" "mine";
    Spike HAZARDS "Spike" "spike";
    CustomHurt HAZARDS "Custom Hurt" "custom-hurt" or "customhurt";
    Text WALLS "Text" "text";
    ShootingFire HAZARDS "Shooting Fire" "shooting-fire" or "shootingfire";
    Seeker HAZARDS "Seeker" "seeker";
    Snake CREATURES "Snake" "snake";
    Eye CREATURES "Eye" "eye";
    Thief CREATURES "Thief" "thief";
    Slime CREATURES "Slime" "slime" or "slime-blob" "slimeblob";
    Runner CREATURES "Runner" "runner";
    Ghost CREATURES "Ghost" "ghost";
    Dragon CREATURES "Dragon" "dragon";
    Fish CREATURES "Fish" "fish";
    Shark CREATURES "Shark" "shark";
    Spider CREATURES "Spider" "spider";
    Goblin CREATURES "Goblin" "goblin";
    Tiger CREATURES "Tiger" "tiger" or "spitting-tiger" "spittingtiger";
    BulletGun MACHINES "Bullet Gun" "bullet-gun" or "bulletgun";
    SpinningGun MACHINES "Spinning Gun" "spinning-gun" or "spinninggun";
    Bear CREATURES "Bear" "bear";
    BearCub CREATURES "Bear Cub" "bear-cub" or "bearcub";
    Unused96 UNLISTED "Unused 96" "unused-96";
    MissileGun MACHINES "Missile Gun" "missile-gun" or "missilegun";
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
    Sensor OBJECTS "Sensor" "sensor";
    PushableRobot OBJECTS "Pushable Robot" "pushable-robot" or "pushablerobot" "robot-pushable";
    Robot OBJECTS "Robot" "robot";
    Sign OBJECTS "Sign" "sign";
    Scroll OBJECTS "Scroll" "scroll";
    Player OBJECTS "Player" "player" [DUPLICATE];
}
