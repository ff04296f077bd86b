//! What nearly every rule needs.

pub(super) use enumset::enum_set;

pub(super) use super::causes::{Change, Deed, Feat, Hurt, Mechanism, Refusal, Routine, Tell};
pub(super) use super::draw::{Brush, Sheet, Sprite, sheet};
pub(super) use super::effects::{Debris, Sound};
pub(super) use super::kind::{ITEMS, Kinds, MONSTERS};
pub(super) use super::numbers::{Number, Numbers, Stat::*};
pub(super) use super::object::{Alarm, Id, Medium, Object, State, count_down};
pub(super) use super::objects::Slot;
pub(super) use super::order::Kind;
pub(super) use super::physics::area::Area;
pub(super) use super::physics::figure::{Facing, Figure};
pub(super) use super::physics::movement::{Contacts, Side};
pub(super) use super::physics::parts::Part;
pub(super) use super::physics::real::Real;
pub(super) use super::physics::shape::{Outline, Pose, Shape};
pub(super) use super::physics::tiles::{Cell, Terrain, Tile, Tiles};
pub(super) use super::player::{Player, Stance};
pub(super) use super::spec::{Column, Family, Grip, Group, Layer, Spec, Target};
pub(super) use super::terrain::TileSpec;
pub(super) use super::tick::Tick;
