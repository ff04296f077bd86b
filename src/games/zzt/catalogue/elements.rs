//! Every element's names, its heading in the palette, and what its parameters mean.

use super::fields::{CYCLE, STEP, UNKNOWN_ID, p1, p2, p3};
use crate::catalogue::{Element, Field, Kind};
use crate::games::zzt::id::Id;

const ITEMS: &str = "Items";
const TERRAIN: &str = "Terrain";
const MACHINES: &str = "Machines";
const CREATURES: &str = "Creatures";
const OBJECTS: &str = "Objects";
const TEXT: &str = "Text";
const UNLISTED: &str = "";

const CLONE: Field = Field::new("clone", "Clone", Kind::Switch);
/// The colour byte as it stands, where `color` would go behind white.
const EXACT_COLOR: Field = Field::new("exact-color", "Exact colour", Kind::Color);
const GLYPH: Field = Field::new("glyph", "Character", Kind::Glyph);
const INTELLIGENCE: Field = p1("P1: intelligence");
const FIRING_RATE: Field = p2("P2: firing rate, plus 128 for stars");

macro_rules! elements {
    ($($id:ident $group:ident $label:literal $name:literal $(or $($alias:literal)+)? $([$($field:expr),*])?;)*) => {
        /// In the order of their ids. The names are ZZT-OOP's words, where it has one.
        pub static ELEMENTS: [Element; Id::UNKNOWN.0 as usize + 1] = [$(
            Element::new(Id::$id.0 as u16, $name, $label, $group)
                $(.aliases(&[$($alias),+]))?
                $(.fields(&[$($field),*]))?
        ),*];
    };
}

elements! {
    EMPTY TERRAIN "Empty" "empty";
    EDGE TERRAIN "Board Edge" "board-edge" or "edge";
    MESSAGE_TIMER UNLISTED "Message Timer" "message-timer" or "messenger";
    MONITOR UNLISTED "Monitor" "monitor";
    PLAYER OBJECTS "Player" "player" [CLONE];
    AMMO ITEMS "Ammo" "ammo";
    TORCH ITEMS "Torch" "torch";
    GEM ITEMS "Gem" "gem";
    KEY ITEMS "Key" "key";
    DOOR ITEMS "Door" "door" [EXACT_COLOR];
    SCROLL OBJECTS "Scroll" "scroll";
    PASSAGE MACHINES "Passage" "passage" [p3("P3: leads to board"), EXACT_COLOR];
    DUPLICATOR MACHINES "Duplicator" "duplicator" [STEP, p2("P2: rate")];
    BOMB ITEMS "Bomb" "bomb" [p1("P1: timer"), CYCLE];
    ENERGIZER ITEMS "Energizer" "energizer";
    STAR CREATURES "Star" "star" [p2("P2: life left")];
    CLOCKWISE MACHINES "Clockwise Conveyor" "clockwise" or "conveyor" "conveyor-cw";
    COUNTER MACHINES "Counter-clockwise Conveyor" "counter" or "counter-clockwise" "conveyor-ccw";
    BULLET CREATURES "Bullet" "bullet" [STEP, p1("P1: 0 for the player's")];
    WATER TERRAIN "Water" "water";
    FOREST TERRAIN "Forest" "forest";
    SOLID TERRAIN "Solid Wall" "solid";
    NORMAL TERRAIN "Normal Wall" "normal";
    BREAKABLE TERRAIN "Breakable" "breakable" or "breakable-wall";
    BOULDER TERRAIN "Boulder" "boulder";
    SLIDER_NS TERRAIN "North-south Slider" "sliderns";
    SLIDER_EW TERRAIN "East-west Slider" "sliderew";
    FAKE TERRAIN "Fake Wall" "fake";
    INVISIBLE TERRAIN "Invisible Wall" "invisible";
    BLINK_WALL MACHINES "Blink Wall" "blinkwall" [STEP, p1("P1: starting time"), p2("P2: period")];
    TRANSPORTER MACHINES "Transporter" "transporter" [STEP];
    LINE TERRAIN "Line Wall" "line";
    RICOCHET TERRAIN "Ricochet" "ricochet";
    HORIZONTAL_RAY UNLISTED "Horizontal Ray" "horizontal-ray" or "blink-ray-ew" "horizontal-blink-ray";
    BEAR CREATURES "Bear" "bear" [p1("P1: 8 less its range")];
    RUFFIAN CREATURES "Ruffian" "ruffian" [INTELLIGENCE, p2("P2: resting time")];
    OBJECT OBJECTS "Object" "object" [Field::new("p1", "P1: character", Kind::Glyph), CYCLE];
    SLIME CREATURES "Slime" "slime" [p2("P2: delay")];
    SHARK CREATURES "Shark" "shark" [INTELLIGENCE];
    SPINNING_GUN MACHINES "Spinning Gun" "spinninggun" [INTELLIGENCE, FIRING_RATE];
    PUSHER MACHINES "Pusher" "pusher" [STEP];
    LION CREATURES "Lion" "lion" [INTELLIGENCE];
    TIGER CREATURES "Tiger" "tiger" [INTELLIGENCE, FIRING_RATE];
    VERTICAL_RAY UNLISTED "Vertical Ray" "vertical-ray" or "blink-ray-ns" "vertical-blink-ray";
    HEAD CREATURES "Centipede Head" "head" [INTELLIGENCE, p2("P2: deviance")];
    SEGMENT CREATURES "Centipede Segment" "segment";
    UNUSED UNLISTED "Element 46" "element-46" or "unused";
    BLUE_TEXT TEXT "Blue Text" "blue-text" [GLYPH];
    GREEN_TEXT TEXT "Green Text" "green-text" [GLYPH];
    CYAN_TEXT TEXT "Cyan Text" "cyan-text" [GLYPH];
    RED_TEXT TEXT "Red Text" "red-text" [GLYPH];
    PURPLE_TEXT TEXT "Purple Text" "purple-text" [GLYPH];
    YELLOW_TEXT TEXT "Yellow Text" "yellow-text" or "brown-text" [GLYPH];
    WHITE_TEXT TEXT "White Text" "white-text" or "text" "black-text" [GLYPH];
    UNKNOWN UNLISTED "Unknown Element" "unknown" [Field::new("id", "Id", UNKNOWN_ID)];
}

impl Id {
    pub fn element(self) -> &'static Element {
        &ELEMENTS[usize::from(self.min(Self::UNKNOWN).0)]
    }
}
