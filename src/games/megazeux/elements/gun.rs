//! What the Bullet Gun, the Spinning Gun and the Missile Gun have in common.

use crate::games::megazeux::prelude::*;

pub const RATE: Part = Part::number("rate", "Firing rate", 0..=2);
pub const DIRECTION: Part = Part::direction(3..=4);
