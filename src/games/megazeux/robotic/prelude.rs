//! The vocabulary that Robotic's rules are written in.

pub(super) use std::sync::Arc;

pub(super) use super::language::Op;
pub(super) use super::program::{Line, Operand};
pub(super) use super::robot::{GLOBAL, Robot};
pub(super) use super::run::Flow;
pub(super) use super::text::{self, Text};
pub(super) use crate::games::megazeux::prelude::*;
pub(super) use crate::games::megazeux::settings::Version::{self, *};
pub(super) use crate::geometry::{Point, Rect, Size};
pub(super) use crate::limits::robotic as limits;
pub(super) use crate::screen::Character;
