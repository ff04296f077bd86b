//! The vocabulary that every rule is written in.

pub use super::board::{Layer, Place};
pub use super::direction::Direction;
pub use super::id::Id;
pub use super::id::Trait::*;
pub use super::movement::{Gait, Heading, Step};
pub use super::output::Sound;
pub use super::param::{Part, next_frame};
pub use super::tick::{Tick, Why};
pub(super) use super::{movement, player};
