//! What an element's file says about it, as its wiki page's box of facts would.

use super::MegaZeux;
use super::board::{Layer, Place};
use super::id::Id;
use super::look::Group;
use super::param::{Bits, Part};
use super::tick::Tick;

pub struct Definition {
    pub name: &'static str,
    pub label: &'static str,
    pub aliases: &'static [&'static str],
    pub shelf: Shelf,
    /// As the editor places it. Where the editor uses its current colour, this is grey.
    pub color: u8,
    /// As the editor places it.
    pub param: u8,
    pub glyph: Glyph,
    /// Look entries that replace the stored foreground, and the bits that pick one.
    pub colors: Option<(Group, Bits)>,
    /// To a player whom it hurts.
    pub damage: u8,
    pub traits: &'static [Trait],
    /// The named parts of its param.
    pub parts: &'static [Part],
    pub turn: Turn,
    /// The player walks into it. Without one, its traits decide.
    pub touch: Option<Touch>,
    /// The player begins a tick on it.
    pub stand: Option<Stand>,
    pub shot: Fate,
    pub blasted: Fate,
}

pub type Touch = fn(&mut Tick, Place, Layer) -> Touched;
pub type Stand = fn(&mut Tick, Id);

#[derive(Clone, Copy)]
#[repr(u16)]
pub enum Trait {
    /// Other things can stand on it.
    Floor = 1 << 0,
    /// A floor that leads to another board.
    Entrance = 1 << 1,
    /// The scan visits it. Whatever has a turn is active.
    Active = 1 << 2,
    SlidesNorthSouth = 1 << 3,
    SlidesEastWest = 1 << 4,
    /// Given, it grants both axes. Asked for, either will do.
    Pushable = Self::SlidesNorthSouth as u16 | Self::SlidesEastWest as u16,
    /// Hurts a player who walks into it, and dies.
    Foe = 1 << 5,
    /// Hurts a player who walks into it, and stays.
    Harmful = 1 << 6,
    /// One of the plain floors that "Fire burns fakes" means.
    Fake = 1 << 7,
    Water = 1 << 8,
    Creature = 1 << 9,
    /// Puts out a Fire that lies on it.
    Quenching = 1 << 10,
}

/// Its heading in the palette.
#[derive(Clone, Copy)]
pub enum Shelf {
    Terrain,
    Walls,
    Blocks,
    Items,
    Passages,
    Machines,
    Hazards,
    Creatures,
    Objects,
    Unlisted,
}

#[derive(Clone, Copy)]
pub enum Glyph {
    Fixed(u8),
    /// The param is the glyph.
    Param,
    /// One of a group of look entries, which some bits of the param pick.
    Frames(Group, Bits),
    /// Worked out from the cell and its param.
    By(fn(&MegaZeux, Place, u8) -> u8),
}

/// The thing is read once, as its turn begins.
#[derive(Clone, Copy)]
pub enum Turn {
    None,
    FullSpeed(fn(&mut Tick, Place, Layer)),
    /// On ticks 2, 4, 6 and so on.
    HalfSpeed(fn(&mut Tick, Place, Layer)),
}

/// What the player does after touching a thing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Touched {
    Stay,
    Enter,
    /// Take the cell's top, then enter.
    Collect,
}

/// What a Bullet or a blast does to a thing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Withstands,
    Destroyed,
    /// It withstands while this switch is on.
    DestroyedUnless(Bits),
    /// It loses one of these spare hits, and with none left is destroyed.
    Wounded(Bits),
    /// It becomes an Explosion of the size in these bits.
    SetOff(Bits),
    /// It goes up as a high strength Bomb does.
    Detonated,
}

impl Definition {
    /// A grey wall, which does nothing.
    pub const fn new(name: &'static str, label: &'static str, shelf: Shelf) -> Self {
        Self {
            name,
            label,
            aliases: &[],
            shelf,
            color: 7,
            param: 0,
            glyph: Glyph::Fixed(b'?'),
            colors: None,
            damage: 0,
            traits: &[],
            parts: &[],
            turn: Turn::None,
            touch: None,
            stand: None,
            shot: Fate::Withstands,
            blasted: Fate::Withstands,
        }
    }
}

impl Shelf {
    pub const fn heading(self) -> &'static str {
        #[rustfmt::skip]
        let headings = [
            "Terrain", "Walls", "Blocks", "Items", "Passages", "Machines", "Hazards", "Creatures",
            "Objects", "",
        ];
        headings[self as usize]
    }
}

impl Glyph {
    /// As an ID's entry in the look table: the ID has a rule of its own.
    pub const RULE: u8 = 0;
    /// As an ID's entry in the look table: the param is the glyph.
    pub const PARAM: u8 = 255;

    pub const fn entry(self) -> u8 {
        match self {
            Self::Fixed(glyph) => glyph,
            Self::Param => Self::PARAM,
            Self::Frames(..) | Self::By(_) => Self::RULE,
        }
    }
}

impl Touched {
    pub fn only_if(self, happens: bool) -> Self {
        if happens { self } else { Self::Stay }
    }
}

impl Fate {
    /// That of a thing with this param.
    pub fn of(self, param: u8) -> Self {
        match self {
            Self::DestroyedUnless(switch) if switch.is_set(param) => Self::Withstands,
            Self::Wounded(hits) if hits.is_set(param) => self,
            Self::DestroyedUnless(_) | Self::Wounded(_) => Self::Destroyed,
            _ => self,
        }
    }
}
