//! The Ring, which acts as a Potion does.

use super::potion::{EFFECT, touch};
use crate::games::megazeux::prelude::*;

pub const RING: Definition = Definition {
    color: 14,
    glyph: Glyph::Fixed(9),
    traits: &[Pushable],
    parts: &[EFFECT],
    touch: Some(touch),
    ..Definition::new("ring", "Ring", Shelf::Items)
};
