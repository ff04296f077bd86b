//! Text keeps its glyph in the colour byte, and takes its colour from its element.

use crate::games::zzt::prelude::*;
use crate::screen::Character;

pub fn character(Tile { id, color: glyph }: Tile) -> Character {
    let paper = if id == Id::WHITE_TEXT { color::BLACK } else { id.0 - Id::BLUE_TEXT.0 + 1 };
    Character { glyph, color: color::on(color::WHITE, paper) }
}
