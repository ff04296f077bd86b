//! The one list of kinds, in the order in which they take their turns and meet each other.

use enumset::EnumSetType;

use super::spec::Spec;
use super::{items, monsters, player};

macro_rules! order {
    ($($(($other:ident))* $kind:ident: $spec:path,)*) => {
        #[derive(Debug, EnumSetType)]
        pub enum Kind { $($kind),* }

        pub const KINDS: &[Kind] = &[$(Kind::$kind),*];
        pub const RANKS: &[Rank] = &[$($(Rank::$other,)* Rank::Of(Kind::$kind)),*];
        pub static SPECS: [&Spec; KINDS.len()] = [$(&$spec),*];
    };
}

order! {
    (Clock)
    Player: player::SPEC,
    (Blocks)
    Caveman: monsters::caveman::SPEC,
    Explosion: items::explosion::SPEC,
    Rock: items::rock::SPEC,
    Bomb: items::bomb::SPEC,
    Arrow: items::arrow::SPEC,
    (Water)
    Piranha: monsters::piranha::SPEC,
    FishBone: items::fish_bone::SPEC,
    Mantrap: monsters::mantrap::SPEC,
    Snake: monsters::snake::SPEC,
    (View)
    Damsel: items::damsel::SPEC,
    (Glances)
    Yeti: monsters::yeti::SPEC,
    (Lava)
    Lash: player::whip::LASH,
    Hawkman: monsters::hawkman::SPEC,
    Backswing: player::whip::BACKSWING,
    Jar: items::jar::SPEC,
    MagmaMan: monsters::magma_man::SPEC,
    Magma: monsters::magma::SPEC,
    Bones: items::bones::SPEC,
    Skull: items::skull::SPEC,
    Cape: items::cape::SPEC,
    DeadFish: monsters::dead_fish::SPEC,
    Vampire: monsters::vampire::SPEC,
}

/// A place in the order. Those in brackets above are no things, but have turns or touches too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rank {
    Of(Kind),
    Clock,
    Blocks,
    Water,
    View,
    Glances,
    Lava,
}
