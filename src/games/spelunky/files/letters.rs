//! What each of a level's letters makes.

use crate::games::spelunky::order::SPECS;

pub const ENTRANCE: char = '@';
pub const EXIT: char = 'X';
pub const WATER: char = 'w';
pub const PIRANHA: char = 'p';
pub const MEGAMOUTH: char = '{';
pub const SIGN: char = 'I';
/// A heap of bones, with a Skull to the right of its middle.
pub const BONES: char = 'k';
pub const SKULL: &str = "skull dx 4";

/// In a scene's words. A thing's letter is in its spec.
const TERRAIN: &[(char, &str)] = &[
    (super::level::NOTHING, "empty"),
    ('1', "block"),
    ('2', "block style jungle"),
    ('3', "block style ice"),
    ('4', "block style temple"),
    (WATER, "water"),
    ('l', "lava"),
    ('L', "ladder"),
    ('P', "ladder-top"),
    (ENTRANCE, "entrance"),
    (EXIT, "exit"),
    (PIRANHA, "piranha under water"),
];

#[rustfmt::skip]
pub const NOT_SIMULATED: &[(&str, &str)] = &[
    ("i", "ice"), ("d", "falling platform"), ("B", "push block"), ("vt", "vine"),
    ("|x", "tree trunk"), (")", "leaves"), ("q", "branch"), ("&", "web"), ("I", "sign"),

    ("^", "spikes"), ("<>", "arrow trap"), ("][", "spear trap"), ("_", "spring"),
    ("+", "smash trap"),

    ("b", "Bat"), ("s", "Spider"), ("S", "Giant Spider"), ("K", "Skeleton"), ("!", "Shopkeeper"),
    ("f", "Frog"), ("F", "Fire Frog"), ("z", "Zombie"), ("m", "Monkey"), ("Y", "Yeti King"),
    ("a", "Alien"), ("U", "UFO"), ("E", "Alien Boss"), ("T", "Tomb Lord"), ("{", "Megamouth"),

    ("$", "gold bar"), ("*", "stack of gold bars"), ("#", "idol"), ("O", "crystal skull"),
    ("5", "emerald"), ("6", "sapphire"), ("7", "ruby"), ("8", "diamond"), ("c", "chest"),
    ("C", "crate"),

    (".", "bomb bag"), (":", "bomb box"), ("u", "paste"), ("R", "rope pile"),

    ("`", "parachute"), ("o", "compass"), ("~", "spring shoes"), ("V", "spike shoes"),
    ("%", "spectacles"), ("G", "gloves"), ("g", "mitt"), ("J", "jetpack"),

    ("/", "machete"), ("}", "bow"), ("-", "pistol"), ("=", "shotgun"), ("W", "web cannon"),
    ("?", "teleporter"), ("(", "mattock"),
];

pub fn words_for(letter: char) -> Option<&'static str> {
    let things = SPECS.iter().filter_map(|spec| Some((spec.letter?, spec.name)));
    TERRAIN
        .iter()
        .copied()
        .chain(things)
        .find(|&(known, _)| known == letter)
        .map(|(_, words)| words)
}

pub fn letter_for(words: &str) -> Option<char> {
    TERRAIN.iter().find(|(_, known)| *known == words).map(|(letter, _)| *letter)
}

pub fn name_of_unsimulated(letter: char) -> Option<&'static str> {
    NOT_SIMULATED.iter().find(|(letters, _)| letters.contains(letter)).map(|(_, name)| *name)
}

pub fn is_solid(letter: char) -> bool {
    words_for(letter).is_some_and(|words| words.starts_with("block"))
}
