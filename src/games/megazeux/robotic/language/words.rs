//! The words of Robotic. A word's value is its place in its list.

/// Dropped wherever they stand.
#[rustfmt::skip]
pub const NOISE: &[&str] = &[
    "to", "at", "then", "for", "by", "is", "else", "from", "with", "of", "the", "and", "a", "an",
    "as", "into", "there", "through", "thru", ",", ";",
];

/// Those of the table's forms, and `dir`, which none uses.
#[rustfmt::skip]
pub const KEYWORDS: &[&str] = &[
    "all", "alignedrobot", "any", "arrow", "attack", "block", "bulletcolor", "bullete", "bulletn",
    "bullets", "bulletw", "char", "color", "column", "counter", "counters", "dir", "duplicate",
    "edge", "edit", "ew", "fade", "first", "go", "high", "id", "in", "input", "intensity", "item",
    "last", "lavawalker", "loop", "matches", "maxhealth", "mesg", "mod", "no", "none",
    "nonlavawalker", "nonpushable", "not", "ns", "on", "order", "out", "overlay", "palette",
    "percent", "play", "player", "position", "pushable", "random", "row", "sam", "saving", "self",
    "sensoronly", "set", "sfx", "size", "start", "static", "string", "thick", "thin",
    "transparent", "world",
];

#[rustfmt::skip]
pub const DIRECTIONS: &[&str] = &[
    "IDLE", "NORTH", "SOUTH", "EAST", "WEST", "RANDNS", "RANDEW", "RANDNE", "RANDNB", "SEEK",
    "RANDANY", "BENEATH", "ANYDIR", "FLOW", "NODIR", "RANDB",
];

#[rustfmt::skip]
pub const DIRECTION_ALIASES: &[(&str, i16)] = &[
    ("n", 1), ("up", 1), ("s", 2), ("down", 2), ("e", 3), ("right", 3), ("w", 4), ("left", 4),
    ("under", 11),
];

/// Each is a bit above a direction's base.
pub const MODIFIERS: &[(&str, i16)] = &[("RANDP", 16), ("CW", 32), ("OPP", 64), ("RANDNOT", 128)];

pub const COMPARISONS: &[&str] = &["=", "<", ">", ">=", "<=", "!=", "===", "?=", "?=="];

pub const COMPARISON_ALIASES: &[(&str, i16)] =
    &[("==", 0), ("=>", 3), ("=<", 4), ("<>", 5), ("><", 5)];

#[rustfmt::skip]
pub const CONDITIONS: &[&str] = &[
    "walking", "swimming", "firewalking", "touching", "blocked", "aligned", "alignedns",
    "alignedew", "lastshot", "lasttouch", "rightpressed", "leftpressed", "uppressed",
    "downpressed", "spacepressed", "delpressed", "musicon", "pcsfxon",
];

pub const ITEMS: &[&str] =
    &["GEMS", "AMMOS", "TIME", "SCORE", "HEALTHS", "LIVES", "LOBOMBS", "HIBOMBS", "COINS"];

/// Stands for an ID that has no name.
const UNKNOWN: &str = "[unknown]";

#[rustfmt::skip]
const THINGS: &[&str] = &[
    "Space", "Normal", "Solid", "Tree", "Line", "CustomBlock", "Breakaway", "CustomBreak",
    "Boulder", "Crate", "CustomPush", "Box", "CustomBox", "Fake", "Carpet", "Floor", "Tiles",
    "CustomFloor", "Web", "ThickWeb", "StillWater", "NWater", "SWater", "EWater", "WWater", "Ice",
    "Lava", "Chest", "Gem", "MagicGem", "Health", "Ring", "Potion", "Energizer", "Goop", "Ammo",
    "Bomb", "LitBomb", "Explosion", "Key", "Lock", "Door", "OpenDoor", "Stairs", "Cave",
    "CWRotate", "CCWRotate", "Gate", "OpenGate", "Transport", "Coin", "NMovingWall", "SMovingWall",
    "EMovingWall", "WMovingWall", "Pouch", "Pusher", "SliderNS", "SliderEW", "Lazer", "LazerGun",
    "Bullet", "Missile", "Fire", UNKNOWN, "Forest", "Life", "Whirlpool", "Whirlpool2",
    "Whirlpool3", "Whirlpool4", "InvisWall", "RicochetPanel", "Ricochet", "Mine", "Spike",
    "CustomHurt", "Text", "ShootingFire", "Seeker", "Snake", "Eye", "Thief", "Slimeblob", "Runner",
    "Ghost", "Dragon", "Fish", "Shark", "Spider", "Goblin", "SpittingTiger", "BulletGun",
    "SpinningGun", "Bear", "BearCub", UNKNOWN, "MissileGun", "Sprite", "Sprite_colliding",
    "Image_file",
];

/// The things that have a record of their own, and the player.
const LAST_THINGS: &[&str] = &["Sensor", "PushableRobot", "Robot", "Sign", "Scroll", "Player"];
const FIRST_OF_LAST_THINGS: i16 = 122;

/// Those that can be typed, with their IDs.
pub fn things() -> impl Iterator<Item = (&'static str, i16)> {
    let typed = THINGS.iter().zip(0..).chain(LAST_THINGS.iter().zip(FIRST_OF_LAST_THINGS..127));
    typed.map(|(&name, id)| (name, id)).filter(|&(name, _)| name != UNKNOWN)
}

pub(super) fn thing_name(id: i16) -> Option<&'static str> {
    name_in(THINGS, id).or_else(|| name_in(LAST_THINGS, id.checked_sub(FIRST_OF_LAST_THINGS)?))
}

pub(super) fn name_in(list: &[&'static str], value: i16) -> Option<&'static str> {
    list.get(usize::try_from(value).ok()?).copied()
}

pub(super) fn takes_direction(condition: i16) -> bool {
    matches!(
        name_in(CONDITIONS, condition),
        Some("walking" | "touching" | "blocked" | "lastshot" | "lasttouch")
    )
}
