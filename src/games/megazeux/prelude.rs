//! The vocabulary that every rule is written in.

pub use super::MegaZeux;
pub use super::board::{Layer, Place};
pub use super::causes::{Blow, Cause, Damage, Halt, Harm, Motive, Trigger};
pub use super::definition::Trait::*;
pub use super::definition::{Definition, Fate, Glyph, Shelf, Touched, Turn};
pub use super::direction::Direction;
pub(super) use super::hook::hook;
pub use super::id::Id;
pub use super::movement::{Gait, Heading, Step};
pub use super::output::Sound;
pub use super::param::{AMOUNT, Bits, FRAME, GLYPH, NUMBER, ORIENTATION, Part, WAY, next_frame};
pub use super::player::gain;
pub use super::tick::Tick;
pub(super) use super::{look, movement, player};
pub use crate::rules::Event;
