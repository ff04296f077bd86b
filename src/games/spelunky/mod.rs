//! Spelunky Classic 1.1. `order.rs` lists its kinds of thing, and each has a file of its own.

/// An enum whose variants have names in scene text.
macro_rules! named {
    ($(#[$note:meta])* $name:ident { $($variant:ident = $word:literal),* $(,)? }) => {
        $(#[$note])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($variant),* }

        #[allow(dead_code, reason = "no enum needs every one of these")]
        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),*];
            pub const NAMES: &[&str] = &[$($word),*];

            pub const fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }
    };
}

#[macro_use]
mod fields;

mod catalogue;
pub mod causes;
mod chance;
mod draw;
mod edit;
mod effects;
mod equipment;
#[cfg(feature = "files")]
pub mod files;
mod frame;
mod items;
mod kind;
mod monsters;
mod numbers;
mod object;
mod objects;
mod observe;
pub mod order;
mod phrases;
mod physics;
mod player;
mod prelude;
mod reactions;
mod room;
mod ropes;
mod search;
mod settings;
mod shots;
mod spec;
mod step;
mod terrain;
mod tick;
mod touches;
mod traps;
mod treasure;
mod view;
mod weapons;
#[cfg(feature = "lab")]
mod why_not;

use std::sync::Arc;

pub use catalogue::GAME;
pub use {frame::Shown, physics::figure::Facing, room::Room};

use crate::geometry::Size;
use crate::scene::{Keys, Scene};

#[derive(Clone)]
pub struct Spelunky {
    pub room: room::Room,
    room_index: usize,
    /// Every room as the scene describes it, if there are several.
    rooms: Arc<Vec<room::Room>>,
    stock: player::Stock,
    chance: chance::Chance,
    numbers: Arc<numbers::Numbers>,
    switches: settings::Switches,
    effects: effects::Effects,
    /// Those of the last step.
    keys: Keys,
    has_begun: bool,
}

impl Spelunky {
    fn new(scene: &Scene, size: Size) -> Self {
        let mut world = Self {
            room: room::Room::new(size, object::Id::FIRST),
            room_index: 0,
            rooms: Arc::default(),
            stock: player::Stock::default(),
            chance: chance::Chance::new(scene.seed()),
            numbers: Arc::default(),
            switches: settings::Switches::default(),
            effects: effects::Effects::default(),
            keys: Keys::NONE,
            has_begun: false,
        };
        world.start_numbers(scene);
        world
    }
}
