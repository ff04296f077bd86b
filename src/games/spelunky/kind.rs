//! What a kind knows of itself, and the sets of kinds that searches look for.

use std::fmt;

use enumset::{EnumSet, enum_set_union};

use super::order::{KINDS, Kind, RANKS_OF_KINDS, Rank, SPECS};
use super::physics::tiles::Tile;
use super::spec::{Family, Spec};

pub type Kinds = EnumSet<Kind>;

/// The kinds whose specs pass a test, as a constant.
macro_rules! kinds_where {
    (|$spec:ident| $test:expr) => {{
        let (mut kinds, mut place) = (Kinds::empty(), 0);
        while place < KINDS.len() {
            let (kind, $spec) = (KINDS[place], SPECS[place]);
            if $test {
                kinds = enum_set_union!(kinds, kind);
            }
            place += 1;
        }
        kinds
    }};
}

pub const MONSTERS: Kinds = kinds_where!(|spec| matches!(spec.family, Family::Monster));
pub const ITEMS: Kinds = kinds_where!(|spec| matches!(spec.family, Family::Item));
pub const WHIP: Kinds = kinds_where!(|spec| matches!(spec.family, Family::Whip));
pub const TREASURE: Kinds = kinds_where!(|spec| matches!(spec.family, Family::Treasure));
/// What no scene names, and no recording shows.
pub const UNNAMED: Kinds = kinds_where!(|spec| spec.palette.is_none());
pub const WIDE: Kinds = kinds_where!(|spec| spec.is_wide);
pub const BURNERS: Kinds = kinds_where!(|spec| spec.is_burning);
pub const MEETING_PLAYER: Kinds = kinds_where!(|spec| spec.meet_player.is_some());
pub const WHIPPED: Kinds = kinds_where!(|spec| spec.whipped.is_some());
pub const BLASTED: Kinds = kinds_where!(|spec| spec.blasted.is_some());

impl Kind {
    #[inline]
    pub fn is(self, kinds: Kinds) -> bool {
        kinds.contains(self)
    }

    #[inline]
    pub const fn spec(self) -> &'static Spec {
        SPECS[self as usize]
    }

    pub const fn name(self) -> &'static str {
        self.spec().name
    }

    pub const fn rank(self) -> Rank {
        RANKS_OF_KINDS[self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        KINDS.iter().copied().find(|kind| kind.name() == name)
    }

    /// Its id in the catalogue, where the tiles come first.
    pub const fn element(self) -> u16 {
        Tile::ALL.len() as u16 + self as u16
    }

    pub const fn of_element(id: u16) -> Option<Self> {
        match (id as usize).checked_sub(Tile::ALL.len()) {
            Some(place) if place < KINDS.len() => Some(KINDS[place]),
            _ => None,
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.spec().label)
    }
}
