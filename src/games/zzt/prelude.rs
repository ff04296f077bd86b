//! What nearly every rule needs.

pub(super) use super::board::Tile;
pub(super) use super::color;
pub(super) use super::explain::{Cause, Fact};
pub(super) use super::id::Id;
pub(super) use super::output::Sound;
pub(super) use super::space::{Pos, Step};
pub(super) use super::stats::{PLAYER, Slot, Stat};
pub(super) use super::tick::Tick;
