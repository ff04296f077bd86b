//! The kinds of object, and sets of them.

use std::fmt;

use super::area::Offsets;
use super::catalogue::GAME;
use super::shapes::{Shape, boxes};
use super::tiles::Tile;
use Kind::*;

named! {
    /// In the order of touches.
    Kind {
        Player = "player", Caveman = "caveman", Explosion = "explosion", Rock = "rock",
        Bomb = "bomb", Arrow = "arrow", Piranha = "piranha", FishBone = "fish-bone",
        Mantrap = "mantrap", Snake = "snake", Damsel = "damsel", Yeti = "yeti", Lash = "lash",
        Hawkman = "hawkman", Backswing = "backswing", Jar = "jar", MagmaMan = "magma-man",
        Magma = "magma", Bones = "bones", Skull = "skull", Cape = "cape", DeadFish = "dead-fish",
        Vampire = "vampire",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Kinds(u32);

impl Kinds {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u32::MAX);
    pub const FISH: Self = Self::of(&[Piranha, DeadFish]);
    pub const HUMANOIDS: Self = Self::of(&[Caveman, Hawkman, Yeti, Vampire]);
    /// Those with a stun timer.
    pub const STUNNABLE: Self = Self::HUMANOIDS.with(Mantrap);
    pub const WALKERS: Self = Self::STUNNABLE.with(Snake);
    pub const MONSTERS: Self = Self::WALKERS.and(Self::FISH).with(MagmaMan);
    /// They break on the first thing that they strike.
    pub const DARTS: Self = Self::of(&[FishBone, Arrow]);
    pub const FRAGILE: Self = Self::of(&[Jar, Skull]);
    /// The HUD has a picture of these, and they can be put away or taken through an exit.
    pub const KEEPABLE: Self = Self::DARTS.and(Self::FRAGILE).with(Rock);
    pub const ITEMS: Self = Self::KEEPABLE.and(Self::of(&[Bomb, Cape, Damsel]));
    pub const WHIP: Self = Self::of(&[Lash, Backswing]);
    pub const BURNERS: Self = Self::of(&[MagmaMan, Magma]);

    pub const fn of(kinds: &[Kind]) -> Self {
        match kinds {
            [] => Self::NONE,
            [first, rest @ ..] => Self::of(rest).with(*first),
        }
    }

    pub const fn with(self, kind: Kind) -> Self {
        Self(self.0 | 1 << kind as u32)
    }

    pub const fn and(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    pub const fn among(self, others: Self) -> Self {
        Self(self.0 & others.0)
    }

    pub const fn except(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    /// Those that rank after a kind.
    pub const fn after(self, kind: Kind) -> Self {
        Self(self.0 & u32::MAX << (kind as u32 + 1))
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl From<Kind> for Kinds {
    fn from(kind: Kind) -> Self {
        Self::NONE.with(kind)
    }
}

impl Kind {
    pub const fn is(self, kinds: Kinds) -> bool {
        !Kinds::NONE.with(self).among(kinds).is_empty()
    }

    /// Its id in the catalogue, where the tiles come first.
    pub const fn element(self) -> u16 {
        Tile::ALL.len() as u16 + self as u16
    }

    pub fn of_element(id: u16) -> Option<Self> {
        Self::ALL.get(usize::from(id).checked_sub(Tile::ALL.len())?).copied()
    }

    pub const fn body(self) -> Offsets {
        match self {
            Player => [-5, -8, 4, 7],
            Jar => [-4, -6, 3, 5],
            Cape => [-6, -6, 5, 5],
            Damsel => [-4, -4, 3, 7],
            Magma => [-8, -8, 7, 7],
            Piranha | DeadFish => [0, 0, 7, 7],
            _ if self.is(Kinds::MONSTERS) => [2, 0, 13, 15],
            _ => [-4, -4, 3, 3],
        }
    }

    /// From its position to its middle, both across and down.
    pub const fn inset(self) -> i32 {
        match self {
            Piranha | DeadFish => 4,
            Bones => 8,
            _ if self.is(Kinds::MONSTERS) => 8,
            _ => 0,
        }
    }

    /// Its position when it is placed in a cell, from the cell's top left corner.
    pub const fn place_in_cell(self) -> (i32, i32) {
        match self {
            Rock | Bomb | Arrow | FishBone | Skull => (8, 12),
            Jar | Cape => (8, 10),
            _ => (8 - self.inset(), 8 - self.inset()),
        }
    }

    pub const fn shapes(self) -> &'static [Shape] {
        match self {
            Player => boxes::PLAYER,
            Caveman => boxes::CAVEMAN,
            Explosion => boxes::EXPLOSION,
            Rock => boxes::ROCK,
            Bomb => boxes::BOMB,
            Arrow => boxes::ARROW,
            Piranha => boxes::PIRANHA,
            FishBone => boxes::FISH_BONE,
            Mantrap => boxes::MANTRAP,
            Snake => boxes::SNAKE,
            Damsel => boxes::DAMSEL,
            Yeti => boxes::YETI,
            Lash | Backswing => boxes::WHIP,
            Hawkman => boxes::HAWKMAN,
            Jar => boxes::JAR,
            MagmaMan => boxes::MAGMA_MAN,
            Magma => boxes::MAGMA,
            Bones => boxes::BONES,
            Skull => boxes::SKULL,
            Cape => boxes::CAPE,
            DeadFish => boxes::DEAD_FISH,
            Vampire => boxes::VAMPIRE,
        }
    }

    /// Frames a step, until a rule changes it.
    pub const fn animation_rate(self) -> f64 {
        match self {
            Player => 1.0,
            Explosion => 0.8,
            Snake => 0.4,
            Magma => 0.3,
            _ if self.is(Kinds::MONSTERS.with(Damsel)) => 0.5,
            _ => 0.0,
        }
    }

    pub const fn hit_points(self) -> i32 {
        match self {
            Caveman | Mantrap => 3,
            Hawkman | Damsel => 4,
            Yeti => 5,
            Vampire => 6,
            MagmaMan | Magma => 200,
            _ => 1,
        }
    }

    pub const fn stun_timer(self) -> i32 {
        match self {
            Vampire => 60,
            Damsel => 120,
            _ => 200,
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(GAME.element_by_id(self.element()).map_or(self.name(), |known| &known.label))
    }
}
