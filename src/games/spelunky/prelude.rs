//! What nearly every rule needs.

pub(super) use super::area::Area;
pub(super) use super::effects::{Debris, Sound};
pub(super) use super::figure::{Facing, Figure};
pub(super) use super::kind::{Kind, Kinds};
pub(super) use super::movement::{Contacts, Side};
pub(super) use super::object::{Object, State};
pub(super) use super::player::{Player, Stance};
pub(super) use super::real::Real;
pub(super) use super::shapes::Pose;
pub(super) use super::tick::Tick;
pub(super) use super::tiles::{Cell, Terrain, Tiles};
