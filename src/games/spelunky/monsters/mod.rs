//! The monsters, a species to a file, and what several of them share.

pub mod alien;
pub mod alien_lord;
pub mod bat;
pub mod caveman;
pub mod dead_fish;
pub mod fire_frog;
pub mod frog;
pub mod ghost;
pub mod giant_spider;
pub mod hawkman;
pub mod magma;
pub mod magma_man;
pub mod mantrap;
pub mod megamouth;
pub mod monkey;
pub mod pilot;
pub mod piranha;
pub mod shopkeeper;
pub mod skeleton;
pub mod snake;
pub mod spider;
pub mod tomb_lord;
pub mod ufo;
pub mod vampire;
pub mod yeti;
pub mod yeti_king;
pub mod zombie;

mod encounter;
pub mod fish;
mod flier;
mod giant;
pub mod glance;
mod hopper;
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

/// One that starts at rest, cannot be held, and leaves no body.
const SMALL: Spec = Spec {
    recorded: &[Column::Speeds, Column::Hp, Column::State, Column::Facing],
    start: |_, _| {},
    ..MONSTER
};

/// What is recorded of one that has no facing.
const FACELESS: &[Column] = &[Column::Speeds, Column::Hp, Column::State];

/// One that lies stunned after a blow.
const STURDY: Spec = Spec {
    is_stunnable: true,
    target: Target { centre: 8, width: 8, depth: 5 },
    whipped: Some(whip::stun),
    pelted: Some(fragile::stun),
    ..MONSTER
};
