//! MegaZeux 2.93: every built-in element, and with `robotic` programs and several boards.

mod board;
mod catalogue;
pub mod causes;
mod cycle;
mod definition;
mod direction;
mod draw;
mod edit;
mod elements;
#[cfg(feature = "files")]
pub mod files;
mod glyphs;
mod hook;
mod id;
mod inspect;
mod look;
mod movement;
mod observe;
mod output;
mod param;
mod phrases;
mod player;
mod prelude;
#[cfg(feature = "robotic")]
pub mod robotic;
mod scan;
mod settings;
mod thing;
mod tick;
#[cfg(feature = "lab")]
mod why_not;
mod world;
mod written;

pub use catalogue::GAME;
pub use direction::Direction;
pub use id::Id;
pub use thing::thing_of;
pub use world::MegaZeux;
#[cfg(feature = "files")]
use {
    definition::Trait,
    glyphs::{FACE, displaced_letter},
    look::LookTable,
};
