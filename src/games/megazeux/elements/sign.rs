//! The Sign is read as a Scroll is, and stays.

use super::scroll::read;
use crate::games::megazeux::prelude::*;

pub const SIGN: Definition = Definition {
    color: 6,
    param: 1,
    glyph: Glyph::Fixed(226),
    parts: &[NUMBER],
    touch: Some(read),
    ..Definition::new("sign", "Sign", Shelf::Objects)
};
