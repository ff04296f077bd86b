//! The monsters, a species to a file, and what several of them share.

pub mod caveman;
pub mod dead_fish;
pub mod hawkman;
pub mod magma;
pub mod magma_man;
pub mod mantrap;
pub mod piranha;
pub mod snake;
pub mod vampire;
pub mod yeti;

mod encounter;
pub mod fish;
pub mod glance;
mod humanoid;
pub mod walker;

use super::items::{explosion, fragile};
use super::player::whip;
use super::prelude::*;

/// What a monster is, unless its own file says otherwise.
const MONSTER: Spec = Spec {
    recorded: &[Column::Speeds, Column::Hp, Column::State, Column::Facing, Column::Held],
    family: Family::Monster,
    is_heavy: true,
    body: [2, 0, 13, 15],
    inset: 8,
    place_in_cell: (0, 0),
    animation_rate: 0.5,
    start: |monster, _| monster.vx = Real(2.5),
    meet_player: Some(encounter::stomp_or_bite),
    whipped: Some(whip::wound),
    blasted: Some(explosion::maim_monster),
    pelted: Some(fragile::wound),
    ..Spec::INERT
};

/// One that lies stunned after a blow.
const STURDY: Spec =
    Spec { is_stunnable: true, whipped: Some(whip::stun), pelted: Some(fragile::stun), ..MONSTER };
