//! Spelunky Classic 1.1: the player, and all that the Fish Bone meets.

/// Reports an event. Its sentence is put together only while the log is on.
macro_rules! tell {
    ($game:expr, $about:expr, $kind:ident: $($sentence:tt)*) => {
        $game.log.report($about.subject(), crate::ruleset::EventKind::$kind, || {
            format!($($sentence)*)
        })
    };
}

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

mod area;
mod catalogue;
mod chance;
mod draw;
mod edit;
mod effects;
mod elements;
mod fields;
mod figure;
#[cfg(feature = "files")]
pub mod files;
mod frame;
mod kind;
mod movement;
mod object;
mod objects;
mod observe;
mod player;
mod prelude;
mod real;
mod room;
mod settings;
mod shapes;
mod step;
mod tick;
mod tiles;
mod touches;
mod view;

use std::sync::Arc;

pub use catalogue::GAME;
pub use {frame::Shown, room::Room};

use crate::geometry::Size;
use crate::scene::Keys;

#[derive(Clone)]
pub struct Spelunky {
    pub room: room::Room,
    room_index: usize,
    /// Every room as the scene describes it, if there are several.
    rooms: Arc<Vec<room::Room>>,
    stock: player::Stock,
    chance: chance::Chance,
    settings: settings::Settings,
    effects: effects::Effects,
    /// Those of the last step.
    keys: Keys,
    has_begun: bool,
}

impl Spelunky {
    fn new(seed: u64, size: Size) -> Self {
        Self {
            room: room::Room::new(size, object::Id::FIRST),
            room_index: 0,
            rooms: Arc::default(),
            stock: player::Stock::default(),
            chance: chance::Chance::new(seed),
            settings: settings::Settings::default(),
            effects: effects::Effects::default(),
            keys: Keys::NONE,
            has_begun: false,
        }
    }
}
