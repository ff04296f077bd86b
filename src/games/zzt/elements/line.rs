//! The Line wall joins up with its neighbours, and with the board's edge.

use crate::games::zzt::board::Board;
use crate::games::zzt::prelude::*;

/// By the sum of 1, 2, 4 and 8 for a join to the north, south, west and east.
const GLYPHS: [u8; 16] =
    [249, 208, 210, 186, 181, 188, 187, 185, 198, 200, 201, 204, 205, 202, 203, 206];

pub fn glyph(board: &Board, pos: Pos) -> u8 {
    let joins = |step: Step| matches!(board.id(pos + step), Id::LINE | Id::EDGE);
    GLYPHS[Step::COMPASS.into_iter().rev().fold(0, |sum, step| 2 * sum + usize::from(joins(step)))]
}
